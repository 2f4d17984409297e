#pragma once

#include "support/temp_folder.hpp"

#include <optional>

namespace wonderland::test {

/// An empty folder that WONDERLAND_HOME points at for as long as it lives.
class ScratchHome : public TempFolder {
public:
    ScratchHome() {
        if (const char* value = std::getenv(variable)) {
            before_ = value;
        }
        setenv(variable, path().c_str(), 1);
    }
    ~ScratchHome() { before_ ? setenv(variable, before_->c_str(), 1) : unsetenv(variable); }

private:
    static constexpr const char* variable = "WONDERLAND_HOME";
    std::optional<std::string> before_;
};

} // namespace wonderland::test

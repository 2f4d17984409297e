#pragma once

#include "support/scoped_variable.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {

/// An empty folder that WONDERLAND_HOME points at for as long as it lives.
class ScratchHome : public TempFolder {
    ScopedVariable variable_{"WONDERLAND_HOME", path().string()};
};

} // namespace wonderland::test

#pragma once

#include "platform/exchange.hpp"
#include "support/own_resources.hpp"

namespace wonderland::test {

/// Resources with a small stand-in for the browser's build, and no program to open a page with.
class OwnPage : public OwnResources {
public:
    OwnPage() { write("wonderland.html", with_link("")); }

    [[nodiscard]] static std::string with_link(const std::string& fragment) {
        return "<!doctype html>\n" + std::string(link_slot).insert(link_slot.size() - 2, fragment) +
               "\n<script>start()</script>\n";
    }

private:
    ScopedVariable no_programs_{"PATH", path().string()};
};

} // namespace wonderland::test

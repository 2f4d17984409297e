#include "app/park.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

/// The workshop's text editor, with the caret after a comment at the end of a level.
void edit_comment(Park& park, const std::string& comment) {
    park.go(go::Workshop{{std::string(one_trail_level) + "# " + comment}});
    park.press("Tab");
    park.press("ctrl+End");
}

} // namespace

TEST_CASE("Editing a text keeps the characters that ImGui can't hold") {
    Park park;
    park.enter();
    edit_comment(park, "🎪 and 🎡");

    park.press("Left", 2);
    park.type("7");
    park.press("ctrl+S");
    CHECK_THAT(read_bytes(park.home().path() / "levels/my-levels/one-trail.txt"),
               mentions("# 🎪 and7 🎡"));
}

TEST_CASE("A form draws letters beyond Latin-1 when a text first has them") {
    const auto picture_with = [](const std::string& letters) {
        Park park({640, 480});
        park.enter();
        edit_comment(park, "");
        copy_to_clipboard(letters);
        park.press("ctrl+V");
        return park.screenshot().pixels;
    };
    const auto first = picture_with("Жук");
    REQUIRE((first == picture_with("Жук")));
    CHECK((first != picture_with("Щит")));
}

TEST_CASE("A form with many letters opens on the largest screen, with the largest text") {
    Park park({640, 480});
    park.enter();
    park.preferences().text_percent = 200;
    edit_comment(park, "Жук");
    park.resize({7680, 4320});
    park.type("7");
    park.press("ctrl+S");
    CHECK_THAT(read_bytes(park.home().path() / "levels/my-levels/one-trail.txt"),
               mentions("# Жук7"));
}

} // namespace wonderland::test

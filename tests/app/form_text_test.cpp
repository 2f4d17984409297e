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
    park.press("Left");
    park.press("Tab");
    park.press("ctrl+End");
}

} // namespace

TEST_CASE("Editing a text keeps the emoji around the caret") {
    Park park;
    park.enter();
    edit_comment(park, "🎪 and 🎡");

    park.press("Left", 2);
    park.type("7");
    park.press("ctrl+S");
    CHECK_THAT(read_bytes(park.home().path() / "levels/my-levels/one-trail.txt"),
               mentions("# 🎪 and7 🎡"));
}

TEST_CASE("The caret takes a character of any script as one", "[text]") {
    Park park;
    park.enter();
    const std::string character = GENERATE("é", "कि", "น้ำ", "漢", "👩‍👩‍👧", "🇫🇷");
    edit_comment(park, "a");
    park.send(TextInput{character + character + "z"});
    park.press("Left");
    park.press("Backspace");
    park.press("shift+Left");
    park.press("ctrl+C");
    CHECK(clipboard_text() == character);
    CHECK(park.shows("# a" + character + "z"));
}

TEST_CASE("In a script that runs to the left, the arrows go the way that they point", "[text]") {
    Park park;
    park.enter();
    edit_comment(park, "\nשלום");
    park.press("Home");
    park.press("shift+Left", 2);
    park.press("ctrl+C");
    CHECK(clipboard_text() == "של");

    // The right end of the word is its start.
    const auto words = park.skim();
    const Rect word = std::ranges::find(words, "שלום", &Words::text)->lettering.pixels;
    park.click(word.at(1, 0.5F));
    park.send(TextInput{"ה"});
    CHECK(park.shows("השלום"));
}

TEST_CASE("Every place in a long line of mixed scripts can be reached", "[text]") {
    Park park;
    park.enter();
    std::string line;
    for (int copy = 0; copy < 8; ++copy) {
        line += copy < 4 ? "ab مرحبا 12 " : "漢字漢字漢字漢字漢字漢字";
    }
    edit_comment(park, line + "\nend");
    park.press("ctrl+Home");
    park.press("shift+Right", 300);
    park.press("ctrl+C");
    CHECK(clipboard_text().ends_with(line + "\nend"));
}

TEST_CASE("A field selects its text on arrival, and pastes one line", "[text]") {
    Park park;
    park.enter();
    park.go(go::Workshop{{std::string(one_trail_level)}});
    park.click_on("Level");
    park.press("Tab");
    copy_to_clipboard("ไทย\r\n🎪");
    park.press("ctrl+V");
    CHECK(park.shows("ไทย🎪"));
    CHECK_FALSE(park.shows("One trail"));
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

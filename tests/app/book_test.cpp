#include "app/park.hpp"
#include "support/catch.hpp"

namespace wonderland {
namespace {

using namespace std::chrono_literals;
using test::Park;

constexpr std::string_view squares =
    "title: Squares\nsection:\ngame: latin-square\nsize: 4\ncount: 14\n";

/// Drops the recipe on the window, and puts the focus in its text.
void drop_recipe(Park& park, const std::string& path) {
    park.enter();
    park.drop(path);
    park.draw();
    REQUIRE(park.scene() == "Book");
    park.press("Tab", 4);
    park.draw();
}

TEST_CASE("a dropped recipe shows its pages, and makes its PDF") {
    Park park;
    drop_recipe(park, park.home().write("my.book", squares));
    CHECK(park.shows("1 of 26"));
    park.click_on("Make the PDF");
    park.draw();
    CHECK(park.shows("Your book is ready"));
    const auto made = test::files_in(park.home().path() / "prints");
    REQUIRE(made.size() == 1);
    CHECK(test::read_bytes(made.front()).starts_with("%PDF"));
}

TEST_CASE("an edit to a recipe is saved at a pause, and on leaving, errors and all") {
    Park park;
    const std::string path = park.home().write("my.book", squares);
    drop_recipe(park, path);
    park.type("zq");
    park.draw();
    park.let_play_run(1s);
    park.draw();
    CHECK(test::read_bytes(path).find("zq") != std::string::npos);
    CHECK(park.shows("Line "));

    park.type("x");
    park.draw();
    park.press("Escape");
    CHECK(park.scene() != "Book");
    CHECK(test::read_bytes(path).find("zqx") != std::string::npos);
}

TEST_CASE("a recipe that another program has changed is kept, beside the window's") {
    Park park;
    const std::string path = park.home().write("shelf/my.book", squares);
    drop_recipe(park, path);
    park.type("zq");
    park.draw();
    std::ignore = park.home().write("shelf/my.book", "title: Theirs\n");
    park.press("Escape");
    CHECK(test::read_bytes(path) == "title: Theirs\n");
    auto files = test::files_in(park.home().path() / "shelf");
    std::erase(files, path);
    REQUIRE(files.size() == 1);
    CHECK(test::read_bytes(files.front()).find("zq") != std::string::npos);
}

} // namespace
} // namespace wonderland

#include "gallery/exhibits.hpp"

namespace wonderland::test {
namespace {

void open_recipe(Park& park, std::string_view more) {
    const std::string head = "title: Squares\n\nsection:\ngame: latin-square\nsize: 4\n";
    park.go(go::BookEditor{park.home().write("squares.book", head + std::string(more))});
    park.draw();
}

} // namespace

std::vector<Exhibit> book_exhibits() {
    return {
        {"recipe", [](Park& park) { open_recipe(park, "count: 14\n"); }},
        {"error", [](Park& park) { open_recipe(park, "difficulty: hard..easy\n"); }},
        {"ready",
         [](Park& park) {
             open_recipe(park, "count: 2\n");
             park.press("Return");
             park.draw();
         }},
    };
}

} // namespace wonderland::test

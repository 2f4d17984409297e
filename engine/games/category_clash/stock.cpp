#include "engine/games/category_clash/stock.hpp"

#include "engine/base/random.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr int picked = 24;

constexpr auto broad = std::to_array<std::string_view>({"An animal",
                                                        "Something to eat",
                                                        "A first name",
                                                        "A town or city",
                                                        "A job",
                                                        "A toy or game",
                                                        "Something to wear",
                                                        "Something in a kitchen",
                                                        "Something at school",
                                                        "A part of the body",
                                                        "A plant or tree",
                                                        "A way to travel",
                                                        "A sport or hobby",
                                                        "Something round",
                                                        "Something soft",
                                                        "Something loud",
                                                        "Something tiny",
                                                        "Something heavy",
                                                        "Something in a park",
                                                        "Something in a shop",
                                                        "A story character",
                                                        "A name for a pet",
                                                        "A birthday present",
                                                        "Something with legs",
                                                        "Something you can draw",
                                                        "Something in a bedroom",
                                                        "Something made of wood",
                                                        "Something you do outdoors",
                                                        "A word for a friend",
                                                        "Something by the sea"});

constexpr auto narrow = std::to_array<std::string_view>({"A country",
                                                         "A bird",
                                                         "A musical instrument",
                                                         "A tool",
                                                         "A fruit or vegetable",
                                                         "A language",
                                                         "A feeling",
                                                         "A book title",
                                                         "A river, lake or sea",
                                                         "A person from history",
                                                         "An invention",
                                                         "A dessert",
                                                         "A word with a double letter",
                                                         "A word of seven letters",
                                                         "A word ending in -ly",
                                                         "Something with a handle",
                                                         "Something that melts",
                                                         "Something with holes",
                                                         "Something that comes in pairs",
                                                         "Something you can fold",
                                                         "Something that needs power",
                                                         "Something sticky",
                                                         "A reason to be late",
                                                         "A word from science",
                                                         "A kind of building",
                                                         "A creature that swims",
                                                         "Something you can't touch",
                                                         "Something striped or spotted",
                                                         "A sound",
                                                         "Something in a museum"});

} // namespace

std::vector<std::string> stock_clash_categories(std::string_view seed, int narrow_percent) {
    Random random(seed);
    std::vector<std::string> categories;
    const auto take = [&](auto stock, int count) {
        random.shuffle(stock);
        categories.insert(categories.end(), stock.begin(), stock.begin() + count);
    };
    take(narrow, picked * narrow_percent / 100);
    take(broad, picked - count_of(categories));
    return categories;
}

} // namespace wonderland

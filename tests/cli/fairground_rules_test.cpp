#include "support/catch.hpp"
#include "support/command.hpp"

#include <string>
#include <vector>

namespace wonderland::test {
namespace {

std::string answer(std::vector<std::string> call) {
    call.insert(call.begin(), "rule");
    const CommandResult result = run_command(call);
    CHECK((result.status == 0) == result.err.empty());
    return result.status == 0 ? result.out.substr(0, result.out.size() - 1) : "refused";
}

const std::string animals = R"([["d","o","g"],["t","a","c"],["o","a","t"],["u","r","k"]])";
const std::string answers =
    R"([["Player","Fruit","City"],["Mo","pear","paris"],["Al","plum","perth"],["Bo","plum","paris"]])";

TEST_CASE("the fairground's rules answer in JSON") {
    CHECK(answer({"word_search", animals, R"("cat")"}) == R"(["cat",[1,2],"left"])");
    CHECK(answer({"word_search", animals, R"("tad")"}) == R"(["tad",[2,2],"up-left"])");
    CHECK(answer({"word_search", animals, R"("cow")"}) == "null");
    CHECK(answer({"fold_type_run", R"([1,2,"h","i",0,7])"}) == R"([12,"hi",7])");
    CHECK(answer({"fold_type_run", R"(["4",2])"}) == R"(["4",2])");
    CHECK(answer({"fold_type_run", "[]"}) == "[]");
    CHECK(answer({"col_count", "[[1,2,3],[4,5,6],[5,5,5]]", "1", "5"}) == "2");
    CHECK(answer({"col_count", "[[1,2,3]]", "-1", "3"}) == "0");
    CHECK(answer({"blank_vertical_sequences", R"([["R","G"],["R","G"],["R","B"]])"}) ==
          R"([[" ","G"],[" ","G"],[" ","B"]])");
    CHECK(answer({"zero_rect_count", "[[1,2,-3,5,1],[3,-6,4,0,1]]"}) == "3");
    CHECK(answer({"is_latin_square", R"([["a",2],[2,"a"]])"}) == "true");
    CHECK(answer({"is_latin_square", "[[1,2]]"}) == "false");
    CHECK(answer({"is_knights_tour", "[[8,11,6,3],[1,4,9,12],[10,7,2,5]]"}) == "true");
    CHECK(answer({"scattergories_scores", answers}) == R"([["Mo",1],["Al",1],["Bo",0]])");
    CHECK(answer({"scattergories_winners", answers}) == R"(["Al","Mo"])");
}

TEST_CASE("a number and a string are never the same symbol, and large numbers are told apart") {
    CHECK(answer({"col_count", R"([[5],["5"],[5.0],[5.5]])", "0", "5"}) == "2");
    CHECK(answer({"col_count", "[[9007199254740993]]", "0", "9007199254740992"}) == "0");
    CHECK(answer({"is_latin_square", R"([[1,"1"],["1",1]])"}) == "true");
}

TEST_CASE("the coloring rule takes any value") {
    CHECK(answer({"is_valid_four_neighbor_coloring", R"([["R","G"],["B","Y"]])"}) == "true");
    for (const char* value :
         {R"("RGB")", R"([["RED"]])", R"([["R","G"],["B"]])", R"(["R","G"])", R"([["R","R"]])",
          "[]", "[[]]", "null", "7", R"({"R":[]})", R"([[["R"]]])"}) {
        CAPTURE(value);
        CHECK(answer({"is_valid_four_neighbor_coloring", value}) == "false");
    }
}

TEST_CASE("input outside a fairground rule's domain is refused") {
    const std::vector<std::vector<std::string>> calls{
        {"word_search", animals, R"("")"},
        {"word_search", R"([["ab"]])", R"("a")"},
        {"fold_type_run", "[12]"},
        {"fold_type_run", "[true]"},
        {"fold_type_run", "[9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9]"},
        {"col_count", "[[1],[2,3]]", "0", "1"},
        {"blank_vertical_sequences", R"([["Y"]])"},
        {"zero_rect_count", "[]"},
        {"is_latin_square", "[[1,2],[2]]"},
        {"is_knights_tour", "[[1.5]]"},
        {"scattergories_scores", R"([["Player","Fruit"],["Mo"]])"},
    };
    for (const auto& call : calls) {
        CAPTURE(call);
        CHECK(answer(call) == "refused");
    }
}

} // namespace
} // namespace wonderland::test

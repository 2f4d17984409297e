#include "engine/import/bare_list.hpp"
#include "engine/import/import.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

using namespace wonderland;
using namespace wonderland::test;

using Texts = std::vector<std::string>;

TEST_CASE("a pasted list is split into its items") {
    const Texts words{"owl", "barn cat", "bee"};
    CHECK(split_pasted_list("Word bank\n• owl\n• barn cat\n• bee\n") == words);
    CHECK(split_pasted_list("Animals: owl, barn cat, and bee.") == words);
    CHECK(split_pasted_list("1. owl    2. barn cat\r\n3. bee") == words);
    CHECK(split_pasted_list("['owl', 'barn cat', 'bee']") == words);
    CHECK(split_pasted_list("owl bee oak") == Texts{"owl", "bee", "oak"});
    CHECK(split_pasted_list("Lucky ones\n007 371\n4 0 2") == Texts{"007", "371", "4 0 2"});
    CHECK(split_pasted_list("- 26 63 78\n- 5 12") == Texts{"26 63 78", "5 12"});
    CHECK(split_pasted_list("1) 144 = 12 × 12, a gross") == Texts{"144 = 12 × 12, a gross"});
    CHECK(split_pasted_list(" \n").empty());
}

TEST_CASE("a file that is only a list is known for one, with its title and its game") {
    const auto [text, title, game,
                targets] = GENERATE(table<std::string, std::string, std::string, Texts>({
        {"walnut\nfig\nplum", "", "word-search", {"walnut", "fig", "plum"}},
        {"Orchard\n\n1. walnut\n2. fig", "Orchard", "word-search", {"walnut", "fig"}},
        {"title: Pets\ncat\ndog\npig", "Pets", "word-search", {"cat", "dog", "pig"}},
        {"Word,Clue\nfig,Sweet\nplum,Purple", "", "word-search", {"fig = Sweet", "plum = Purple"}},
        {"144, 1250, 36", "", "numbers-search", {"144", "1250", "36"}},
        {"144\n1,250\n3 600", "", "numbers-search", {"144", "1,250", "3 600"}},
        {"50-8 = 42\n7 x 8 = 56", "", "numbers-search", {"50-8 = 42", "7 x 8 = 56"}},
        {"48, 71, 90", "", "numbers-search", {"48", "71", "90"}},
        {"1. walnut\n2. fig\n3. damson\n4. greengage\n5. H2O",
         "",
         "word-search",
         {"walnut", "fig", "damson", "greengage", "H2O"}},
        {"-12\n-7", "", "numbers-search", {"-12", "-7"}},
    }));
    CAPTURE(text);
    const BareList list = bare_list_in(text).value();
    CHECK(list.title == title);
    CHECK(list.targets == targets);
    CHECK(level_of(list.as_level()).game->id == game);
}

TEST_CASE("a grid, a level or a text with no targets is no bare list") {
    for (const char* text :
         {"O W L\nA B E\nK Q M\n", "OWL\nABE\nKQM\n\nOAK", "find: fig, plum", "@ $\n% ^ +", ""}) {
        CAPTURE(text);
        CHECK_FALSE(bare_list_in(text).has_value());
    }
}

TEST_CASE("a list in JSON has its grid generated, with a warning") {
    const std::string id = content_id(level_of("find: walnut, fig"));
    for (const char* json :
         {R"(["walnut", "fig"])", R"({"title": "Orchard", "words": ["walnut", "fig"]})",
          R"({"fruit": [{"word": "walnut"}, {"word": "fig"}]})",
          R"({"rows": 8, "word_list": "walnut, fig"})"}) {
        CAPTURE(json);
        Diagnostics diagnostics;
        CHECK(content_id(read_any_level(json, diagnostics).value()) == id);
        CHECK(diagnostics.warning_count() == 1);
    }
}

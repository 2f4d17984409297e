#include "engine/games/category_clash/word_lists.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace wonderland {
namespace {

/// The words and tags under a heading, which is in lower case.
std::string_view list_under(std::string_view heading) {
    for (std::string_view rest : {detail::clash_mixed_lists, detail::clash_nature_lists,
                                  detail::clash_thing_lists, detail::clash_culture_lists}) {
        for (auto colon = rest.find(':'); colon != std::string_view::npos; colon = rest.find(':')) {
            const auto headings = split(rest.substr(0, colon), "|\n");
            rest.remove_prefix(colon + 1);
            auto end = rest.find('\n');
            while (rest.substr(end).starts_with("\n ")) {
                end = rest.find('\n', end + 1);
            }
            if (std::ranges::any_of(headings, [&](std::string_view each) {
                    return each.size() == heading.size() && ascii_lower(each) == heading;
                })) {
                return rest.substr(0, end);
            }
            rest.remove_prefix(end);
        }
    }
    return {};
}

/// Adds what `seen` doesn't have yet, which holds tags as well as words.
void gather_words(std::string_view heading, std::set<std::string>& seen,
                  std::vector<std::string>& words) {
    for (const std::string_view word : split(list_under(heading), " \n")) {
        if (!seen.insert(ascii_lower(word)).second) {
            continue;
        }
        if (word.starts_with('@')) {
            gather_words(word, seen, words);
        } else {
            std::ranges::replace(words.emplace_back(word), '_', ' ');
        }
    }
}

using Word = std::string_view;

/// A category that is about spelling, and so takes whichever common words pass its test.
struct SpellingRule {
    std::string_view category;
    bool (*fits)(Word word);
};

constexpr auto spelling_rules = std::to_array<SpellingRule>({
    {"a word of three letters", [](Word word) { return word.size() == 3; }},
    {"a word of five letters", [](Word word) { return word.size() == 5; }},
    {"a word of six letters", [](Word word) { return word.size() == 6; }},
    {"a word of seven letters", [](Word word) { return word.size() == 7; }},
    {"a word of eight or more letters", [](Word word) { return word.size() >= 8; }},
    {"a word ending in -er", [](Word word) { return word.ends_with("er"); }},
    {"a word ending in -ing", [](Word word) { return word.ends_with("ing"); }},
    {"a word ending in -ly", [](Word word) { return word.ends_with("ly"); }},
    {"a word ending in y", [](Word word) { return word.ends_with('y'); }},
    {"a word without an e", [](Word word) { return word.find('e') == Word::npos; }},
    {"a word with a double letter",
     [](Word word) { return std::ranges::adjacent_find(word) != word.end(); }},
    {"a word with three vowels",
     [](Word word) {
         return std::ranges::count_if(word, [](char letter) {
                    return Word("aeiou").find(letter) != Word::npos;
                }) == 3;
     }},
});

} // namespace

std::vector<std::string> clash_word_list(std::string_view category) {
    const std::string heading = ascii_lower(category);
    const auto rule = std::ranges::find(spelling_rules, heading, &SpellingRule::category);
    std::set<std::string> seen;
    std::vector<std::string> words;
    gather_words(rule != spelling_rules.end() ? "@word" : heading, seen, words);
    if (rule != spelling_rules.end()) {
        std::erase_if(words, [&](Word word) {
            const auto is_small_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
            return !std::ranges::all_of(word, is_small_letter) || !rule->fits(word);
        });
    }
    return words;
}

bool has_clash_word_list(std::string_view category) {
    const std::string heading = ascii_lower(category);
    return std::ranges::count(spelling_rules, heading, &SpellingRule::category) > 0 ||
           !list_under(heading).empty();
}

} // namespace wonderland

#include "engine/games/category_clash/answers.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/scattergories.hpp"

namespace wonderland {
namespace {

std::string_view past_punctuation(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && !is_digit(rest.front()); text = rest) {
        if (is_letter(take_code_point(rest))) {
            break;
        }
    }
    return text;
}

} // namespace

std::string clash_key(std::string_view text) {
    const std::string plain = folded(text);
    std::string key;
    for (std::string_view rest = plain; !rest.empty();) {
        if (const char32_t character = take_code_point(rest);
            !is_space(character) && !is_dash(character)) {
            key += to_utf8(character);
        }
    }
    return key;
}

ClashVerdict judge_clash_answer(std::string_view text, std::string_view letter) {
    const std::string key = decomposed(clash_key(text));
    if (key.empty()) {
        return ClashVerdict::blank;
    }
    return past_punctuation(key).starts_with(decomposed(clash_key(letter)))
               ? ClashVerdict::point
               : ClashVerdict::wrong_letter;
}

Grid<ClashVerdict> judge_clash_round(const Grid<ClashAnswer>& answers, std::string_view letter) {
    Grid<std::string> keys(answers.size());
    for (const Cell cell : answers.cells()) {
        keys[cell] = clash_key(answers[cell].text);
    }
    const Grid<bool> unique = detail::unique_in_column(keys);

    Grid<ClashVerdict> verdicts(answers.size());
    for (const Cell cell : answers.cells()) {
        ClashVerdict& verdict = verdicts[cell];
        verdict = judge_clash_answer(answers[cell].text, letter);
        if (verdict != ClashVerdict::blank && answers[cell].struck) {
            verdict = ClashVerdict::struck;
        } else if (verdict == ClashVerdict::point && !unique[cell]) {
            verdict = ClashVerdict::clash;
        }
    }
    return verdicts;
}

} // namespace wonderland

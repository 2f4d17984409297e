#include "engine/games/category_clash/answers.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/scattergories.hpp"

#include <algorithm>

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
    std::string key;
    for (const char32_t character : code_points(folded(text))) {
        if (!is_space(character) && !is_dash(character)) {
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
    const Grid<bool> unique = detail::unique_in_column(
        answers.map([](const ClashAnswer& answer) { return clash_key(answer.text); }));

    return make_grid(answers.size(), [&](Cell cell) {
        const ClashVerdict verdict = judge_clash_answer(answers[cell].text, letter);
        if (verdict != ClashVerdict::blank && answers[cell].struck) {
            return ClashVerdict::struck;
        }
        if (verdict != ClashVerdict::point) {
            return verdict;
        }
        if (!unique[cell]) {
            return ClashVerdict::clash;
        }
        return answers[cell].doubted ? ClashVerdict::unlisted : verdict;
    });
}

bool is_clash_answer_listed(std::string_view text, std::span<const std::string> listed) {
    const auto is_plural_of = [](const std::string& many, const std::string& one) {
        return many == one + "s" || many == one + "es" ||
               (one.ends_with('y') && many == one.substr(0, one.size() - 1) + "ies");
    };
    const std::string key = clash_key(text);
    return std::ranges::any_of(listed, [&](const std::string& word) {
        const std::string other = clash_key(word);
        return key == other || is_plural_of(key, other) || is_plural_of(other, key);
    });
}

} // namespace wonderland

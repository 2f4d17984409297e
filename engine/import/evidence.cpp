#include "engine/import/evidence.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/list_items.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace wonderland {
namespace {

Board board_of(const CellTable& table, Alphabet alphabet) {
    const Size size = table.size();
    Board board({std::min(size.rows, limits::board_side), std::min(size.cols, limits::board_side)});
    std::unordered_map<std::string_view, std::optional<Symbol>> symbols;
    for (const Cell cell : board.cells()) {
        if (cell.col < count_of(table.rows[cell.row])) {
            const std::string& text = table.rows[cell.row][cell.col].text;
            const auto [known, is_new] = symbols.try_emplace(text);
            if (is_new) {
                known->second =
                    alphabet == Alphabet::letters ? letter_symbol(text) : parse_integer(text);
            }
            board[cell] = known->second;
        }
    }
    return board;
}

/// The targets that an item would be if it were several: none if its words are only its cells.
std::vector<Snippet> words_in(const Snippet& item, Alphabet alphabet) {
    std::vector<Snippet> words;
    if (alphabet == Alphabet::numbers || item.text.find('=') != std::string::npos) {
        return words;
    }
    for (Field& word : split_words(item, ",;")) {
        if (word.snippet.text != "and" && !strip(word.snippet.text, U"&-–—/").empty()) {
            words.push_back(std::move(word.snippet));
        }
    }
    if (words.size() == 1 || std::ranges::any_of(words, is_one_character, &Snippet::text)) {
        words.clear();
    }
    return words;
}

std::vector<std::string> texts_in(std::span<const Snippet> items, Alphabet alphabet) {
    std::vector<std::string> texts;
    for (const Snippet& item : items) {
        texts.emplace_back(target_of(item.text));
        std::ranges::transform(words_in(item, alphabet), std::back_inserter(texts), &Snippet::text);
    }
    return texts;
}

} // namespace

Evidence::Evidence(const CellTable& table, Alphabet alphabet, std::span<const Snippet> items)
    : alphabet_(alphabet) {
    // A cell of 64 bits and its separator.
    constexpr int most_bytes_per_cell = 21;
    const Board board = board_of(table, alphabet);
    const int room = std::max(board.rows(), board.cols());
    const auto texts = texts_in(items, alphabet);
    std::map<Series, std::vector<std::string_view>> spellings;
    for (const std::string& text : texts) {
        Diagnostics ignored;
        const auto target = count_of(text) <= room * most_bytes_per_cell
                                ? read_target({text, {}}, alphabet, ignored)
                                : std::nullopt;
        if (target && count_of(target->series) <= room) {
            fitting_.insert(text);
            spellings[target->series].emplace_back(text);
        }
    }
    std::vector<Series> sought;
    sought.reserve(spellings.size());
    for (const auto& spelling : spellings) {
        sought.push_back(spelling.first);
    }
    if (sought.empty()) {
        return;
    }
    std::vector<bool> is_held(sought.size());
    Matcher(sought).scan_first(board, 1, [&](const Match& match) { is_held[match.target] = true; });
    for (int index = 0; index < count_of(sought); ++index) {
        if (is_held[index]) {
            for (const std::string_view text : spellings[sought[index]]) {
                held_.emplace(text);
            }
        }
    }
}

bool Evidence::holds(const Snippet& item) const {
    return held_.contains(target_of(item.text));
}

int Evidence::count_held(std::span<const Snippet> items) const {
    return static_cast<int>(
        std::ranges::count_if(items, [&](const Snippet& item) { return holds(item); }));
}

bool Evidence::has_room_for(const Snippet& item) const {
    return fitting_.contains(target_of(item.text));
}

std::vector<Snippet> Evidence::targets_in(const Snippet& item) const {
    auto words = holds(item) ? std::vector<Snippet>{} : words_in(item, alphabet_);
    const bool is_several =
        2 * count_held(words) > count_of(words) || (!words.empty() && has_thousands(item.text));
    return is_several ? std::move(words) : std::vector{item};
}

} // namespace wonderland

#include "engine/import/evidence.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/spelling.hpp"
#include "engine/games/search/target_text.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace wonderland {
namespace {

/// The targets that an item would be if it were several: none if its words are only its cells.
std::vector<Snippet> words_in(const Snippet& item, Alphabet alphabet) {
    std::vector<Snippet> words;
    if (alphabet == Alphabet::numbers || item.text.find('=') != std::string::npos) {
        return words;
    }
    for (Field& word : split_words(item, ",;")) {
        if (word.text != "and" && !strip(word.text, U"&-–—/").empty()) {
            words.push_back(std::move(word));
        }
    }
    if (words.size() == 1 || std::ranges::any_of(words, is_one_character, &Snippet::text)) {
        words.clear();
    }
    return words;
}

} // namespace

Evidence::Evidence(const CellTable& table)
    : alphabet_(table.alphabet()), board_({std::min(table.size().rows, limits::board_side),
                                           std::min(table.size().cols, limits::board_side)}) {
    std::unordered_map<std::string_view, std::optional<Symbol>> symbols;
    for (const Cell cell : board_.cells()) {
        if (cell.col < count_of(table.rows[cell.row])) {
            const std::string& text = table.rows[cell.row][cell.col].text;
            const auto [known, is_new] = symbols.try_emplace(text);
            if (is_new) {
                known->second =
                    alphabet_ == Alphabet::letters ? word_symbol(text) : parse_integer(text);
                has_only_cells_ = has_only_cells_ && (known->second || text == ".");
            }
            board_[cell] = known->second;
        }
    }
}

void Evidence::look_for(std::span<const std::vector<Snippet>> lines) {
    constexpr int most_bytes_per_cell = 21; // A cell of 64 bits and its separator.
    const int room = std::max(board_.rows(), board_.cols()) * most_bytes_per_cell;
    std::vector<Target> targets;
    const auto seek = [&](const Snippet& item) {
        const std::string text(split_clue(item.text, alphabet_).target);
        Diagnostics ignored;
        if (count_of(text) <= room && is_held_.emplace(text, false).second) {
            if (auto target = read_target({text, {}}, alphabet_, ignored)) {
                targets.push_back(std::move(*target));
            }
        }
    };
    for (const Snippet& item : std::views::join(lines)) {
        seek(item);
        std::ranges::for_each(words_in(item, alphabet_), seek);
    }
    if (alphabet_ == Alphabet::letters) {
        spell_as_board(targets, board_, "");
    }
    const auto held = find_held(series_of(targets), board_);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        is_held_[targets[index].written] = held[index];
    }
}

bool Evidence::holds(const Snippet& item) const {
    const auto known = is_held_.find(split_clue(item.text, alphabet_).target);
    return known != is_held_.end() && known->second;
}

int Evidence::count_held(std::span<const Snippet> items) const {
    return static_cast<int>(
        std::ranges::count_if(items, [&](const Snippet& item) { return holds(item); }));
}

std::vector<Snippet> Evidence::targets_in(std::span<const Snippet> items) const {
    std::vector<Snippet> targets;
    for (const Snippet& item : items) {
        auto words = holds(item) ? std::vector<Snippet>{} : words_in(item, alphabet_);
        if (2 * count_held(words) <= count_of(words)) {
            words = {item};
        }
        std::ranges::move(words, std::back_inserter(targets));
    }
    return targets;
}

} // namespace wonderland

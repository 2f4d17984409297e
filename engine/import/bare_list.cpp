#include "engine/import/bare_list.hpp"

#include "engine/base/text.hpp"
#include "engine/format/writer.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/game.hpp"
#include "engine/games/search/number_text.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/choose.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/import.hpp"
#include "engine/import/json_layout.hpp"
#include "engine/import/list_items.hpp"

#include <algorithm>

namespace wonderland {
namespace {

Entry entry_of(std::span<const std::string> targets) {
    Entry find{"find"};
    for (const std::string& target : targets) {
        find.lines.push_back({target, {}});
    }
    return find;
}

/// With no grid to go by, `26 63 78` is one target and `4009 0078` is two.
Alphabet alphabet_of(std::span<const SourceLine> lines) {
    int lead = 0;
    bool has_short_cells = false;
    bool has_long_numbers = false;
    for (const auto& items : split_items(lines, {.alphabet = Alphabet::numbers})) {
        for (const Snippet& item : items) {
            // One number outweighs a heading of several words.
            const auto words = split(split_clue(item.text).target, " ");
            lead += is_word_list({.lines = {item}}) ? 1 : -2;
            for (const std::string_view word : words) {
                has_short_cells = has_short_cells || parse_integer(word).value_or(0) < 0 ||
                                  (words.size() > 1 && word.size() == 2 && is_digits(word));
                has_long_numbers = has_long_numbers || (word.size() > 2 && is_digits(word));
            }
        }
    }
    if (lead > 0) {
        return Alphabet::letters;
    }
    return has_short_cells && !has_long_numbers ? Alphabet::numbers : Alphabet::digits;
}

std::vector<std::string> targets_in(std::span<const SourceLine> all) {
    std::vector<SourceLine> lines;
    const SourceLine* heading = nullptr;
    for (const SourceLine& line : all) {
        if (line.role == Role::answer_heading && !lines.empty()) {
            break;
        }
        if (lines.empty() && usual_heading(line.whole.text) == Role::list_heading) {
            heading = &line;
        } else if (line.role == Role::content) {
            lines.push_back(line);
        }
    }
    const Alphabet alphabet =
        heading != nullptr && heading->fields.size() > 1 && !lines.empty() &&
                is_digits(lines.back().fields[0].snippet.text) &&
                heading->fields.size() == lines.back().fields.size() &&
                ascii_lower(heading->whole.text).find("word") == std::string::npos
            ? Alphabet::digits
            : alphabet_of(lines);
    std::erase_if(lines, [&](const SourceLine& line) {
        return line.fields.size() == 1 && is_remark(line.whole.text, alphabet);
    });
    const Grouping grouping = alphabet == Alphabet::digits ? Grouping::likely : Grouping::none;
    std::vector<std::string> targets;
    for (const auto& items : split_items(lines, {alphabet, heading, Asides::marked, grouping})) {
        std::ranges::transform(items, std::back_inserter(targets), &Snippet::text);
    }
    // Three words or more are no list of one phrase.
    if (targets.size() == 1 && alphabet == Alphabet::letters &&
        split_clue(targets[0]).clue.empty()) {
        const auto words = split(targets[0], " ");
        if (words.size() > 2 && !std::ranges::all_of(words, is_one_character)) {
            return {words.begin(), words.end()};
        }
    }
    return targets;
}

/// Takes `title:`, or else a first line that stands apart from a list of several lines.
std::string take_title(std::vector<SourceLine>& lines) {
    if (const auto key = std::ranges::find(lines, "title", &SourceLine::key); key != lines.end()) {
        return key->fields.front().snippet.text;
    }
    const auto first = std::ranges::find(lines, Role::content, &SourceLine::role);
    const auto rest = std::span(first, lines.end()).subspan(first == lines.end() ? 0 : 1);
    const auto second = std::ranges::find(rest, Role::content, &SourceLine::role);
    const bool stands_apart = second != rest.end() && second != rest.begin() &&
                              (second->fields.size() > 1 ||
                               (second + 1 != rest.end() && second[1].role == Role::content));
    if (!stands_apart || first->fields.size() > 1 || tally(first->whole.text).letters < 2 ||
        usual_heading(first->whole.text) ||
        (first != lines.begin() && first[-1].role >= Role::grid_heading)) {
        return "";
    }
    first->role = Role::comment;
    return std::string(undecorated(first->whole.text));
}

} // namespace

std::string_view BareList::game() const {
    return is_word_list(entry_of(targets)) ? word_search_game.id : numbers_search.id;
}

std::string BareList::as_level() const {
    Writer writer;
    if (!title.empty()) {
        writer.setting("title", title);
    }
    writer.setting("game", game());
    writer.block("find", targets);
    return writer.text();
}

std::vector<std::string> split_pasted_list(std::string_view text) {
    Diagnostics ignored;
    return check_level_extent(text, ignored) ? targets_in(read_lines(text))
                                             : std::vector<std::string>{};
}

BareList read_list_file(std::string_view text) {
    Diagnostics problems;
    BareList list;
    if (!check_level_extent(text, problems)) {
        return list;
    }
    if (!json_in(text)) {
        auto lines = read_lines(text);
        list.title = take_title(lines);
        list.targets = targets_in(lines);
        return list;
    }
    for (const Entry& entry : read_json_layout(text, problems).entries) {
        if (entry.key == "find") {
            std::ranges::transform(entry.lines, std::back_inserter(list.targets), &Snippet::text);
        } else if (entry.key == "title" && !entry.lines.empty()) {
            list.title = entry.lines.front().text;
        }
    }
    return list;
}

std::optional<BareList> bare_list_in(std::string_view text) {
    Diagnostics problems;
    if (!check_level_extent(text, problems) || json_in(text) || guess_game(text) != nullptr) {
        return std::nullopt;
    }
    const Choice choice = choose_reading(text);
    if (choice.has_clear_grid || !choice.diagnostics.has_errors()) {
        return std::nullopt;
    }
    BareList list = read_list_file(text);
    list.may_be_grid = choice.may_have_grid;
    const Entry find = entry_of(list.targets);
    const NumberList cells =
        is_word_list(find) ? NumberList{find, Alphabet::letters} : read_number_list(find, problems);
    // A slip in a few of them is for the author to mend.
    const auto targets = read_targets(cells.find, cells.alphabet, problems);
    return count_of(targets) > problems.error_count() ? std::optional(std::move(list))
                                                      : std::nullopt;
}

} // namespace wonderland

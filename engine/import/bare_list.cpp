#include "engine/import/bare_list.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/clues.hpp"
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
    return {"find", {}, map_to_vector(targets, [](const std::string& target) {
                return Snippet{target};
            })};
}

/// With no grid to go by, `26 63 78` is one target and `4009 0078` is two.
Alphabet alphabet_of(Lines lines) {
    int lead = 0;
    bool has_short_cells = false;
    bool has_long_numbers = false;
    for (const auto& items : split_items(lines, Alphabet::letters, Cut::likely_numbers)) {
        for (const Snippet& item : items) {
            lead += is_word_list({.lines = {item}}) ? 1 : -1;
            const std::string_view target = split_clue(item.text).target;
            for (const std::string_view word : split(target, " ")) {
                const bool is_short = word.size() == 2 && word != target && is_digits(word);
                has_short_cells =
                    has_short_cells || is_short || parse_integer(word).value_or(0) < 0;
                has_long_numbers = has_long_numbers || (word.size() > 2 && is_digits(word));
            }
        }
    }
    const Alphabet numbers =
        has_short_cells && !has_long_numbers ? Alphabet::numbers : Alphabet::digits;
    return lead > 0 ? Alphabet::letters : numbers;
}

std::vector<std::string> targets_in(Lines lines) {
    const auto first = std::ranges::find(lines, Role::content, &SourceLine::role);
    lines = {first, std::ranges::find(first, lines.end(), Role::answer_heading, &SourceLine::role)};
    const Alphabet alphabet = alphabet_of(lines);
    const auto items = split_items(lines, alphabet,
                                   alphabet == Alphabet::digits ? Cut::likely_numbers : Cut::plain);
    std::vector<std::string> targets;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& text = lines[index].text;
        const bool is_heading = targets.empty() && usual_heading(text) == Role::list_heading;
        if (!is_heading && (lines[index].fields.size() > 1 || !is_remark(text, alphabet))) {
            std::ranges::transform(items[index], std::back_inserter(targets), &Snippet::text);
        }
    }
    // Three words or more are no list of one phrase.
    if (targets.size() == 1 && alphabet == Alphabet::letters &&
        split_clue(targets[0]).clue.empty()) {
        const auto words = split(targets[0], " ");
        const bool is_list = words.size() > 2 && !std::ranges::all_of(words, is_one_character);
        return is_list ? std::vector<std::string>(words.begin(), words.end()) : targets;
    }
    return targets;
}

/// Takes a first line of words that stands apart from a longer list.
std::string take_title(std::vector<SourceLine>& lines) {
    const auto is_content = [](const SourceLine& line) { return line.role == Role::content; };
    if (lines.size() < 3 || !is_content(lines[0]) || is_content(lines[1]) ||
        lines[0].fields.size() > 1 || tally(lines[0].text).letters < 2 ||
        usual_heading(lines[0].text)) {
        return "";
    }
    const auto next = std::find_if(lines.begin() + 1, lines.end(), is_content);
    if (next == lines.end() ||
        (next->fields.size() == 1 && (next + 1 == lines.end() || !is_content(next[1])))) {
        return "";
    }
    lines[0].role = Role::comment;
    return std::string(undecorated(lines[0].text));
}

} // namespace

std::string_view BareList::game() const {
    return is_word_list(entry_of(targets)) ? word_search_game.id : numbers_search.id;
}

std::string BareList::as_level() const {
    const std::string heading = title.empty() ? "" : fmt::format("title: {}\n", title);
    return fmt::format("{}game: {}\n{}\nfind:\n{}\n", heading, game(),
                       are_all_sums(targets) ? "self-checking: yes\n" : "", join(targets, "\n"));
}

bool are_all_sums(std::span<const std::string> targets) {
    return !targets.empty() && std::ranges::all_of(targets, [](std::string_view target) {
        const auto equals = target.find('=');
        return equals != std::string_view::npos &&
               (is_sum(trim(target.substr(equals + 1))) || is_sum(trim(target.substr(0, equals))));
    });
}

std::vector<std::string> split_pasted_list(std::string_view text) {
    Diagnostics ignored;
    return targets_in(read_lines(check_level_extent(text, ignored) ? text : ""));
}

BareList read_list_file(std::string_view text) {
    Diagnostics problems;
    text = check_level_extent(text, problems) ? text : "";
    const Document document =
        json_in(text) ? read_json_layout(text, problems) : parse_document(text, problems);
    auto lines = read_lines(json_in(text) ? "" : text);
    const Entry* title = document.find("title");
    BareList list{title != nullptr && !title->lines.empty() ? title->lines[0].text
                                                            : take_title(lines)};
    if (const Entry* find = document.find("find"); find != nullptr && json_in(text)) {
        std::ranges::transform(find->lines, std::back_inserter(list.targets), &Snippet::text);
    } else {
        list.targets = targets_in(lines);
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
    const int sound = count_of(read_targets(cells.find, cells.alphabet, problems));
    return sound > problems.error_count() ? std::optional(std::move(list)) : std::nullopt;
}

} // namespace wonderland

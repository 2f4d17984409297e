#include "engine/games/search/target_text.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/plain_spaces.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

constexpr std::string_view between_targets = ",;\t";
constexpr std::string_view between_cells = " ,;\t";

std::string_view before_clue(std::string_view line) {
    return trim(line.substr(0, line.find('=')));
}

/// What may stand inside a phrase without being in the grid.
bool is_phrase_mark(std::string_view character) {
    const char32_t first = take_code_point(character);
    return is_space(first) || is_dash(first) ||
           std::u32string_view(U"'’.,!?&").find(first) != std::u32string_view::npos;
}

bool read_numbers(const Snippet& snippet, Target& target, Diagnostics& diagnostics) {
    for (const std::string_view cell : split(snippet.text, between_cells)) {
        const auto number = parse_integer(cell);
        if (!number) {
            diagnostics.error(snippet.position_of(cell),
                              "{} is not a cell: write whole numbers with spaces between them",
                              quote(cell));
            return false;
        }
        target.series.push_back(*number);
    }
    target.text = spell(target.series, Alphabet::numbers);
    return true;
}

bool read_digits(const Snippet& snippet, Target& target, Diagnostics& diagnostics) {
    // A dash may group digits, as in 555-0199, but a minus must not vanish.
    for (const std::string_view cell : split(snippet.text, between_cells)) {
        if (parse_integer(cell).value_or(0) < 0) {
            diagnostics.error(
                snippet.position_of(cell),
                "{} is negative, and this grid has only the digits 0 to 9: remove the minus",
                quote(cell));
            return false;
        }
    }
    for (const std::string_view character : split_characters(snippet.text)) {
        if (is_digits(character)) {
            target.series.push_back(character.front() - '0');
        } else if (character.find_first_not_of(" \t,;-") != std::string_view::npos) {
            diagnostics.error(snippet.position_of(character),
                              "{} is not a digit: correct it, or put = before a clue",
                              quote(character));
            return false;
        }
    }
    target.text = spell(target.series, Alphabet::digits);
    return true;
}

bool read_letters(const Snippet& snippet, Target& target, Diagnostics& diagnostics) {
    for (const std::string_view character : split_characters(snippet.text)) {
        if (const auto letter = letter_symbol(character)) {
            target.series.push_back(*letter);
            target.text += spell(*letter, Alphabet::letters);
        } else if (is_phrase_mark(character)) {
            target.text += printable(character);
        } else {
            diagnostics.error(snippet.position_of(character),
                              "{} is not a letter: correct it, or put = before a clue",
                              quote(character));
            return false;
        }
    }
    return true;
}

bool is_one_cell(std::string_view text, Alphabet alphabet) {
    return alphabet == Alphabet::numbers ? split(text, " ").size() == 1
                                         : split_characters(text).size() == 1;
}

/// The targets on a line. Where every piece is a single cell, the pieces are one target.
std::vector<std::string_view> split_targets(std::string_view line, Alphabet alphabet) {
    const auto spaced_out = [&](const std::vector<std::string_view>& pieces) {
        return std::ranges::all_of(pieces,
                                   [&](auto piece) { return is_one_cell(piece, alphabet); });
    };
    std::vector<std::string_view> pieces;
    for (const std::string_view piece : split(line, between_targets)) {
        if (!trim(piece).empty()) {
            pieces.push_back(trim(piece));
        }
    }
    if (spaced_out(pieces)) {
        return {line};
    }
    if (alphabet != Alphabet::digits) {
        return pieces;
    }
    // Between digits, spaces too can part targets: 4009 0078.
    std::vector<std::string_view> targets;
    for (const std::string_view piece : pieces) {
        const auto words = split(piece, " ");
        if (std::ranges::any_of(words,
                                [](auto word) { return word.size() == 1 || !is_digits(word); })) {
            targets.push_back(piece);
        } else {
            targets.insert(targets.end(), words.begin(), words.end());
        }
    }
    return targets;
}

/// The same for a line that may have a clue, which makes it one target.
std::vector<std::string_view> pieces_of(std::string_view line, Alphabet alphabet) {
    return line.find('=') != std::string_view::npos ? std::vector{before_clue(line)}
                                                    : split_targets(line, alphabet);
}

std::vector<Target> read_line(const Snippet& line, Alphabet alphabet, Diagnostics& diagnostics) {
    const std::string_view text = line.text;
    const auto equals = text.find('=');
    const bool has_clue = equals != std::string_view::npos;
    const std::string_view clue = has_clue ? trim(text.substr(equals + 1)) : "";
    if (has_clue && clue.empty()) {
        diagnostics.error(line.position_of(text.substr(equals)),
                          "there is no clue after this =: write one, or remove it");
    }
    if (count_code_points(clue) > limits::text_length) {
        diagnostics.error(line.position_of(clue), "a clue has at most {} characters: shorten it",
                          limits::text_length);
        return {};
    }
    if (alphabet == Alphabet::digits && has_thousands(text) && text.find(',') < 3) {
        diagnostics.error(
            line.at,
            "{} could be one target or several: remove each comma, or put a space after it",
            quote(text));
        return {};
    }
    if (Diagnostics trial; has_clue &&
                           !read_target(line.slice(before_clue(text)), alphabet, trial) &&
                           read_target(line.slice(clue), alphabet, trial)) {
        diagnostics.error(line.at, "the target goes before its clue: write {}",
                          quote(fmt::format("{} = {}", clue, before_clue(text))));
        return {};
    }
    std::vector<Target> targets;
    for (const std::string_view piece : pieces_of(text, alphabet)) {
        if (count_of(targets) > limits::targets) {
            break;
        }
        if (auto target = read_target(line.slice(piece), alphabet, diagnostics)) {
            target->clue = composed(printable(trim(with_plain_spaces(clue))));
            targets.push_back(std::move(*target));
        }
    }
    return targets;
}

} // namespace

std::optional<Target> read_target(const Snippet& snippet, Alphabet alphabet,
                                  Diagnostics& diagnostics) {
    auto* read = alphabet == Alphabet::letters ? read_letters : read_numbers;
    if (alphabet == Alphabet::digits) {
        read = read_digits;
    }
    Target target{.at = snippet.at};
    if (!read(snippet, target, diagnostics)) {
        return std::nullopt;
    }
    if (target.series.empty()) {
        diagnostics.error(snippet.at,
                          "there is nothing to find here: write a target, or remove the line");
        return std::nullopt;
    }
    return target;
}

std::vector<Target> read_targets(const Entry& entry, Alphabet alphabet, Diagnostics& diagnostics) {
    if (entry.lines.empty()) {
        diagnostics.error(entry.at, "'find' lists nothing: write one target on each line below it");
    }
    std::vector<Target> targets;
    std::map<Series, int> first_lines;
    for (const Snippet& line : entry.lines) {
        for (Target& target : read_line(line, alphabet, diagnostics)) {
            if (count_of(targets) == limits::targets) {
                diagnostics.error(target.at, "a level has at most {} targets", limits::targets);
                return {};
            }
            if (count_of(target.series) > limits::board_side) {
                diagnostics.error(target.at,
                                  "this target has {} cells, and no board has a line of more than "
                                  "{}: shorten it, or take it off the list",
                                  target.series.size(), limits::board_side);
                return {};
            }
            if (const auto [first, is_new] = first_lines.emplace(target.series, target.at.line);
                is_new) {
                targets.push_back(std::move(target));
            } else {
                diagnostics.warn(target.at, "{} is listed twice, first on line {}: it counts once",
                                 quote(target.text), first->second);
            }
        }
    }
    return targets;
}

std::vector<std::string> revised_list(const Entry& entry, Alphabet alphabet,
                                      const std::function<void(std::vector<Target>&)>& revise) {
    std::vector<std::string> lines;
    for (const Snippet& line : entry.lines) {
        Diagnostics ignored;
        const std::vector<Target> read = read_line(line, alphabet, ignored);
        std::vector<Target> revised = read;
        revise(revised);
        if (std::ranges::equal(read, revised, {}, write_target, write_target)) {
            lines.push_back(line.text);
            continue;
        }
        std::ranges::transform(revised, std::back_inserter(lines), write_target);
        for (const std::string_view piece : pieces_of(line.text, alphabet)) {
            if (!read_target(line.slice(piece), alphabet, ignored)) {
                lines.emplace_back(piece);
            }
        }
    }
    return lines;
}

Alphabet alphabet_of_number_targets(const Entry& entry) {
    for (const Snippet& line : entry.lines) {
        for (const std::string_view piece : split(before_clue(line.text), between_targets)) {
            const auto cells = split(piece, " ");
            const auto is_wide = [](auto cell) { return cell.size() > 1 && parse_integer(cell); };
            const auto is_negative = [](auto cell) { return parse_integer(cell).value_or(0) < 0; };
            const auto is_padded = [](auto cell) { return cell.size() > 2 && cell.front() == '0'; };
            if (std::ranges::any_of(cells, is_negative) ||
                (cells.size() > 1 && std::ranges::any_of(cells, is_wide) &&
                 std::ranges::none_of(cells, is_padded))) {
                return Alphabet::numbers;
            }
        }
    }
    return Alphabet::digits;
}

bool has_thousands(std::string_view text) {
    const auto groups = split(text, ",");
    return groups.size() > 1 && groups[0].size() <= 3 && std::ranges::all_of(groups, is_digits) &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](auto group) { return group.size() == 3; });
}

std::string write_target(const Target& target) {
    return target.clue.empty() ? target.text : fmt::format("{} = {}", target.text, target.clue);
}

} // namespace wonderland

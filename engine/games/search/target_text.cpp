#include "engine/games/search/target_text.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

constexpr std::string_view between_cells = " ,;\t";

/// What may stand inside a phrase without being in the grid.
bool is_phrase_mark(std::string_view character) {
    const char32_t first = take_code_point(character);
    return is_space(first) || is_dash(first) ||
           std::u32string_view(U"'’.,!?&").find(first) != std::u32string_view::npos;
}

bool read_number_target(const Snippet& snippet, Target& target, Diagnostics& diagnostics) {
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
        } else if (character == "." || character == "/") {
            diagnostics.error(snippet.position_of(character),
                              "{} is not a digit, nor inside one number such as 3.75 or 3/4: put "
                              "a comma and a space between targets, and = before a clue",
                              quote(character));
            return false;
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

bool read_letter_target(const Snippet& snippet, Target& target, Diagnostics& diagnostics) {
    for (const std::string_view character : split_characters(snippet.text)) {
        if (const auto letter = word_symbol(character)) {
            target.series.push_back(*letter);
            target.text += spell(*letter, Alphabet::letters);
        } else if (is_phrase_mark(character)) {
            // A tab or any other control character that parts words is a plain space.
            target.text += character.size() == 1 && character.front() < ' ' ? " " : character;
        } else {
            diagnostics.error(snippet.position_of(character),
                              "{} is not a letter: correct it, or put = before a clue",
                              quote(character));
            return false;
        }
    }
    target.text = std::string(trim(target.text));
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
    auto pieces = split_list(line);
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

/// The same in a list with amounts, where a comma with no space after it may be inside one.
std::vector<std::string_view> split_amounts(std::string_view line, Alphabet alphabet) {
    std::vector<std::string_view> targets;
    for (std::string_view rest : split(line, ";\t")) {
        while (!rest.empty()) {
            const auto end = std::min(rest.find(", "), rest.size());
            const std::string_view piece = trim(rest.substr(0, end));
            const auto parts = read_amount(piece) ? std::vector{piece} : split_list(piece);
            for (const std::string_view part : parts) {
                std::ranges::copy(read_amount(part) ? std::vector{part}
                                                    : split_targets(part, alphabet),
                                  std::back_inserter(targets));
            }
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
    }
    return targets;
}

/// How one list is read.
struct ListKind {
    Alphabet alphabet;
    bool has_amounts;

    ListKind(const Entry& find, Alphabet cells)
        : alphabet(cells), has_amounts(cells != Alphabet::letters && lists_amounts(find, cells)) {}

    /// A line with a clue is one target.
    [[nodiscard]] std::vector<std::string_view> pieces_of(const Snippet& line) const {
        if (line.text.find('=') != std::string::npos) {
            return {split_clue(line.text, alphabet).target};
        }
        if (read_amount_target(line, "", alphabet, has_amounts)) {
            return {line.text};
        }
        return has_amounts ? split_amounts(line.text, alphabet)
                           : split_targets(line.text, alphabet);
    }

    [[nodiscard]] std::optional<Target> read(const Snippet& piece, std::string_view clue,
                                             Diagnostics& diagnostics) const {
        auto amount = read_amount_target(piece, clue, alphabet, has_amounts);
        return amount ? amount : read_target(piece, alphabet, diagnostics);
    }
};

/// Why a line of numbers can't be read with certainty, if it can't.
std::optional<std::string> doubt_about(std::string_view line, Alphabet alphabet) {
    const auto [target, clue] = split_clue(line, alphabet);
    if (const auto words = split(target, " ");
        words.size() == 2 && is_digits(words[0]) && read_amount(words[1]) && is_sum(words[1])) {
        return fmt::format("{} could be one number or two: write it as one fraction, such as 3/2, "
                           "or put a comma and a space between two targets",
                           quote(target));
    }
    if (Diagnostics trial; clue.find_first_not_of("?_. ") != std::string_view::npos &&
                           !read_target({std::string(target)}, alphabet, trial) &&
                           sum_from_clue(line)) {
        return fmt::format("this sum has no answer to hide: write {}",
                           quote(fmt::format("{} = {}", sum_from_clue(line)->answer, line)));
    }
    if (!clue.empty() && clue.find_first_not_of("?_. ") == std::string_view::npos) {
        if (const auto answer = work_out(target); answer && alphabet == Alphabet::digits) {
            return fmt::format("this sum has no answer to hide: write {}",
                               quote(fmt::format("{} = {}", target, to_string(*answer))));
        }
    }
    return std::nullopt;
}

std::vector<Target> read_line(const Snippet& line, ListKind kind, Diagnostics& diagnostics) {
    const Alphabet alphabet = kind.alphabet;
    const std::string_view text = line.text;
    const auto equals = text.find('=');
    const bool has_clue = equals != std::string_view::npos;
    const auto [written, clue] = split_clue(text, alphabet);
    if (has_clue && clue.empty()) {
        diagnostics.error(line.position_of(text.substr(equals)),
                          "there is no clue after this =: write one, or remove it");
    }
    if (count_code_points(clue) > limits::text_length) {
        diagnostics.error(line.position_of(clue), "a clue has at most {} characters: shorten it",
                          limits::text_length);
        return {};
    }
    if (const auto doubt =
            alphabet != Alphabet::letters ? doubt_about(text, alphabet) : std::nullopt) {
        diagnostics.error(line.at, "{}", *doubt);
        return {};
    }
    if (Diagnostics trial; has_clue && !kind.read(line.slice(written), clue, trial) &&
                           kind.read(line.slice(clue), "", trial) && !is_sum(clue)) {
        diagnostics.error(line.at, "the target goes before its clue: write {}",
                          quote(fmt::format("{} = {}", clue, written)));
        return {};
    }
    std::vector<Target> targets;
    for (const std::string_view piece : kind.pieces_of(line)) {
        if (count_of(targets) > limits::targets) {
            break;
        }
        if (auto target = kind.read(line.slice(piece), clue, diagnostics)) {
            target->clue = composed(printable(trim(with_plain_spaces(clue))));
            targets.push_back(std::move(*target));
        }
    }
    return targets;
}

bool has_spaced_thousands(std::string_view piece) {
    return piece.find_first_of(",.") == std::string_view::npos && without_thousands_marks(piece);
}

/// `1 250` or `250 000`, but not `100 200`, which is as likely two cells.
bool is_likely_one_number(std::string_view piece) {
    return has_spaced_thousands(piece) &&
           (piece.find(' ') != 3 || piece.find(" 000") != std::string_view::npos);
}

/// `4009 0078` is two targets of digits, since a cell would not keep those zeros.
bool has_wide_cells(std::string_view piece) {
    const auto cells = split(piece, " ");
    const auto is_wide = [](auto cell) { return cell.size() > 1 && parse_integer(cell); };
    const auto is_negative = [](auto cell) { return parse_integer(cell).value_or(0) < 0; };
    const auto is_padded = [](auto cell) { return cell.size() > 2 && cell.front() == '0'; };
    return std::ranges::any_of(cells, is_negative) ||
           (cells.size() > 1 && std::ranges::any_of(cells, is_wide) &&
            std::ranges::none_of(cells, is_padded));
}

std::vector<Snippet> pieces_of(const Entry& find) {
    std::vector<Snippet> pieces;
    for (const Snippet& line : find.lines) {
        for (const std::string_view piece : split_list(split_clue(line.text).target)) {
            pieces.push_back({std::string(piece), line.at});
        }
    }
    return pieces;
}

void join_thousands(Snippet& line, bool is_spaced, Diagnostics& diagnostics) {
    const auto [target, clue] = split_clue(line.text);
    std::string joined;
    const char* done = line.text.data();
    for (const std::string_view piece : split_list(target)) {
        if ((is_spaced || !clue.empty()) && has_spaced_thousands(piece)) {
            const std::string number = *without_thousands_marks(piece);
            joined.append(done, piece.data()).append(number);
            done = piece.data() + piece.size();
            if (clue.empty()) {
                diagnostics.warn(line.at,
                                 "{} is read as the number {}: if it is wide cells, add a "
                                 "setting such as 'cells: 1..999'",
                                 quote(piece), shortened(number, 40));
            }
        }
    }
    line.text = joined.append(done, std::as_const(line.text).data() + line.text.size());
}

/// With no grid, only the rest of the list can tell what the mark in a number is for.
void report_doubtful_marks(const Entry& find, Diagnostics& diagnostics) {
    const auto& lines = find.lines;
    const bool has_amounts = lists_amounts(find, Alphabet::digits);
    const bool may_be_numbered = lines.size() > 1 && lines[0].text.starts_with("1,") &&
                                 lines[1].text.starts_with("2,") && !has_amounts;
    for (const Snippet& line : lines) {
        const auto [target, clue] = split_clue(line.text);
        const auto whole = without_thousands_marks(target);
        if (whole && clue.empty() && target.find(',') < 3 &&
            (lines.size() == 1 || may_be_numbered)) {
            diagnostics.error(line.at,
                              "{} could be one target or several: give it a clue, remove each "
                              "comma, or put a space after it",
                              quote(target));
        } else if (whole && !has_amounts && std::ranges::count(target, '.') == 1 &&
                   !is_sum(sum_in(clue))) {
            diagnostics.warn(line.at, "{} is read as the number {}: for a decimal, write {}0",
                             quote(target), *whole, target);
        }
    }
}

} // namespace

std::optional<Target> read_target(const Snippet& snippet, Alphabet alphabet,
                                  Diagnostics& diagnostics) {
    auto* read = alphabet == Alphabet::letters ? read_letter_target : read_number_target;
    if (alphabet == Alphabet::digits) {
        read = read_digits;
    }
    Target target{.at = snippet.at, .written = snippet.text};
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

std::vector<Target> read_targets(const Entry& entry, Alphabet alphabet, Diagnostics& diagnostics,
                                 const std::function<void(std::span<Target>)>& respell) {
    if (entry.lines.empty()) {
        diagnostics.error(entry.at, "'find' lists nothing: write one target on each line below it");
    }
    std::vector<Target> targets;
    std::map<Series, int> first_lines;
    const auto is_repeat = [&](const Target& target) {
        const auto [first, is_new] = first_lines.emplace(target.series, target.at.line);
        if (!is_new) {
            diagnostics.warn(target.at, "{} is listed twice, first on line {}: it counts once",
                             quote(target.text), first->second);
        }
        return !is_new;
    };
    const ListKind kind(entry, alphabet);
    for (const Snippet& line : entry.lines) {
        for (Target& target : read_line(line, kind, diagnostics)) {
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
            targets.push_back(std::move(target));
        }
    }
    if (respell) {
        respell(targets);
    }
    std::erase_if(targets, is_repeat);
    return targets;
}

std::vector<std::string> revised_list(const Entry& entry, Alphabet alphabet,
                                      const std::function<void(std::vector<Target>&)>& revise) {
    std::vector<std::string> lines;
    const ListKind kind(entry, alphabet);
    for (const Snippet& line : entry.lines) {
        Diagnostics ignored;
        const std::vector<Target> read = read_line(line, kind, ignored);
        std::vector<Target> revised = read;
        revise(revised);
        if (std::ranges::equal(read, revised, {}, write_target, write_target)) {
            lines.push_back(line.text);
            continue;
        }
        std::ranges::transform(revised, std::back_inserter(lines), write_target);
        for (const std::string_view piece : kind.pieces_of(line)) {
            if (!kind.read(line.slice(piece), split_clue(line.text).clue, ignored)) {
                lines.emplace_back(piece);
            }
        }
    }
    return lines;
}

std::string write_target(const Target& target) {
    if (target.riddle) {
        return target.clue;
    }
    return target.clue.empty() ? target.text : fmt::format("{} = {}", target.text, target.clue);
}

NumberList read_number_list(const Entry& find, Diagnostics& diagnostics) {
    NumberList list{find};
    const auto pieces = pieces_of(find);
    const bool is_spaced = std::ranges::any_of(pieces, is_likely_one_number, &Snippet::text);
    const auto wide = std::ranges::find_if(pieces, [&](const Snippet& piece) {
        return has_wide_cells(piece.text) && !(is_spaced && has_spaced_thousands(piece.text));
    });
    if (wide == pieces.end() || lists_amounts(find, Alphabet::numbers)) {
        report_doubtful_marks(find, diagnostics);
        for (Snippet& line : list.find.lines) {
            join_thousands(line, is_spaced, diagnostics);
        }
        return list;
    }
    list.alphabet = Alphabet::numbers;
    const auto plain = std::ranges::find_if(pieces, [](const Snippet& piece) {
        return piece.text.size() > 1 && is_digits(piece.text);
    });
    if (plain != pieces.end()) {
        diagnostics.warn(wide->at,
                         "{} makes this a board of wide cells, on which {} is one cell: for a "
                         "digit to a cell, write every target with no minus and no spaces",
                         quote(wide->text), quote(plain->text));
    }
    return list;
}

} // namespace wonderland

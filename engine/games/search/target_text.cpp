#include "engine/games/search/target_text.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/clues.hpp"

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

/// The same for a line that may have a clue, which makes it one target.
std::vector<std::string_view> pieces_of(std::string_view line, Alphabet alphabet) {
    return line.find('=') != std::string_view::npos ? std::vector{split_clue(line, alphabet).target}
                                                    : split_targets(line, alphabet);
}

/// `3,75`, but not `63,36` or `0,7,1`. With a clue the line is one target, so any two groups are.
bool may_be_decimal(std::string_view target, bool has_clue) {
    const auto parts = split(target, ",");
    return parts.size() == 2 && std::ranges::all_of(parts, is_digits) &&
           (has_clue ? !without_thousands_marks(target)
                     : parts[0].size() == 1 && parts[1].size() == 2);
}

/// Why a line of numbers can't be read with certainty, if it can't.
std::optional<std::string> doubt_about(ClueSides line, Alphabet alphabet) {
    const auto [target, clue] = line;
    const bool is_one_number = alphabet == Alphabet::digits || is_sum(clue);
    if (is_one_number && may_be_decimal(target, !clue.empty())) {
        return fmt::format("{} could be a decimal, which a grid can't hold: write a whole number, "
                           "or a space after a comma that parts two targets",
                           quote(target));
    }
    if (alphabet == Alphabet::digits && clue.empty() && target.find(',') < 3 &&
        without_thousands_marks(target)) {
        return fmt::format(
            "{} could be one target or several: remove each comma, or put a space after it",
            quote(target));
    }
    if (!clue.empty() && clue.find_first_not_of("?_. ") == std::string_view::npos) {
        if (const auto answer = work_out(target); answer && alphabet == Alphabet::digits) {
            return fmt::format("this sum has no answer to hide: write {}",
                               quote(fmt::format("{} = {}", target, to_string(*answer))));
        }
    }
    return std::nullopt;
}

std::vector<Target> read_line(const Snippet& line, Alphabet alphabet, Diagnostics& diagnostics) {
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
            alphabet != Alphabet::letters ? doubt_about({written, clue}, alphabet) : std::nullopt) {
        diagnostics.error(line.at, "{}", *doubt);
        return {};
    }
    if (Diagnostics trial; has_clue && !read_target(line.slice(written), alphabet, trial) &&
                           read_target(line.slice(clue), alphabet, trial) && !is_sum(clue)) {
        diagnostics.error(line.at, "the target goes before its clue: write {}",
                          quote(fmt::format("{} = {}", clue, written)));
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
        if ((is_spaced && has_spaced_thousands(piece)) ||
            (!clue.empty() && without_thousands_marks(piece))) {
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
    if (wide == pieces.end()) {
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

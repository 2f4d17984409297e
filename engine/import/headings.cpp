#include "engine/import/headings.hpp"

#include "engine/base/language.hpp"
#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/grid/grid.hpp"
#include "engine/import/brackets.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

// Each is a set of words, with a space on both sides of every one.
constexpr std::string_view answer_words = " answer answers solution solutions solved key ";
constexpr std::string_view list_words =
    " find word words wordlist wordbank list bank target targets number numbers clues sequences "
    "series terms vocabulary keywords hidden look ";
constexpr std::string_view grid_words = " grid puzzle board matrix letters ";
constexpr std::string_view joining_words =
    " all are be below can clue following for found here hint in no of search the these this to "
    " you your ";
constexpr std::string_view place_words =
    " across and at backward backwards col column count diagonal direction down east end forward "
    "found from horizontal left line ne north nw once position right row se south start sw time "
    "times to twice up vertical west ";
constexpr std::string_view size_words =
    " x by size dimensions grid board puzzle rows cols columns width height and ";
constexpr std::string_view remark_words =
    " author by cols columns copyright count created date difficulty dimensions directions "
    "exported generated height http https id instructions level name note notes page rows score "
    "seed size source time version width year ";
/// The settings that mean something beside a written grid.
constexpr std::string_view our_keys =
    " title game format generator tip tutorial medals swap-around spot flash penalty secret ";
constexpr std::string_view direction_words =
    " up down left right up-left up-right down-left down-right all straight diagonal ";

constexpr std::size_t longest_heading = 200;

bool is_in(std::string_view set, std::string_view word) {
    return word.find(' ') == std::string_view::npos &&
           set.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

/// The runs of letters, in lower case.
std::vector<std::string> words_of(std::string_view text) {
    std::string letters;
    for (const char32_t character : code_points(text.substr(0, longest_heading))) {
        letters += is_letter(character) ? to_utf8(character) : " ";
    }
    letters = ascii_lower(letters);
    const auto words = split(letters, " ");
    return {words.begin(), words.end()};
}

bool has_any(std::span<const std::string> words, std::string_view set) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_in(set, word); });
}

/// A `#` also draws borders and holes, but then the line has more of them, and no words.
bool is_comment(std::string_view text) {
    const bool is_row = text.find('#', 1) != std::string_view::npos &&
                        (text.find(' ') == std::string_view::npos ||
                         std::ranges::all_of(split(text, " \t,;"), is_one_character));
    return (text.starts_with('#') && !is_row) || text.starts_with("//") ||
           (text.size() <= std::string_view("sep=;").size() &&
            ascii_lower(text).starts_with("sep="));
}

/// What stands before a colon, unless that is a target with its clue, a time or a row's label.
std::optional<std::string_view> name_of(std::string_view text) {
    const auto colon = text.find(':', 1);
    const std::string_view name = strip(text.substr(0, colon < text.size() ? colon : 0), U":*");
    const auto words = words_of(name);
    if (name.find('=') != std::string_view::npos || tally(name).letters < 2 ||
        words == std::vector<std::string>{"row"}) {
        return std::nullopt;
    }
    return name;
}

/// `5x6`, `Size: 5 by 6` or `5 rows, 6 columns`.
std::optional<Size> stated_size(std::string_view text) {
    if (text.size() > longest_heading || text.find('=') != std::string_view::npos ||
        (text.find(" x") < text.size() && text.find(" x ") > text.size())) {
        return std::nullopt;
    }
    const auto words = words_of(text);
    std::string digits(text);
    std::ranges::replace_if(digits, [](char c) { return !is_digit(c); }, ' ');
    const auto numbers = split(digits, " ");
    const bool is_pair = numbers.size() == 2 && (has_any(words, " x by rows width ") ||
                                                 text.find("×") != std::string_view::npos);
    const bool is_side = numbers.size() == 1 && has_any(words, " size ");
    if ((!is_pair && !is_side) ||
        !std::ranges::all_of(words, [](const auto& word) { return is_in(size_words, word); })) {
        return std::nullopt;
    }
    constexpr Range sides{1, limits::board_side};
    const auto rows = parse_within(numbers.front(), sides);
    const auto cols = parse_within(numbers.back(), sides);
    return rows && cols ? std::optional(Size{*rows, *cols}) : std::nullopt;
}

/// Which of our own keys a file has.
struct OwnKeys {
    bool grid = false;
    bool find = false;
};

Role role_of_key(std::string_view key, std::string_view value, OwnKeys own) {
    const Role role = role_of_name(key);
    if (own.grid && key != "grid" && key != "find") {
        // Beside `grid:`, only an answer key and a usual heading for `find:` are not settings.
        const auto usual = usual_heading(key.substr(0, key.find('(')));
        return usual == Role::answer_heading || (usual == Role::list_heading && !own.find)
                   ? *usual
                   : Role::setting;
    }
    if (is_setting(key, value)) {
        return Role::setting;
    }
    const auto words = words_of(key);
    const bool is_short_count =
        (value.size() == 1 || value.starts_with('(')) && key != "find" && key != "grid";
    if (role != Role::other_heading && !is_short_count) {
        return has_any(words, " count of length ") && is_digits(value) ? Role::comment : role;
    }
    // `moth: 2` is a target and its count if the grid holds it, and otherwise a caption.
    const bool is_list =
        value.find(", ") < 3 && tally(value).letters == 0 && is_digit(value.front());
    const bool is_counted = !value.empty() && is_place(value) && !is_list;
    const Role other = is_counted ? Role::content : role;
    return has_any(words, remark_words) ? Role::comment : other;
}

/// Adds a line that has a name and a colon, and then what follows them.
void add_named(SourceLine line, std::string_view name, OwnKeys own,
               std::vector<SourceLine>& lines) {
    const std::string_view text = line.text;
    std::string_view after = text.substr(text.find(':', 1) + 1);
    after.remove_prefix(text.starts_with("**") && after.starts_with("**") ? 2 : 0);
    SourceLine rest = split_fields(line.slice(after));
    line.key = ascii_lower(name);
    line.role = role_of_key(line.key, rest.text, own);
    if (line.role == Role::setting) {
        // Unless the value has a cell of its own, its commas and quotes are part of it.
        const bool has_own_cell = line.fields.size() > 1 && line.fields[0].text.ends_with(':');
        line.fields = {{has_own_cell ? rest : line.slice(strip(after))}};
    }
    lines.push_back(std::move(line));
    if (is_heading(lines.back().role) && rest.role != Role::blank) {
        lines.push_back(std::move(rest));
    }
}

/// The role of a line with no colon. A single plain word is left for later: it may be a target.
Role role_of_unnamed(std::string_view text) {
    const std::string_view bare =
        text.starts_with('[') && text.ends_with(']') ? strip(text, U"[]") : undecorated(text);
    if (const auto heading = bare != text ? usual_heading(bare) : std::nullopt) {
        return *heading;
    }
    // A credit, or word-search-generator's note of directions.
    const bool is_aside =
        std::ranges::any_of(std::array{"©", "www.", " can go "},
                            [&](const char* sign) { return text.find(sign) < text.find('='); });
    return is_comment(text) || is_aside ? Role::comment : Role::content;
}

} // namespace

std::vector<SourceLine> assign_roles(std::vector<SourceLine> lines) {
    const auto has = [&](std::string_view key) {
        return std::ranges::any_of(lines, [&](const SourceLine& line) {
            const std::string_view text = line.text;
            const auto colon = text.find(':');
            return colon != std::string_view::npos &&
                   ascii_lower(trim(text.substr(0, colon))) == key && !stated_size(text);
        });
    };
    const OwnKeys own{has("grid"), has("find")};
    // A spreadsheet may give the title's key a cell of its own, with no colon.
    if (!lines.empty() && lines[0].fields.size() == 2 &&
        is_in(" title medals ", ascii_lower(lines[0].fields[0].text))) {
        lines[0].key = ascii_lower(lines[0].fields[0].text);
        lines[0].fields.erase(lines[0].fields.begin());
        lines[0].role = Role::setting;
    }
    std::vector<SourceLine> assigned;
    for (SourceLine& line : lines) {
        const std::string text = line.text;
        if (line.role == Role::content && is_rule(text)) {
            line.role = Role::rule;
        } else if (line.role == Role::content && !is_comment(text) && stated_size(text)) {
            line.role = Role::size;
        } else if (line.role == Role::content) {
            if (const auto name = is_comment(text) ? std::nullopt : name_of(text)) {
                add_named(std::move(line), *name, own, assigned);
                continue;
            }
            line.role = role_of_unnamed(text);
        }
        assigned.push_back(std::move(line));
    }
    return assigned;
}

std::vector<SourceLine> read_lines(std::string_view text) {
    return assign_roles(unfold_brackets(split_records(text)));
}

bool is_rule(std::string_view text) {
    constexpr char32_t first_box_part = U'\u2500';
    constexpr char32_t last_box_part = U'\u257F';
    if (text.starts_with("```")) {
        return true;
    }
    while (!text.empty()) {
        const char32_t character = take_code_point(text);
        if (!is_space(character) && !is_dash(character) &&
            (character < first_box_part || character > last_box_part) &&
            std::u32string_view(U"=_+*~#:|/\\,;").find(character) == std::u32string_view::npos) {
            return false;
        }
    }
    return true;
}

bool is_setting(std::string_view key, std::string_view value) {
    const std::string lowered = ascii_lower(value);
    const auto words = split(lowered, " \t,;");
    // On a worksheet, "Directions:" is followed by a sentence.
    return is_in(our_keys, key) || (key == "language" && is_language(value)) ||
           (key == "directions" && !words.empty() &&
            std::ranges::all_of(words, [](auto word) { return is_in(direction_words, word); }));
}

bool is_place(std::string_view text) {
    const auto words = words_of(text);
    return text.size() <= longest_heading &&
           std::ranges::all_of(words,
                               [](const std::string& word) {
                                   return word.size() == 1 || is_in(place_words, word);
                               }) &&
           std::ranges::search_n(text, 3, true, {}, is_digit).empty();
}

bool is_remark(std::string_view text, Alphabet alphabet) {
    constexpr std::size_t words_of_a_sentence = 4;
    text = trim(text.substr(0, text.find('=')));
    const auto words = split(text, " \t");
    if (alphabet == Alphabet::letters) {
        return words.size() >= words_of_a_sentence && text.find_last_of(".!?") == text.size() - 1;
    }
    // Among numbers, a word is enough, unless it follows what looks like a target.
    const auto is_word = [](std::string_view word) {
        return tally(word).letters > 1 + tally(word).digits;
    };
    const auto first_word = std::ranges::find_if(words, is_word);
    return first_word != words.end() && std::none_of(words.begin(), first_word, [](auto word) {
               return tally(word).digits > 2;
           });
}

std::vector<int> counts_on(const SourceLine& line) {
    constexpr std::size_t most_counts = 3;
    if (const auto size = line.role != Role::comment ? stated_size(line.text) : std::nullopt) {
        return {size->rows, size->cols};
    }
    const auto words = split(std::string_view(line.text).substr(0, longest_heading), " \t,;");
    std::vector<int> counts;
    for (const std::string_view word : words) {
        const auto count = parse_within(word, {0, limits::targets});
        if (words.size() > most_counts || !count || std::to_string(*count) != word) {
            return {};
        }
        counts.push_back(*count);
    }
    return counts;
}

Role role_of_name(std::string_view name) {
    const auto words = words_of(name);
    const bool is_list = has_any(words, list_words);
    if (has_any(words, " answer answers solution solutions ") ||
        (has_any(words, answer_words) && !is_list)) {
        return has_any(words, " find ") ? Role::list_heading : Role::answer_heading;
    }
    // A word search is the puzzle, and words to search for are its list.
    const bool is_puzzle =
        has_any(words, " search grid ") && !has_any(words, " find for to in list ");
    if (is_list && !is_puzzle) {
        return Role::list_heading;
    }
    if (has_any(words, grid_words)) {
        return Role::grid_heading;
    }
    return has_any(words, " search ") && has_any(words, " for ") ? Role::list_heading
                                                                 : Role::other_heading;
}

std::optional<Role> usual_heading(std::string_view text) {
    const auto is_usual = [](const std::string& word) {
        return is_in(answer_words, word) || is_in(list_words, word) || is_in(grid_words, word) ||
               is_in(joining_words, word) || is_in(place_words, word) || word == "x" || word == "y";
    };
    constexpr int digits_of_a_count = 2;
    if (text.size() > longest_heading || text.find('=') != std::string_view::npos ||
        tally(text).digits > digits_of_a_count || !std::ranges::all_of(words_of(text), is_usual)) {
        return std::nullopt;
    }
    const Role role = role_of_name(text);
    return role == Role::other_heading ? std::nullopt : std::optional(role);
}

std::string_view undecorated(std::string_view text) {
    constexpr std::u32string_view marks = U"*#=-_~:─═—";
    const std::string_view bare = strip(text, marks);
    // Marks on one side only are part of the text, except for Markdown's.
    const bool is_framed = bare.data() != text.data() && !text.ends_with(bare);
    return is_framed || text.starts_with('#') ? bare : text;
}

} // namespace wonderland

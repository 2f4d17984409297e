#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/import/headings.hpp"
#include "engine/import/import.hpp"
#include "engine/import/list_items.hpp"
#include "engine/import/surroundings.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// With no grid to go by, `26 63 78` is one target and `4009 0078` is two.
Alphabet alphabet_of(std::span<const SourceLine> lines) {
    int lead = 0;
    bool has_short_cells = false;
    bool has_long_numbers = false;
    for (const SourceLine& line : lines) {
        for (const Field& field : line.fields) {
            const auto words = split(target_of(field.snippet.text), " ");
            for (const std::string_view word : words) {
                lead += tally(word).letters > tally(word).digits ? 1 : 0;
                has_short_cells = has_short_cells ||
                                  (words.size() > 1 && word.size() == 2 && parse_integer(word));
                has_long_numbers = has_long_numbers || (word.size() > 2 && is_digits(word));
            }
        }
        // One number outweighs a heading of several words, but numbering counts for nothing.
        const Tally counts = tally(target_of(line.whole.text));
        lead -= counts.digits > counts.letters ? count_of(lines) + counts.digits : 0;
    }
    if (lead > 0) {
        return Alphabet::letters;
    }
    return has_short_cells && !has_long_numbers ? Alphabet::numbers : Alphabet::digits;
}

} // namespace

std::vector<std::string> split_pasted_list(std::string_view text) {
    if (Diagnostics ignored; !check_level_extent(text, ignored)) {
        return {};
    }
    std::vector<SourceLine> lines;
    for (SourceLine& line : assign_roles(read_source_lines(text))) {
        if (line.role == Role::answer_heading && !lines.empty()) {
            break;
        }
        const bool is_heading =
            lines.empty() && usual_heading(line.whole.text) == Role::list_heading;
        if (line.role == Role::content && !is_heading) {
            lines.push_back(std::move(line));
        }
    }
    const Alphabet alphabet = alphabet_of(lines);
    std::erase_if(lines, [&](const SourceLine& line) {
        return line.fields.size() == 1 && is_remark(line.whole.text, alphabet);
    });
    std::vector<std::string> items;
    const auto by_line = split_items(lines, alphabet);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // This stays whole, for the level's reader to ask what was meant.
        if (const std::string& whole = lines[index].whole.text;
            has_thousands(whole) && whole.find(',') < 3) {
            items.push_back(whole);
        } else {
            std::ranges::transform(by_line[index], std::back_inserter(items), &Snippet::text);
        }
    }
    // Three words or more are no list of one phrase.
    if (items.size() == 1 && alphabet == Alphabet::letters && target_of(items[0]) == items[0]) {
        const auto words = split(items[0], " ");
        if (words.size() > 2 && !std::ranges::all_of(words, is_one_character)) {
            return {words.begin(), words.end()};
        }
    }
    return items;
}

} // namespace wonderland

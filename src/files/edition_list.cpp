#include "files/edition_list.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/run/act_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr Range numbers_allowed{1, 999};
constexpr int tags_per_line = 10;

std::optional<ListedEdition> read_heading(std::string_view text, int line) {
    const auto [word, rest] = cut_word({std::string(text)});
    const auto [digits, of] = cut_word(rest);
    const auto* name = std::ranges::find(Category::kind_names, word.text);
    const auto number = parse_integer(digits.text).value_or(0);
    if (name == Category::kind_names.end() || !numbers_allowed.contains(number)) {
        return std::nullopt;
    }
    return ListedEdition{.kind = static_cast<Category::Kind>(name - Category::kind_names.begin()),
                         .number = static_cast<int>(number),
                         .of = std::string(trim(of.text)),
                         .line = line};
}

} // namespace

std::string level_tag(std::string_view content_id) {
    return category_tag(content_id);
}

std::vector<ListedEdition> read_edition_list(std::string_view text, Diagnostics& diagnostics) {
    std::vector<ListedEdition> editions;
    bool is_open = false;
    int line = 0;
    for (const std::string_view whole : split_lines(text)) {
        ++line;
        const std::string_view words = trim(whole.substr(0, whole.find('#')));
        if (words.empty()) {
            continue;
        }
        if (const bool is_indented = !whole.starts_with(words); is_indented && is_open) {
            const auto tags = split(words, " \t");
            editions.back().levels.insert(editions.back().levels.end(), tags.begin(), tags.end());
            continue;
        }
        auto heading = read_heading(words, line);
        is_open = heading.has_value();
        if (heading) {
            editions.push_back(std::move(*heading));
        } else {
            diagnostics.error({line, 1},
                              "an edition starts with 'tour NUMBER', 'game NUMBER ID' or "
                              "'pack NUMBER FOLDER', and its levels are indented below");
        }
    }
    return editions;
}

std::string write_edition(const ListedEdition& edition) {
    std::string text =
        fmt::format("{} {}{}{}", Category::kind_names[static_cast<std::size_t>(edition.kind)],
                    edition.number, edition.of.empty() ? "" : " ", edition.of);
    for (int index = 0; index < count_of(edition.levels); ++index) {
        text += (index % tags_per_line == 0 ? "\n  " : " ") + edition.levels[index];
    }
    return text + "\n";
}

} // namespace wonderland

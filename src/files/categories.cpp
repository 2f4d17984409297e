#include "files/categories.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/run/act_text.hpp"
#include "files/text_file.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = Category::Kind;
using Tags = std::vector<std::string>;
using LevelsByTag = std::map<std::string, const Level*>;

constexpr Range numbers_allowed{1, 999};
constexpr int tags_per_line = 10;

std::optional<ListedEdition> read_heading(std::string_view text, int line) {
    const auto [word, rest] = cut_word({std::string(text)});
    const auto [digits, of] = cut_word(rest);
    const auto name = std::ranges::find(Category::kind_names, word.text);
    const auto number = parse_integer(digits.text).value_or(0);
    if (name == Category::kind_names.end() || !numbers_allowed.contains(number)) {
        return std::nullopt;
    }
    return ListedEdition{.kind = static_cast<Category::Kind>(name - Category::kind_names.begin()),
                         .number = static_cast<int>(number),
                         .of = std::string(trim(of.text)),
                         .line = line};
}

/// An edition whose heading is wrong is reported and left out.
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

/// The pack's folder from `shipped` down. Empty if it isn't under it.
std::string folder_within(const PackListing& pack, const fs::path& shipped) {
    const auto folder = pack.levels.front().path.parent_path().lexically_relative(shipped);
    return folder.empty() || *folder.begin() == ".." ? "" : folder.generic_string();
}

/// Those of the pack's levels that can be run, which it adds to `levels`.
Tags timed_levels(const PackListing& pack, LevelsByTag& levels) {
    Tags tags;
    for (const Listing& listing : pack.levels) {
        if (listing.level && listing.level->puzzle->is_timed()) {
            levels.emplace(tags.emplace_back(category_tag(listing.content_id)), &*listing.level);
        }
    }
    return tags;
}

/// The game's first level, and those a third and two thirds of the way through.
void add_tour_levels(Tags& tour, const Tags& game) {
    const int stops = std::min(count_of(game), 3);
    for (int stop = 0; stop < stops; ++stop) {
        tour.push_back(game[stop * count_of(game) / stops]);
    }
}

/// Every series that the shipped levels make, with no editions yet.
std::vector<EditionSeries> find_series(const Catalog& catalog, const fs::path& shipped,
                                       LevelsByTag& levels) {
    std::vector<EditionSeries> all{{.title = "Grand Tour", .next = {.kind = Kind::tour}}};
    for (const Game* game : all_games()) {
        const std::size_t whole = all.size();
        all.push_back({.title = "All levels",
                       .game = game,
                       .next = {.kind = Kind::game, .of = std::string(game->id)}});
        for (const PackListing* pack : catalog.packs_of(*game)) {
            if (const std::string folder = folder_within(*pack, shipped); !folder.empty()) {
                const Tags tags = timed_levels(*pack, levels);
                std::ranges::copy(tags, std::back_inserter(all[whole].next.levels));
                all.push_back({.title = pack->info.title,
                               .game = game,
                               .pack = pack,
                               .next = {.kind = Kind::pack, .of = folder, .levels = tags}});
            }
        }
        add_tour_levels(all.front().next.levels, all[whole].next.levels);
    }
    std::erase_if(all, [](const EditionSeries& series) { return series.next.levels.empty(); });
    return all;
}

Result<void> add_edition(EditionSeries& series, const ListedEdition& listed,
                         const LevelsByTag& levels) {
    if (listed.number != series.next.number) {
        return failure("the {} belongs here", edition_name(series.next.number));
    }
    ++series.next.number;
    series.has_changed = series.has_changed && listed.levels != series.next.levels;
    std::vector<Level> course;
    for (const std::string& tag : listed.levels) {
        const auto found = levels.find(tag);
        if (found == levels.end() ||
            (series.game != nullptr && found->second->game != series.game)) {
            return failure("level {} of this edition, {}, was edited or removed: put it back, and "
                           "make the change in a new level",
                           course.size() + 1, quote(tag));
        }
        course.push_back(*found->second);
    }
    if (course.empty()) {
        return failure("this edition has no levels: indent their tags below it");
    }
    series.editions.insert(
        series.editions.begin(),
        Category(listed.kind, series.title, std::move(course)).as_edition(listed.number));
    return {};
}

} // namespace

std::string write_edition(const ListedEdition& edition) {
    std::string text =
        fmt::format("{} {}{}{}", Category::kind_names[static_cast<std::size_t>(edition.kind)],
                    edition.number, edition.of.empty() ? "" : " ", edition.of);
    for (int index = 0; index < count_of(edition.levels); ++index) {
        text += (index % tags_per_line == 0 ? "\n  " : " ") + edition.levels[index];
    }
    return text + "\n";
}

ShippedSeries load_series(const Catalog& catalog, const fs::path& shipped) {
    LevelsByTag levels;
    std::vector<EditionSeries> all = find_series(catalog, shipped, levels);
    SourceFile list = read_source(shipped / "editions.list");
    for (const ListedEdition& listed : read_edition_list(list.source, list.diagnostics)) {
        const auto series = std::ranges::find_if(all, [&](const EditionSeries& candidate) {
            return candidate.next.kind == listed.kind && candidate.next.of == listed.of;
        });
        if (series == all.end()) {
            list.diagnostics.error({listed.line, 1},
                                   "no shipped game or pack with timed levels is {}",
                                   quote(listed.of));
        } else if (const auto added = add_edition(*series, listed, levels); !added) {
            list.diagnostics.error({listed.line, 1}, "{}", added.error());
        }
    }
    return {std::move(all), list.report()};
}

std::vector<Category> list_categories(const Catalog& catalog, const fs::path& shipped) {
    const std::vector<EditionSeries> all = load_series(catalog, shipped).all;
    std::vector<Category> categories;
    // Says whether there were any.
    const auto add_editions = [&](const Game* game, const PackListing* pack) {
        const auto series = std::ranges::find_if(all, [&](const EditionSeries& candidate) {
            return candidate.game == game && candidate.pack == pack;
        });
        if (series == all.end()) {
            return false;
        }
        categories.insert(categories.end(), series->editions.begin(), series->editions.end());
        return !series->editions.empty();
    };
    add_editions(nullptr, nullptr);
    for (const Game* game : all_games()) {
        add_editions(game, nullptr);
        for (const PackListing* listed : catalog.packs_of(*game)) {
            // Its editions take the place of the pack as it stands.
            const int replaced = add_editions(game, listed) ? 1 : 0;
            categories.insert(categories.end(), listed->categories.begin() + replaced,
                              listed->categories.end());
        }
    }
    return categories;
}

} // namespace wonderland

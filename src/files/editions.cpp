#include "files/editions.hpp"

#include "engine/games/registry.hpp"
#include "files/text_file.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = Category::Kind;
using Tags = std::vector<std::string>;
using LevelsByTag = std::map<std::string, const Level*>;

/// The shelf's folder from `shipped` down. Empty if it isn't under it.
std::string folder_within(const Shelf& shelf, const fs::path& shipped) {
    const auto folder = shelf.levels.front().path.parent_path().lexically_relative(shipped);
    return folder.empty() || *folder.begin() == ".." ? "" : folder.generic_string();
}

/// Those of the shelf's levels that can be run, which it adds to `levels`.
Tags timed_levels(const Shelf& shelf, LevelsByTag& levels) {
    Tags tags;
    for (const Listing& listing : shelf.levels) {
        if (listing.level && listing.level->puzzle->is_timed()) {
            levels.emplace(tags.emplace_back(level_tag(listing.content_id)), &*listing.level);
        }
    }
    return tags;
}

/// The game's first level, and those a third and two thirds of the way through.
void add_tour_stops(Tags& tour, const Tags& game) {
    const int stops = std::min(count_of(game), 3);
    for (int stop = 0; stop < stops; ++stop) {
        tour.push_back(game[stop * count_of(game) / stops]);
    }
}

/// Every series that the shipped levels make, with no editions yet.
std::vector<EditionSeries> survey(const Catalog& catalog, const fs::path& shipped,
                                  LevelsByTag& levels) {
    std::vector<EditionSeries> all{{.title = "Grand Tour", .next = {.kind = Kind::tour}}};
    for (const Game* game : all_games()) {
        const std::size_t whole = all.size();
        all.push_back({.title = "All levels",
                       .game = game,
                       .next = {.kind = Kind::game, .of = std::string(game->id)}});
        for (const Shelf* shelf : catalog.shelves_of(*game)) {
            if (const std::string folder = folder_within(*shelf, shipped); !folder.empty()) {
                const Tags tags = timed_levels(*shelf, levels);
                std::ranges::copy(tags, std::back_inserter(all[whole].next.levels));
                all.push_back({.title = shelf->info.title,
                               .game = game,
                               .pack = shelf,
                               .next = {.kind = Kind::pack, .of = folder, .levels = tags}});
            }
        }
        add_tour_stops(all.front().next.levels, all[whole].next.levels);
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

ShippedSeries load_series(const Catalog& catalog, const fs::path& shipped) {
    LevelsByTag levels;
    std::vector<EditionSeries> all = survey(catalog, shipped, levels);
    const fs::path path = shipped / edition_list_name;
    const auto text = read_text_file(path);
    const std::string source = text.value_or("");
    Diagnostics diagnostics;
    if (!text) {
        diagnostics.error({}, "{}", text.error());
    }
    for (const ListedEdition& listed : read_edition_list(source, diagnostics)) {
        const auto series = std::ranges::find_if(all, [&](const EditionSeries& candidate) {
            return candidate.next.kind == listed.kind && candidate.next.of == listed.of;
        });
        if (series == all.end()) {
            diagnostics.error({listed.line, 1}, "no shipped game or pack with timed levels is {}",
                              quote(listed.of));
        } else if (const auto added = add_edition(*series, listed, levels); !added) {
            diagnostics.error({listed.line, 1}, "{}", added.error());
        }
    }
    return {std::move(all), render(diagnostics, path.string(), source)};
}

} // namespace wonderland

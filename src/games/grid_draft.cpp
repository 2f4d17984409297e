#include "games/grid_draft.hpp"

#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/level/rewrite.hpp"
#include "platform/entropy.hpp"

namespace wonderland {

void GridDraft::refresh() {
    if (std::exchange(revision_, edited_.revision()) == edited_.revision()) {
        return;
    }
    text_ = edited_.text();
    read_grids();
    if (const auto& level = edited_.level(); level && grids_.empty()) {
        text_ = with_puzzle(text_, *level->puzzle, recipe_keys());
        read_grids();
    }
    read_page();
}

void GridDraft::read_grids() {
    const bool has_own_key = description_.stack_key != "grid";
    grids_ = grids_in(text_, description_.stack_key, description_.blank, description_.stack);
    if (has_own_key) {
        const auto single = grids_in(text_, "grid", description_.blank);
        grids_.insert(grids_.begin(), single.begin(), single.end());
    }
}

void GridDraft::turn_to(int page) {
    page_ = page;
    resized_revision_ = 0;
    read_page();
}

void GridDraft::read_page() {
    page_ = std::clamp(page_, 0, std::max(count() - 1, 0));
    faults_.clear();
    if (grids_.empty()) {
        return;
    }
    marks_ =
        description_.marks != nullptr ? description_.marks(text_, cells().size()) : GridMarks{};
    if (const auto& number = description_.number) {
        number_ = parse_within(value_of(text_, number->key), number->range);
    }
    for (const Diagnostic& problem : edited_.diagnostics().list()) {
        for (const Cell cell : cells().cells()) {
            if (problem.severity == Severity::error && grids_[page_].places[cell] == problem.at) {
                faults_.push_back(cell);
            }
        }
    }
}

std::vector<std::string_view> GridDraft::recipe_keys() const {
    std::vector<std::string_view> keys = description_.recipe_keys;
    keys.insert(keys.end(), {"seed", "size", "difficulty", "generator"});
    return keys;
}

void GridDraft::commit(std::string_view text, std::string_view gesture) {
    if (text != text_) {
        edited_.change(without_keys(text, description_.outdated_keys), gesture);
        refresh();
    }
}

Result<void> GridDraft::write(const GridTool& tool, Cell cell, std::string_view entry) {
    TextCells changed = cells();
    changed[cell] = entry;
    return (tool.write != nullptr ? tool.write(text_, grids_[page_], cell, entry)
                                  : with_cells(text_, grids_[page_], changed))
        .map([&](const std::string& text) { commit(text, "cells"); });
}

Result<void> GridDraft::link(const GridTool& tool, Cell from, Cell to) {
    return tool.link(text_, cells().size(), from, to).map([&](const std::string& text) {
        commit(text, "stroke");
    });
}

void GridDraft::resize(Size size) {
    if (resized_revision_ != revision_) {
        unresized_ = text_;
    }
    text_ = unresized_;
    read_grids();
    std::string text =
        with_cells(text_, grids_[page_],
                   resized(cells(), size, description_.blank, description_.grows_at_top));
    if (size != cells().size()) {
        text = with_setting(text, "size", "");
        text = without_keys(description_.fit_to != nullptr ? description_.fit_to(text, size) : text,
                            description_.outdated_keys);
    }
    edited_.change(text);
    revision_ = 0;
    refresh();
    resized_revision_ = revision_;
}

void GridDraft::clear() {
    commit(with_cells(text_, grids_[page_],
                      TextCells(cells().size(), std::string(description_.blank))));
}

void GridDraft::set_number(int number) {
    commit(with_setting(text_, description_.number->key, std::to_string(number)));
}

void GridDraft::commit_count(std::string_view text, int new_count) {
    const std::string_view key = description_.count_key;
    commit(value_of(text, key) == std::to_string(count())
               ? with_setting(text, key, std::to_string(new_count))
               : text);
}

void GridDraft::repeat_grid() {
    const std::string_view key = description_.stack_key;
    if (page_ == 0 && key != "grid" && !lines_of(text_, "grid").empty()) {
        // That key holds only one, so the copy goes among the others.
        auto lines = lines_of(text_, key);
        const auto rows =
            map_to_vector(cells().to_rows(), [](const auto& row) { return join(row, " "); });
        lines.push_back(join(rows, " / "));
        commit_count(with_block(text_, key, lines), count() + 1);
        turn_to(count() - 1);
    } else {
        commit_count(with_grid_repeated(text_, grids_[page_]), count() + 1);
        turn_to(page_ + 1);
    }
}

void GridDraft::remove_grid() {
    std::string text = without_grid(text_, grids_[page_]);
    for (const std::string_view key : {std::string_view("grid"), description_.stack_key}) {
        text = lines_of(text, key).empty() ? with_setting(text, key, "") : text;
    }
    commit_count(text, count() - 1);
}

Result<void> GridDraft::deal(const Order& order) {
    const auto& [difficulty, settings, resets_presets, keeps_kind] = order;
    std::vector<std::string_view> stale = recipe_keys();
    stale.insert(stale.end(), {"grid", description_.stack_key});
    for (const auto* keys : {&description_.board_keys, &description_.outdated_keys}) {
        stale.insert(stale.end(), keys->begin(), keys->end());
    }
    if (resets_presets) {
        stale.insert(stale.end(), description_.preset_keys.begin(), description_.preset_keys.end());
    }
    const std::string text = with_setting(edited_.text(), "game", edited_.game()->id);
    std::string request = without_keys(text, stale);
    if (keeps_kind && description_.kind_of != nullptr) {
        request = with_settings(request, description_.kind_of(text_, count()));
    }
    request = with_settings(request, fmt::format("generator: 2\ndifficulty: {}\nseed: {}\n",
                                                 name_of(difficulty), fresh_seed()));
    request = with_settings(request, settings);

    Diagnostics diagnostics;
    std::optional<Level> level;
    if (count() > 0 && value_of(request, "size").empty()) {
        const std::string size = fmt::format("{}x{}", cells().rows(), cells().cols());
        level = read_level(with_setting(request, "size", size), diagnostics, Strictness::playable);
    }
    if (!level) { // The kind that was chosen may have no board of that size.
        diagnostics = {};
        level = read_level(request, diagnostics, Strictness::playable);
    }
    if (!level) {
        return failure("Can't make a board: {}", diagnostics.first_error().message);
    }
    edited_.change(with_puzzle(text, *level->puzzle, stale));
    refresh();
    if (const Difficulty rated = level->puzzle->rating().difficulty;
        level->puzzle->is_timed() && rated != difficulty) {
        return failure("No {} board of this size and kind was found, so this one is {}.",
                       name_of(difficulty), name_of(rated));
    }
    return {};
}

} // namespace wonderland

#pragma once

#include "games/grid_description.hpp"

namespace wonderland {

/// The grids of a level that is being edited, and every change that the grid editor makes to them.
/// A board that the level only generates is written out by its first change.
class GridDraft {
public:
    GridDraft(EditedLevel& edited, const GridDescription& description)
        : edited_(edited), description_(description) {}

    /// Reads the level again if it has changed. Every change below does so too.
    void refresh();

    [[nodiscard]] int count() const { return count_of(grids_); }
    [[nodiscard]] int page() const { return page_; }
    void turn_to(int page);

    // These need a `count` above 0, and are about the grid of the `page`.

    [[nodiscard]] const TextCells& cells() const { return grids_[page_].cells; }
    [[nodiscard]] const GridMarks& marks() const { return marks_; }
    /// Those that `check` finds an error at.
    [[nodiscard]] const std::vector<Cell>& faults() const { return faults_; }
    /// The description's number, if the level has it.
    [[nodiscard]] std::optional<int> number() const { return number_; }

    Result<void> write(const GridTool& tool, Cell cell, std::string_view entry);
    Result<void> link(const GridTool& tool, Cell from, Cell to);
    void resize(Size size);
    void clear();
    void set_number(int number);
    void repeat_grid();
    void remove_grid();

    struct Order {
        Difficulty difficulty = Difficulty::medium;
        std::string settings;
        bool resets_presets = false;
        bool keeps_kind = true;
    };
    /// Deals a board of the same kind and size, but for what the order changes.
    Result<void> deal(const Order& order);

private:
    void read_grids();
    void read_page();
    [[nodiscard]] std::vector<std::string_view> recipe_keys() const;
    void commit(std::string_view text, std::string_view gesture = {});
    void commit_count(std::string_view text, int new_count);

    EditedLevel& edited_;
    const GridDescription& description_;
    int revision_ = 0;
    std::string text_; ///< The level, with its board written out.
    std::vector<TextGrid> grids_;
    int page_ = 0;
    GridMarks marks_;
    std::vector<Cell> faults_;
    std::optional<int> number_;

    /// The text before the latest run of resizings, so that cells that one cuts the next restores.
    std::string unresized_;
    int resized_revision_ = 0;
};

} // namespace wonderland

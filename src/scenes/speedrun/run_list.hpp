#pragma once

#include "scenes/menus/overlays.hpp"
#include "scenes/menus/pager.hpp"
#include "scenes/speedrun/runner.hpp"

namespace wonderland {

/// The player's own attempts at a category, each to watch or to delete.
class RunList final : public Overlay {
public:
    RunList(Runner runner, Category category);

    [[nodiscard]] std::string_view name() const override {
        return doomed_ ? "Delete this run?" : "Your runs";
    }
    Transition fill(Form& form, Instant now) override;

private:
    void read();
    void turn(int pages);
    Transition fill_row(Form& form, int row);
    void fill_question(Form& form);

    Runner runner_;
    Category category_;
    std::vector<Attempt> attempts_;
    int order_ = 0;
    Pager pager_;
    std::vector<std::string> labels_; ///< Of the page on show.
    std::optional<int> doomed_;       ///< The row that is being asked about.
    std::string complaint_;
};

} // namespace wonderland

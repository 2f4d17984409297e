#pragma once

#include "scenes/player_data.hpp"
#include "scenes/scene.hpp"
#include "ui/widgets/pager.hpp"

namespace wonderland {

/// The player's own attempts at a category, each to watch or to delete.
class RunList final : public Overlay {
public:
    RunList(PlayerData player, Category category);

    [[nodiscard]] std::string_view name() const override {
        return doomed_ ? "Delete this run?" : "Your runs";
    }
    Transition fill(Form& form, Instant now) override;

private:
    void read();
    void remove(AttemptId attempt);
    void turn(int pages);
    Transition fill_row(Form& form, int row, Instant now);
    void fill_question(Form& form, Instant now);

    PlayerData player_;
    Category category_;
    std::vector<Attempt> attempts_;
    int order_ = 0;
    Pager pager_;
    std::vector<std::string> labels_; ///< Of the page on show.
    std::optional<int> doomed_;       ///< The row that is being asked about.
    Instant asked_at_;
    std::string complaint_;
};

} // namespace wonderland

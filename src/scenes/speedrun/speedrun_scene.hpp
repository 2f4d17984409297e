#pragma once

#include "scenes/scene.hpp"
#include "scenes/speedrun/category_picker.hpp"
#include "scenes/speedrun/record_board.hpp"

namespace wonderland {

/// The starting line: a category and its options on the left, its records on the right.
class SpeedrunScene final : public Scene {
public:
    /// `latest` is the id of the category last run, which the picker follows.
    SpeedrunScene(PlayerData player, std::vector<Category> installed, const std::string& latest);

    [[nodiscard]] std::string_view name() const override { return "Speedrun"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override {
        return input.is(Action::back) ? pop() : Transition{};
    }
    Transition fill(Form& form, Instant now) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    void read_records();
    void fill_options(Form& form);
    Transition fill_sharing(Form& form);
    Transition start();
    Transition watch();
    Transition run_code();
    [[nodiscard]] Result<Rival> rival() const;
    void tell(const Result<std::string>& news) { news_ = news; }

    PlayerData player_;
    const std::string& latest_;
    std::string followed_;
    CategoryPicker picker_;
    Category category_;
    RecordBoard board_;

    int compare_ = 0;
    /// The runner's best, then each of the standings, then none.
    int ghost_ = 0;
    /// A whole run, then practice from each level.
    int start_ = 0;
    int ranking_ = 0;
    std::string code_;
    Result<std::string> news_;

    std::string subtitle_;
    Rect panel_;
    Rect heading_;
    Rect records_;
    Rect news_box_;
};

} // namespace wonderland

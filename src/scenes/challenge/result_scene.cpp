#include "files/file_name.hpp"
#include "platform/clipboard.hpp"
#include "platform/exchange.hpp"
#include "scenes/challenge/challenge_scene.hpp"
#include "scenes/challenge/scenes.hpp"
#include "scenes/overlay.hpp"

#include <algorithm>

namespace wonderland {
namespace {

class ChallengeEnd final : public ChallengeScene {
public:
    ChallengeEnd(std::shared_ptr<ChallengeVisit> opened, std::filesystem::path folder)
        : ChallengeScene(std::move(opened)), folder_(std::move(folder)) {
        show(visit().result());
    }

    [[nodiscard]] std::string_view name() const override { return "Your result"; }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(heading_);
        form.text("Now send in your result.");
        if (form.button("Copy my result", Emphasis::primary)) {
            news_ = copy_link();
        }
        if (form.button("Save it as a file")) {
            news_ = save_file();
        }
        if (!news_ || !news_->empty()) {
            form.note(news_ ? *news_ : news_.error(), news_ ? Tone::good : Tone::bad);
        }
        note_trouble(form);
        form.row({1, 1});
        if (form.button("Try again")) {
            visit().try_again();
            return open_level();
        }
        if (form.button("Next player")) {
            return step_aside();
        }
        form.rule();
        fill_attempts(form);
        for (const std::string& line : lines_) {
            form.note(line, Tone::plain);
        }
        return {};
    }

private:
    void show(const ChallengeResult& result) {
        attempt_ = result.attempt;
        text_ = write_result(result);
        file_.clear();
        news_ = "";
        lines_.clear();
        Millis total{0};
        int cleared = 0;
        for (const Playthrough& play : result.plays) {
            lines_.push_back(fmt::format("Level {}: {}", lines_.size() + 1, outcome_of(play)));
            total += time_spent(play);
            cleared += play.finish().value_or(Finish{}).cleared ? 1 : 0;
        }
        if (challenge().is_timed && cleared > 1 && cleared == count_of(challenge().levels)) {
            lines_.insert(lines_.begin(),
                          fmt::format("All {} in {}", cleared, in_whole_seconds(total)));
        }
    }

    void fill_attempts(Form& form) {
        const int latest = visit().result().attempt;
        const int step = latest > 1 ? form.stepper("Attempt", std::to_string(attempt_)) : 0;
        const int wanted = std::clamp(attempt_ + step, 1, latest);
        if (wanted == attempt_) {
            return;
        }
        if (wanted == latest) {
            show(visit().result());
        } else if (const auto earlier = visit().result_of(wanted)) {
            show(*earlier);
        } else {
            news_ = failure("Attempt {} is lost: {}", wanted, earlier.error());
        }
    }

    [[nodiscard]] Result<std::string> copy_link() const {
        const auto link = write_link({Shared::Kind::result, text_}, site_address());
        if (!link || !copy_to_clipboard(*link)) {
            return failure("It can't be copied. Save it as a file.");
        }
        return "Copied. Paste it into a message to whoever set this.";
    }

    /// The name comes first, since a long title is cut.
    Result<std::string> save_file() {
        if (file_.empty()) {
            file_ =
                unused_path(folder_,
                            fmt::format("{} {}{}", visit().result().player, challenge().title,
                                        attempt_ > 1 ? fmt::format(" attempt {}", attempt_) : ""),
                            result_extension);
        }
        return write_file_atomically(file_, text_).map([&] { return deliver_saved_file(file_); });
    }

    std::filesystem::path folder_;
    std::string heading_ = fmt::format("Well played, {}!", visit().result().player);
    // Of the attempt on show.
    int attempt_ = 1;
    std::string text_;
    std::filesystem::path file_;
    std::vector<std::string> lines_;
    Result<std::string> news_;
};

} // namespace

ScenePtr challenge_result_scene(std::shared_ptr<ChallengeVisit> visit,
                                std::filesystem::path folder) {
    return std::make_unique<ChallengeEnd>(std::move(visit), std::move(folder));
}

} // namespace wonderland

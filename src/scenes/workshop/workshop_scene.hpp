#pragma once

#include "files/drafts.hpp"
#include "files/file_watch.hpp"
#include "games/bound_text.hpp"
#include "games/game_editor.hpp"
#include "scenes/scene.hpp"
#include "scenes/workshop/report.hpp"

namespace wonderland {

/// Edits one level of any game: the game's own editor on the left, tabs on the right, and what
/// `check` would say below.
class WorkshopScene final : public Scene {
public:
    WorkshopScene(const Drafts& drafts, Work work);
    WorkshopScene(const WorkshopScene&) = delete;
    WorkshopScene& operator=(const WorkshopScene&) = delete;
    ~WorkshopScene() override;

    [[nodiscard]] std::string_view name() const override {
        return is_unsaved() ? "Workshop (unsaved)" : "Workshop";
    }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] Typing typing() const override {
        return panel_has_keyboard_ || leaving_ ? Typing::nothing : Typing::text;
    }

private:
    Transition command(const Input& input);
    Transition test_play();
    Transition print();
    bool save();
    Transition fill_leaving(Form& form);
    void fill_level(Form& form);
    void review();
    void keep_unsaved();
    void reload();
    void tell(std::string words, Tone tone);
    void complain(const Result<void>& result);
    [[nodiscard]] bool has_news() const { return news_revision_ == edited_.revision(); }
    [[nodiscard]] bool is_unsaved() const {
        return edited_.text() != work_.text || !work_.rescue.empty();
    }

    const Drafts& drafts_;
    /// Its text is as it was opened or last saved.
    Work work_;

    EditedLevel edited_;
    FileWatch watch_;
    int kept_revision_;
    Instant kept_at_;

    const Game* editor_game_ = nullptr;
    std::unique_ptr<GameEditor> editor_;
    bool panel_has_keyboard_ = true;
    bool leaving_ = false;
    bool can_print_ = true;
    std::vector<std::string_view> tabs_;
    int tab_ = 0;
    BoundText title_;
    BoundText tip_;
    BoundText medals_;
    BoundText source_;

    /// The outcome of the last command, which stands until the text changes.
    ReportRow news_;
    int news_revision_ = 0;

    int reviewed_revision_ = 0;
    std::vector<ReportRow> report_rows_;
    std::optional<Medals> estimate_; ///< Of a timed level's medals.

    Rect heading_;
    Rect advice_;
    Rect report_;
    Rect panel_;
};

} // namespace wonderland

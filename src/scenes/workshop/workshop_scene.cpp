#include "engine/format/text_edit.hpp"
#include "files/drafts.hpp"
#include "files/file_watch.hpp"
#include "files/text_file.hpp"
#include "games/bound_text.hpp"
#include "games/game_editor.hpp"
#include "games/registry.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/shares.hpp"
#include "scenes/workshop/level_tab.hpp"
#include "scenes/workshop/report.hpp"
#include "scenes/workshop/scenes.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

constexpr float panel_width = 470;
constexpr float panel_share = 0.46F;
constexpr float report_height = 96;
constexpr Millis keep_interval{500};
/// They follow those of the game's editor.
constexpr std::array<std::string_view, 2> shared_tabs{"Level", "Text"};

class WorkshopScene final : public Scene {
public:
    WorkshopScene(const Drafts& drafts, Work work)
        : drafts_(drafts), work_(std::move(work)), edited_(work_.text), watch_(work_.file),
          kept_revision_(edited_.revision()), level_tab_(drafts, work_.file) {}

    WorkshopScene(const WorkshopScene&) = delete;
    WorkshopScene& operator=(const WorkshopScene&) = delete;

    ~WorkshopScene() override {
        try {
            keep_unsaved();               // The window is closing.
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): all but the last moment
                                          // is kept already.
        }
    }

    [[nodiscard]] std::string_view name() const override {
        return is_unsaved() ? "Workshop (unsaved)" : "Workshop";
    }
    [[nodiscard]] bool takes_paste() const override { return true; }

    void arrange(const Viewport& viewport) override {
        const Game* game = edited_.game();
        const auto editor_of = [](const Game* of) {
            return of != nullptr ? attraction_of(*of).make_editor : make_preview;
        };
        if (!editor_ || editor_of(game) != editor_of(editor_game_)) {
            const bool was_on_text = editor_ != nullptr;
            editor_ = editor_of(game)(edited_);
            tabs_ = editor_->tabs();
            tabs_.insert(tabs_.end(), shared_tabs.begin(), shared_tabs.end());
            tab_ = was_on_text || editor_->tabs().empty() ? count_of(tabs_) - 1 : 0;
        }
        if (std::exchange(editor_game_, game) != game && edited_.level()) {
            can_print_ = edited_.level()->puzzle->paper().has_value();
        }

        lay_out(viewport);
        if (std::exchange(reviewed_revision_, edited_.revision()) != edited_.revision()) {
            review();
        }
    }

    Transition handle(const Input& input) override {
        if (leaving_) {
            leaving_ = !input.is(Action::back);
            return {};
        }
        if (const auto* dropped = input.as<FileDropped>()) {
            auto work = drafts_.open(dropped->path);
            complain(work.map([](const Work&) {}));
            return work ? push(go::Workshop{std::move(*work)}) : Transition{};
        }
        if (input.as<Pasted>() != nullptr) {
            return paste(input);
        }
        if (input.press() && switch_.contains(*input.press())) {
            return command({input.at, ActionInput{Action::switch_pane}});
        }
        if (panel_has_keyboard_ &&
            (input.press() || input.direction() || input.is(Action::confirm))) {
            edited_.pause(); // So that undo takes back a line at a time.
        }
        const bool is_pointer = input.as<PointerInput>() != nullptr;
        if (!panel_has_keyboard_ || !editor_->is_interactive() || (is_pointer && shows_board()) ||
            input.as<WindowChange>() != nullptr) {
            complain(editor_->handle(input));
        }
        return command(input);
    }

    Transition update(Instant now) override {
        if (now - kept_at_ >= keep_interval) {
            kept_at_ = now;
            keep_unsaved();
        }
        if (watch_.poll(now)) {
            reload();
        }
        return {};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (leaving_) {
            return fill_leaving(form);
        }
        if (is_upright_ && shows_board()) {
            return {};
        }
        form.begin("Workshop", panel_, Form::Fit::area);
        if (editor_->is_interactive() && !is_upright_) {
            form.share_keyboard(panel_has_keyboard_);
        }
        const int own_tabs = count_of(tabs_) - count_of(shared_tabs);
        if (form.tabs(tabs_, tab_)) {
            reviewed_revision_ = 0;
            rearrange();
        }

        if (tab_ < own_tabs) {
            complain(editor_->fill(form, tab_));
        } else if (tab_ == own_tabs) {
            complain(level_tab_.fill(form, edited_, estimate_));
        } else {
            source_.refresh(edited_, [&] { return edited_.text(); });
            if (form.editor(source_.typed)) {
                source_.commit(edited_, source_.typed, "source");
            }
        }

        Form::to_last_row();
        can_print_ ? form.row({1, 1, 1}) : form.row({1, 1});
        const bool tests = form.button("Test play");
        const bool prints = can_print_ && form.button("Print");
        if (form.button("Save", is_unsaved() ? Emphasis::primary : Emphasis::plain)) {
            save();
        }
        if (tests) {
            return test_play();
        }
        return prints ? print() : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        const std::string_view title = edited_.value("title");
        Rect heading = heading_;
        draw_text(canvas, is_unsaved() ? "Unsaved" : "",
                  is_upright_ ? heading.cut_bottom(is_unsaved() ? type::body : 0)
                              : heading.cut_right(heading.w / 6),
                  {type::caption, theme.muted, is_upright_ ? Align::left : Align::right});
        draw_text(canvas, title.empty() ? "Untitled" : title, heading,
                  {type::heading, theme.brand, Align::left});
        if (is_upright_) {
            draw_button(canvas, switch_, switch_label(), Emphasis::plain, false);
        }
        if (shows_board()) {
            editor_->draw(canvas, !panel_has_keyboard_, now);
            draw_paragraph(canvas, editor_->advice(), advice_, {type::caption, theme.text});
        }
        if (const auto next_step = editor_->next_step();
            tab_ == 0 && !next_step.empty() && !has_news()) {
            draw_panel(canvas, report_);
            draw_paragraph(canvas, next_step, report_.inset(space::m), {type::body, theme.text});
        } else {
            draw_report(canvas, report_, report_rows_);
        }
        if (leaving_) {
            canvas.veil();
        }
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        if (leaving_) {
            return {{Action::confirm, "Choose"}, {Action::back, "Keep editing"}};
        }
        std::vector<KeyHint> hints{{Action::test_play, "Test"}, {Action::save, "Save"},
                                   {Action::undo, "Undo"},      {Action::redo, "Redo"},
                                   {Action::share, "Share"},    {Action::back, "Leave"}};
        if (!can_reach_files()) {
            hints.push_back({Action::open_file, "Open a file"});
        }
        if (can_switch()) {
            hints.insert(is_upright_ ? hints.end() : hints.begin(),
                         {Action::switch_pane, switch_label()});
        }
        if (asks_before_typing()) {
            hints.insert(hints.begin(),
                         {Action::edit, is_typing_on_board_ ? "Stop typing" : "Type"});
        }
        return hints;
    }

    [[nodiscard]] Typing typing() const override {
        const bool waits = asks_before_typing() && !is_typing_on_board_;
        return panel_has_keyboard_ || leaving_ || waits || !editor_->is_interactive()
                   ? Typing::nothing
                   : editor_->typing();
    }

private:
    /// A whole level opens as a dropped one does, and other text is for the game's editor.
    Transition paste(const Input& input) {
        const std::string& text = input.as<Pasted>()->text;
        if (!value_of(text, "game").empty() || !lines_of(text, "grid").empty()) {
            return push(go::Workshop{{tidied(text)}});
        }
        Transition onward = follow_links(text);
        if (onward.stays()) {
            complain(editor_->handle(input));
        }
        return onward;
    }

    void tell_of_saving() {
        if (can_reach_files()) {
            tell(fmt::format("Saved as {}", work_.file.string()), Tone::good);
        } else if (storage_trouble().empty()) {
            tell("Saved in this browser. The Level tab downloads it.", Tone::good);
        } else {
            tell("It is kept only until you close this page. The Level tab downloads it.",
                 Tone::warning);
        }
    }

    /// Upright, the board and the panel take turns, as they do with the keyboard.
    [[nodiscard]] bool shows_board() const { return !is_upright_ || !panel_has_keyboard_; }
    [[nodiscard]] bool can_switch() const { return is_upright_ || editor_->is_interactive(); }
    [[nodiscard]] const char* switch_label() const {
        return panel_has_keyboard_ ? "To the board" : "To the panel";
    }
    /// A phone's keyboard takes half of the window, so it comes up only when it is asked for.
    [[nodiscard]] bool asks_before_typing() const {
        return by_finger_ && !panel_has_keyboard_ && editor_->is_interactive() &&
               editor_->typing() == Typing::text;
    }

    void lay_out(const Viewport& viewport) {
        is_upright_ = viewport.is_upright();
        by_finger_ = viewport.by_finger;
        panel_has_keyboard_ = panel_has_keyboard_ || !can_switch();
        is_typing_on_board_ = is_typing_on_board_ && asks_before_typing();
        Rect stage = viewport.stage();
        stage.cut_bottom(space::xs);
        if (!is_upright_) {
            panel_ = stage.cut_right(std::min(viewport.roomy(panel_width), stage.w * panel_share),
                                     space::l);
        }
        heading_ =
            stage.cut_top(viewport.pressable(viewport.roomy(type::heading + space::s)), space::xs);
        switch_ = is_upright_ ? heading_.cut_right(heading_.w / 3, space::s) : Rect{};
        report_ = stage.cut_bottom(viewport.roomy(report_height), space::xs);
        panel_ = is_upright_ ? stage : panel_;
        advice_ =
            stage.cut_bottom(viewport.pressable(viewport.line(type::label) + space::xs), space::xs);
        if (is_typing_on_board_) {
            stage.h = viewport.above_keyboard().bottom() - stage.y;
        }
        editor_->arrange(viewport, stage);
    }

    Transition command(const Input& input) {
        if (input.is(Action::back)) {
            leaving_ = is_unsaved();
            return leaving_ ? Transition{} : pop();
        }
        if (input.is(Action::switch_pane) && can_switch()) {
            panel_has_keyboard_ = !panel_has_keyboard_;
        } else if (input.is(Action::edit) && asks_before_typing()) {
            is_typing_on_board_ = !is_typing_on_board_;
        } else if (input.repeats(Action::undo) && !edited_.undo()) {
            tell("There is nothing to undo.", Tone::warning);
        } else if (input.repeats(Action::redo) && !edited_.redo()) {
            tell("There is nothing to redo.", Tone::warning);
        } else if (input.is(Action::save)) {
            save();
        } else if (input.is(Action::test_play)) {
            return test_play();
        } else if (input.is(Action::print)) {
            return print();
        } else if (input.is(Action::share)) {
            return share();
        }
        return {};
    }

    Transition share() {
        keep_unsaved();
        if (!edited_.level()) {
            tell("Mend the error first, and then it can be shared.", Tone::warning);
            return {};
        }
        return push(share_of(*edited_.level()));
    }

    Transition test_play() {
        keep_unsaved();
        if (!edited_.level()) {
            tell("Mend the error first, and then it can be played.", Tone::warning);
            return {};
        }
        return push(go::Play{list_level(*edited_.level()), PlayMode::workshop});
    }

    Transition print() {
        keep_unsaved();
        if (!edited_.level()) {
            tell("Mend the error first, and then it can be printed.", Tone::warning);
            return {};
        }
        return push(go::Print{edited_.level()->title, {*edited_.level()}});
    }

    bool save() {
        Work saved{edited_.text(), work_.file, work_.rescue};
        const auto result = level_tab_.save(saved);
        // It may have been saved where it was, and have failed only to move.
        if (result || (!saved.file.empty() && read_text_file(saved.file) == tidied(saved.text))) {
            work_ = std::move(saved);
            watch_ = FileWatch(work_.file);
            tell_of_saving();
        }
        complain(result);
        return result.has_value();
    }

    Transition fill_leaving(Form& form) {
        form.begin_dialog("Save your changes?");
        if (form.button("Save and leave", Emphasis::primary)) {
            leaving_ = false;
            return save() ? pop() : Transition{};
        }
        if (form.button("Keep editing")) {
            leaving_ = false;
        }
        if (form.button("Leave without saving")) {
            Drafts::drop_unsaved(work_);
            kept_revision_ = edited_.revision();
            return pop();
        }
        return {};
    }

    /// Works out what is said of the text as it now stands, which takes rating the level.
    void review() {
        report_rows_ =
            report_on(edited_, has_news() ? news_ : ReportRow{}, tab_ + 1 == count_of(tabs_));
        const auto& level = edited_.level();
        estimate_ = level && level->puzzle->is_timed()
                        ? std::optional(Medals::from_par(level->puzzle->rating().par))
                        : std::nullopt;
    }

    void keep_unsaved() {
        if (std::exchange(kept_revision_, edited_.revision()) != edited_.revision() &&
            is_unsaved()) {
            Work unsaved{edited_.text(), work_.file, work_.rescue};
            complain(drafts_.keep_unsaved(unsaved));
            work_.rescue = unsaved.rescue;
        }
    }

    void reload() {
        if (auto text = read_text_file(work_.file); text && *text != edited_.text()) {
            work_.text = *text;
            edited_.change(std::move(*text));
            Drafts::drop_unsaved(work_);
            tell("The file was changed elsewhere, and has been reloaded. Undo brings back what was "
                 "here.",
                 Tone::warning);
        }
    }

    void tell(std::string words, Tone tone) {
        news_ = {std::move(words), tone};
        news_revision_ = edited_.revision();
        reviewed_revision_ = 0;
        rearrange();
    }

    void complain(const Result<void>& result) {
        if (!result) {
            tell(result.error(), Tone::bad);
        }
    }

    [[nodiscard]] bool has_news() const { return news_revision_ == edited_.revision(); }
    [[nodiscard]] bool is_unsaved() const {
        return edited_.text() != work_.text || !work_.rescue.empty() || level_tab_.moves();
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
    LevelTab level_tab_;
    BoundText source_;

    /// The outcome of the last command, which stands until the text changes.
    ReportRow news_;
    int news_revision_ = 0;

    int reviewed_revision_ = 0;
    std::vector<ReportRow> report_rows_;
    std::optional<Medals> estimate_; ///< Of a timed level's medals.

    bool is_upright_ = false;
    bool by_finger_ = false;
    bool is_typing_on_board_ = false;
    Rect heading_;
    Rect switch_; ///< Between the board and the panel of an upright window.
    Rect advice_;
    Rect report_;
    Rect panel_;
};

} // namespace

ScenePtr workshop_scene(const Drafts& drafts, Work work) {
    return std::make_unique<WorkshopScene>(drafts, std::move(work));
}

} // namespace wonderland

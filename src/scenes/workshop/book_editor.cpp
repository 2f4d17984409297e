#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/book/book_maker.hpp"
#include "files/book/recipe.hpp"
#include "files/book/recipe_draft.hpp"
#include "files/file_name.hpp"
#include "files/scratch.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/page_preview.hpp"
#include "scenes/workshop/scenes.hpp"

#include <atomic>

namespace wonderland {
namespace {

/// The recipe is saved and tried once typing has stopped for this long.
constexpr Millis pause_in_typing{600};

/// What a book's job shares with its scene.
struct BookJobState {
    std::atomic<float> share_done = 0;
    std::atomic<bool> is_wanted = true;
};

/// A `BookMaker` at work. It stops at its next step when this is dropped.
class BookJob {
public:
    BookJob(Jobs& jobs, SourceFile recipe, BookMaker::Until until) : until_(until) {
        task_ = Task<MadeBook>::in_steps(jobs, [recipe = std::move(recipe), until, state = state_,
                                                maker = std::shared_ptr<BookMaker>()]() mutable {
            if (!maker) {
                maker = std::make_shared<BookMaker>(recipe, until);
            }
            if (!state->is_wanted || maker->step()) {
                return std::optional(std::exchange(maker, {})->take());
            }
            state->share_done = maker->share_done();
            return std::optional<MadeBook>();
        });
    }
    BookJob(const BookJob&) = delete;
    BookJob& operator=(const BookJob&) = delete;
    ~BookJob() { state_->is_wanted = false; }

    [[nodiscard]] bool makes_pdf() const { return until_ == BookMaker::Until::pdf; }
    [[nodiscard]] float share_done() const { return state_->share_done; }
    [[nodiscard]] std::optional<MadeBook> take() { return task_.take(); }

private:
    BookMaker::Until until_;
    std::shared_ptr<BookJobState> state_ = std::make_shared<BookJobState>();
    Task<MadeBook> task_;
};

/// The first error, or else the first warning.
std::string first_problem(const Diagnostics& diagnostics) {
    const Diagnostic& first =
        diagnostics.has_errors() ? diagnostics.first_error() : diagnostics.list().front();
    const int others = diagnostics.error_count() + diagnostics.warning_count() - 1;
    return fmt::format("Line {}: {}{}", first.at.line, first.message,
                       others > 0 ? fmt::format(" (and {} more)", others) : "");
}

class BookEditor final : public Overlay {
public:
    BookEditor(RecipeDraft draft, std::filesystem::path home, Jobs& jobs)
        : draft_(std::move(draft)), home_(std::move(home)), jobs_(jobs), preview_(jobs) {
        start(BookMaker::Until::planned);
    }

    [[nodiscard]] std::string_view name() const override { return "Book"; }
    [[nodiscard]] bool is_running() const override {
        return job_ || edited_at_ || preview_.is_busy();
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::print, "Make the PDF"}, {Action::back, "Close"}};
    }

    void arrange(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        form_area_ = preview_.cut_form(viewport, stage, 0.56F);
        bar_ = stage.cut_bottom(space::m, space::s);
        preview_.arrange(viewport, stage);
    }

    Transition handle(const Input& input) override {
        if (input.is(Action::print)) {
            make_pdf();
        } else if (input.is(Action::save) || input.is(WindowChange::focus_lost)) {
            save();
        }
        preview_.handle(input);
        return input.is(Action::back) ? leave() : Transition{};
    }

    /// Losing the focus has just tried to save.
    [[nodiscard]] Transition close(Instant /*now*/) const override {
        return draft_.is_saved() || failed_saves_ > 1 ? quit() : Transition{};
    }

    Transition update(Instant now) override {
        if (edited_at_ && now - *edited_at_ >= pause_in_typing) {
            save();
            start(BookMaker::Until::planned);
        }
        if (auto book = job_ ? job_->take() : std::nullopt) {
            show(*book);
            job_.reset();
        }
        preview_.update();
        return {};
    }

    Transition fill(Form& form, Instant now) override {
        if (!pdf_.empty()) {
            return fill_ready(form);
        }
        form.begin(name(), form_area_, Form::Fit::area);
        form.row({2, 1, 1});
        if (form.button(job_ && job_->makes_pdf() ? "Making it…" : "Make the PDF",
                        Emphasis::primary)) {
            make_pdf();
        }
        if (form.button("New") && save()) {
            open_fresh();
        }
        const bool leaves = form.button("Close");
        if (!can_reach_files()) {
            fill_exchange(form);
        }
        const int pages = book_ ? book_->page_count() : 1;
        if (const int step = form.stepper("Page", phrase("{} of {}", page_, pages)); step != 0) {
            page_ = (page_ - 1 + step + pages) % pages + 1;
            show_page();
        }
        form.note(save_trouble_.empty() ? news_ : save_trouble_,
                  save_trouble_.empty() ? tone_ : Tone::bad);
        if (form.editor(draft_.text(), 0)) {
            edited_at_ = now;
            failed_saves_ = 0;
        }
        return leaves ? leave() : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        Overlay::draw(canvas, now);
        preview_.draw(canvas);
        if (job_) {
            draw_bar(canvas, bar_, job_->share_done(), canvas.theme().good);
        }
    }

private:
    Transition fill_ready(Form& form) {
        form.begin("Book ready", form_area_);
        form.heading("Your book is ready");
        form.note(news_, tone_);
        show_saved_file(form, pdf_);
        form.rule();
        form.row({1, 1});
        if (form.button("Edit it again")) {
            pdf_.clear();
        }
        return form.button("Done") ? leave() : Transition{};
    }

    void fill_exchange(Form& form) {
        form.row({3, 2});
        if (form.button("Download the recipe")) {
            const auto file =
                write_scratch_file(draft_.path().stem().string(), recipe_extension, draft_.text());
            news_ = file ? deliver_saved_file(*file) : file.error();
            tone_ = file ? Tone::good : Tone::bad;
        }
        offer_picker(form);
    }

    [[nodiscard]] std::string where_edits_go() const {
        if (can_reach_files()) {
            return "are saved in " + printable(draft_.path().filename().string());
        }
        return storage_trouble().empty() ? "are saved in this browser"
                                         : "last only until you close this page";
    }

    bool save() {
        const auto saved = draft_.save();
        failed_saves_ = saved ? 0 : failed_saves_ + 1;
        save_trouble_ = saved ? ""
                              : fmt::format("Not saved: {}. Copy the text before you close this.",
                                            saved.error());
        return saved.has_value();
    }

    /// It stays for a first failure to save, so that the player sees it.
    Transition leave() { return save() || failed_saves_ > 1 ? pop() : Transition{}; }

    void open_fresh() {
        if (auto fresh = RecipeDraft::fresh(home_ / "books")) {
            draft_ = std::move(*fresh);
            page_ = 1;
            start(BookMaker::Until::planned);
        }
    }

    void make_pdf() {
        if (pdf_.empty() && !(job_ && job_->makes_pdf())) {
            save();
            start(BookMaker::Until::pdf);
        }
    }

    void start(BookMaker::Until until) {
        edited_at_.reset();
        news_ = "Dealing the puzzles…";
        tone_ = Tone::muted;
        job_.emplace(jobs_, SourceFile{draft_.path(), draft_.text()}, until);
    }

    /// The last sound book stays in the preview while the recipe has errors.
    void show(const MadeBook& made) {
        if (const Diagnostics& problems = made.recipe.diagnostics; !problems.list().empty()) {
            news_ = first_problem(problems);
            tone_ = problems.has_errors() ? Tone::bad : Tone::warning;
        } else {
            news_ = fmt::format("{}. Edits {}.", made.interior->summary(), where_edits_go());
            tone_ = Tone::muted;
        }
        if (made.interior) {
            book_ = made.interior;
            page_ = std::min(page_, book_->page_count());
        }
        show_page();
        if (!made.pdf.empty()) {
            const auto path =
                unused_path(exports_root(home_) / "prints", book_->recipe().options.title, ".pdf");
            if (const auto written = write_file_atomically(path, made.pdf)) {
                pdf_ = path;
            } else {
                news_ = written.error();
                tone_ = Tone::bad;
            }
        }
    }

    void show_page() {
        preview_.show([book = book_, page = page_]() -> Result<print::Page> {
            if (!book) {
                return failure("The pages show here once the recipe has no errors.");
            }
            print::Surface surface(book->recipe().options.paper);
            return book->draw(surface, page);
        });
    }

    RecipeDraft draft_;
    std::filesystem::path home_;
    Jobs& jobs_;
    std::optional<Instant> edited_at_; ///< Until the edit is saved and tried.
    int failed_saves_ = 0;             ///< Since the last edit.
    std::string save_trouble_;
    std::optional<BookJob> job_;
    std::shared_ptr<const Interior> book_;
    int page_ = 1;
    std::string news_;
    Tone tone_ = Tone::muted;
    std::filesystem::path pdf_; ///< Just made.
    Rect form_area_;
    Rect bar_;
    PagePreview preview_;
};

} // namespace

ScenePtr book_editor(const go::BookEditor& start, std::filesystem::path home, Jobs& jobs) {
    auto draft = RecipeDraft::open(home / "books", start.path);
    if (draft && !start.path.empty() && !can_reach_files()) {
        draft->move_to_own_folder(); // The file that came in lasts only for this visit.
    }
    if (!draft) {
        return dialog("Book", [why = "This recipe can't be opened: " + draft.error()](Form& form) {
            form.text(why, Tone::bad);
            return form.button("Close") ? pop() : Transition{};
        });
    }
    return std::make_unique<BookEditor>(std::move(*draft), std::move(home), jobs);
}

} // namespace wonderland

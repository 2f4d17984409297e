#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/import/name_list.hpp"
#include "files/file_name.hpp"
#include "files/level_file.hpp"
#include "files/print/outputs.hpp"
#include "platform/exchange.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/page_preview.hpp"
#include "scenes/topic_field.hpp"

namespace wonderland {
namespace {

constexpr int usual_class = 30;
constexpr int longest_names_sample = 70;

enum class SheetSource { sums, list, level };
constexpr std::array<std::string_view, 3> sheet_source_names{"Sums", "My list", "This level"};

/// Those that have printed words.
constexpr std::array<std::string_view, 4> sheet_languages{"", "de", "es", "fr"};
constexpr std::array<std::string_view, 4> sheet_language_names{"English", "Deutsch", "Español",
                                                               "Français"};

/// All that the form asks, as a job needs it.
struct ClassOrder {
    SheetSource source = SheetSource::sums;
    std::string topics{TopicField::usual};
    std::vector<std::string> list;
    std::string title; ///< Of the list.
    std::optional<Level> level;
    int difficulty = static_cast<int>(Difficulty::medium);
    int language = 0;
    ClassSet set{.copies = usual_class};
    PrintOptions options;

    [[nodiscard]] Result<Original> original() const {
        if (source == SheetSource::level) {
            return Original{level.value(), write_level(level.value())};
        }
        const BareList own{std::string(trim(title)), list};
        if (source == SheetSource::list && own.targets.empty()) {
            return failure("Type or paste your words or numbers, or give a file of them.");
        }
        if (source == SheetSource::sums && trim(topics).empty()) {
            return failure("Choose a topic, or type one such as: {}", TopicField::usual);
        }
        const std::string_view tag = sheet_languages[language];
        return read_original(with_setting(source == SheetSource::sums
                                              ? level_of_sums(topics, tag)
                                              : with_setting(own.as_level(), "language", tag),
                                          "difficulty", difficulty_names[difficulty]));
    }

    /// Deals the sheets into the book, and gives any warnings.
    [[nodiscard]] Result<std::vector<std::string>> deal_into(Book& book) const {
        return original()
            .and_then([&](Original model) {
                ClassSet whole = set;
                whole.originals.push_back(std::move(model));
                return deal_class_set(whole);
            })
            .and_then([&](const auto& handouts) { return add_handouts(book, handouts); });
    }
};

/// Two sheets are dealt at least, to find out early if there can't be different ones.
Result<print::Page> first_class_page(ClassOrder order) {
    order.set.copies = std::min(order.set.pupils(), 2);
    order.set.names.resize(std::min(count_of(order.set.names), 2));
    order.options.answers = false;
    Book book(order.options);
    print::Page first;
    const auto keep_first = [&](const print::Page& page, int number, int /*total*/) {
        if (number == 1) {
            first = page;
        }
    };
    return order.deal_into(book)
        .and_then([&](const auto& /*warnings*/) { return book.draw(Pages::puzzles, keep_first); })
        .map([&] { return std::move(first); });
}

struct ClassFiles {
    PrintPaths paths;
    int sheets = 0;
    std::string warning;
};

Result<ClassFiles> write_class_set(const ClassOrder& order, const std::filesystem::path& folder) {
    Book book(order.options);
    const auto warnings = order.deal_into(book);
    if (!warnings) {
        return tl::unexpected(warnings.error());
    }
    const auto sheets = unused_path(folder, order.original().value().level.title, ".pdf");
    const PrintPaths paths{sheets,
                           unused_path(folder, "Keys to " + sheets.stem().string(), ".pdf")};
    return pdf_files(book, paths)
        .and_then([](const PdfFiles& made) { return write_files_together(made.files); })
        .map([&] { return ClassFiles{paths, book.puzzle_count(), join(*warnings, "; ")}; });
}

class ClassSetForm final : public Overlay {
public:
    ClassSetForm(go::ClassSet start, std::string seed, std::filesystem::path folder, Jobs& jobs)
        : folder_(std::move(folder)), jobs_(jobs), preview_(jobs) {
        order_.source = start.level ? SheetSource::level : SheetSource::sums;
        order_.level = std::move(start.level);
        order_.set.seed = std::move(seed);
        refresh();
    }

    [[nodiscard]] std::string_view name() const override { return "Class set"; }
    [[nodiscard]] bool takes_files() const override { return true; }
    [[nodiscard]] bool takes_paste() const override { return !made_; }
    [[nodiscard]] bool is_running() const override {
        return preview_.is_busy() || making_.is_pending();
    }

    void arrange(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        form_area_ = preview_.cut_form(viewport, stage, 0.54F);
        preview_.arrange(viewport, stage);
    }

    Transition handle(const Input& input) override {
        if (const auto* dropped = input.as<FileDropped>()) {
            take_file(dropped->path);
        } else if (const auto* pasted = input.as<Pasted>()) {
            take_text(pasted->text, "The clipboard", order_.title);
        }
        preview_.handle(input);
        return Overlay::handle(input);
    }

    Transition update(Instant /*now*/) override {
        preview_.update();
        return {};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (const auto done = making_.take()) {
            const Result<ClassFiles>& made = *done;
            complaint_ = made ? made->warning : made.error();
            made_ = made ? std::optional(*made) : std::nullopt;
        }
        if (made_) {
            return fill_ready(form, *made_);
        }
        form.begin(name(), form_area_);
        form.heading(name());
        form.row({3, 1});
        const Phrase make = making_.is_pending()
                                ? Phrase("Making them…")
                                : phrase("Make {}", plural(order_.set.pupils(), "sheet"));
        if (form.button(make, Emphasis::primary) && !making_.is_pending()) {
            making_ = Task<Result<ClassFiles>>::of(
                jobs_, std::bind_front(write_class_set, order_, folder_));
        }
        const bool leaves = form.button("Close");
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
        const bool has_new_puzzle = fill_puzzle(form);
        form.rule();
        fill_pupils(form);
        if (fill_paper(form) || has_new_puzzle) {
            refresh();
        }
        if (form.button("Set it as a challenge")) {
            return set_as_challenge();
        }
        return leaves ? pop() : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        Overlay::draw(canvas, now);
        preview_.draw(canvas);
    }

private:
    enum class Wanted { list, names };

    void refresh() {
        complaint_.clear();
        preview_.show(std::bind_front(first_class_page, order_));
    }

    /// These say whether anything was changed.
    bool fill_puzzle(Form& form) {
        int source = static_cast<int>(order_.source);
        bool changed = form.tabs(std::span(sheet_source_names).first(order_.level ? 3 : 2), source);
        order_.source = static_cast<SheetSource>(source);
        if (order_.source == SheetSource::level) {
            return changed;
        }
        changed |= order_.source == SheetSource::sums ? topic_field_.fill(form, order_.topics)
                                                      : fill_list(form);
        changed |= form.cycle("Difficulty", difficulty_names[order_.difficulty], order_.difficulty,
                              count_of(difficulty_names));
        return changed;
    }

    /// Of what the form has now.
    Transition set_as_challenge() {
        if (order_.source == SheetSource::sums) {
            return replace(go::SetChallenge{.topics = order_.topics});
        }
        const auto original = order_.original();
        complaint_ = original ? "" : original.error();
        return original ? replace(go::SetChallenge{.levels = {original->level}}) : Transition{};
    }

    bool fill_list(Form& form) {
        form.row({3, 1});
        bool changed = form.field("cat, dog, owl", list_text_).changed;
        if (changed) {
            order_.list = split_pasted_list(list_text_);
        }
        if (form.button("Paste")) {
            ask_for(Wanted::list, request_paste);
        }
        if (!can_reach_files() && form.button("Open a file of them")) {
            ask_for(Wanted::list, request_files);
        }
        form.row({1, 1});
        changed |= form.field("A title", order_.title).changed;
        changed |= form.checkbox("Lower case", order_.options.lower_case);
        return changed;
    }

    /// Sheets beyond the names are spares, with a blank line.
    void fill_pupils(Form& form) {
        ClassSet& set = order_.set;
        const int step = form.stepper("Sheets, all different", std::to_string(set.pupils()));
        set.copies = std::clamp(set.copies + step, std::max(count_of(set.names), 1), most_pupils);
        if (form.button(set.names.empty() ? "Paste names" : "Clear the names")) {
            if (set.names.empty()) {
                ask_for(Wanted::names, request_paste);
            } else {
                set.names.clear();
                refresh();
            }
        }
        if (set.names.empty() && !can_reach_files() && form.button("Open a file of names")) {
            ask_for(Wanted::names, request_files);
        }
        const char* advice = can_reach_files()
                                 ? "Copy them from a spreadsheet, or drop its CSV file here."
                                 : "Copy them from a spreadsheet, or open its CSV file.";
        form.note(set.names.empty() ? advice : std::string_view(names_sample_));
    }

    bool fill_paper(Form& form) {
        PrintOptions& options = order_.options;
        const bool is_a4 = options.paper == a4_paper;
        bool changed = form.stepper("Paper", is_a4 ? "A4" : "Letter") != 0;
        if (changed) {
            options.paper = is_a4 ? letter_paper : a4_paper;
        }
        bool is_halved = options.per_page == 2;
        form.row({1, 1});
        changed |= form.checkbox("Two to a page", is_halved);
        changed |= form.checkbox("Large print", options.large_print);
        options.per_page = is_halved ? 2 : 1;
        if (order_.source == SheetSource::level) {
            changed |= form.checkbox("Lower case", options.lower_case);
        } else {
            changed |= form.cycle("Language", sheet_language_names[order_.language],
                                  order_.language, count_of(sheet_languages));
        }
        return changed;
    }

    Transition fill_ready(Form& form, const ClassFiles& files) {
        form.begin("Class set ready", form_area_);
        form.heading(phrase("{} to print", plural(files.sheets, "sheet")));
        show_saved_file(form, files.paths.puzzles);
        form.text("The keys are in a file of their own.");
        if (can_reach_files()) {
            offer_saved_file(form, files.paths.answers);
        } else if (form.button("Print the keys")) {
            hand_over(files.paths.answers);
        }
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::warning);
        }
        form.rule();
        form.row({1, 1});
        if (form.button("Make another")) {
            made_.reset();
            order_.set.seed += '+';
            refresh();
        }
        return form.button("Done") ? pop() : Transition{};
    }

    void ask_for(Wanted wanted, void (*request)()) {
        asked_for_ = wanted;
        request();
    }

    void take_file(const std::filesystem::path& path) {
        const auto text = read_text_file(path);
        const std::string place = printable(path.filename().string());
        made_.reset();
        if (!text) {
            complaint_ = fmt::format("{}: {}", place, text.error());
        } else {
            take_text(*text, place, title_from_name(path));
        }
    }

    /// Unless a button asked for it, it is the list while that is missing, and otherwise the names.
    void take_text(std::string_view text, std::string_view place, const std::string& usual_title) {
        const Wanted usual = order_.list.empty() ? Wanted::list : Wanted::names;
        if (std::exchange(asked_for_, {}).value_or(usual) == Wanted::list &&
            order_.source == SheetSource::list) {
            take_list(text, usual_title);
        } else {
            take_names(text, place);
        }
    }

    void take_list(std::string_view text, const std::string& usual_title) {
        const BareList list = read_list_file(text);
        if (list.targets.empty()) {
            complaint_ = "There is no list there. Copy your words or numbers first.";
            return;
        }
        order_.list = list.targets;
        list_text_ = join(list.targets, ", ");
        order_.title = list.title.empty() ? usual_title : list.title;
        refresh();
    }

    void take_names(std::string_view text, std::string_view place) {
        Diagnostics diagnostics;
        auto names = read_names(text, diagnostics);
        if (count_of(names) > most_pupils) {
            diagnostics.error({}, "a set is for at most {} pupils", most_pupils);
        } else if (!names.empty()) {
            names_sample_ = fmt::format("{}: {}", plural(count_of(names), "name"),
                                        shortened(join(names, ", "), longest_names_sample));
            order_.set.copies = count_of(names);
            order_.set.names = std::move(names);
            refresh();
        }
        if (!diagnostics.list().empty()) {
            const Diagnostic& first =
                diagnostics.has_errors() ? diagnostics.first_error() : diagnostics.list().front();
            complaint_ = fmt::format("{}, line {}: {}", place, first.at.line, first.message);
        }
    }

    std::filesystem::path folder_;
    Jobs& jobs_;
    ClassOrder order_;
    TopicField topic_field_;
    std::optional<Wanted> asked_for_;
    std::string list_text_;
    std::string names_sample_;
    std::string complaint_;
    Rect form_area_;
    PagePreview preview_;
    Task<Result<ClassFiles>> making_;
    std::optional<ClassFiles> made_;
};

} // namespace

ScenePtr class_set_form(go::ClassSet start, std::string seed, std::filesystem::path folder,
                        Jobs& jobs) {
    return std::make_unique<ClassSetForm>(std::move(start), std::move(seed), std::move(folder),
                                          jobs);
}

} // namespace wonderland

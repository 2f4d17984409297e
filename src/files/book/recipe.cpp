#include "files/book/recipe.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/registry.hpp"
#include "engine/import/bare_list.hpp"
#include "files/print/draw.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr int usual_count = 10;
constexpr int usual_drawn = 12;
constexpr PaperSize usual_trim{6 * points_per_inch, 9 * points_per_inch};

/// The first four go with a folder too.
constexpr auto section_keys = std::to_array<std::string_view>(
    {"section", "about", "per-page", "folder", "count", "difficulty", "themes", "pool", "list"});

/// A block of prose, whose lines run on unless `keeps_lines`. A blank line starts a paragraph.
std::string read_prose(Settings& settings, std::string_view key, bool keeps_lines = false) {
    const Entry* entry = settings.block(key);
    if (entry == nullptr) {
        return {};
    }
    std::string text;
    for (int last_line = 0; const Snippet& line : entry->lines) {
        const char* run_on = keeps_lines ? "\n" : " ";
        if (!text.empty()) {
            text += line.at.line > last_line + 1 ? "\n\n" : run_on;
        }
        text += printable(line.text);
        last_line = line.at.line;
    }
    if (count_code_points(text) > limits::text_length) {
        settings.error(key, "'{}' is longer than a page: shorten it", key);
    }
    return text;
}

int read_per_page(Settings& settings, std::string_view key, int usual) {
    constexpr std::array<std::string_view, 3> counts{"1", "2", "4"};
    const auto index = settings.choice(key, counts);
    return index ? 1 << *index : usual;
}

/// `hard`, or `easy..hard`.
std::optional<Range> read_difficulties(Settings& settings) {
    const Snippet* value = settings.value("difficulty");
    if (value == nullptr) {
        return std::nullopt;
    }
    const std::string text = ascii_lower(value->text);
    auto names = split(text, " .-");
    std::erase_if(names, [](std::string_view word) { return word == "to" || word == "…"; });
    const auto tiers = map_to_vector(names, [](std::string_view name) {
        return std::ranges::find(difficulty_names, name) - difficulty_names.begin();
    });
    if (tiers.empty() || tiers.size() > 2 || tiers.front() > tiers.back() ||
        tiers.back() == count_of(difficulty_names)) {
        settings.diagnostics().error(
            value->at, "{} is no difficulty: write {}, or a rising range such as easy..hard",
            quote(value->text), list_choices(difficulty_names));
        return std::nullopt;
    }
    return Range{tiers.front(), tiers.back()};
}

std::vector<Snippet> targets_in(std::string_view list, Position at) {
    return map_to_vector(unfold_list(list),
                         [&](const std::string& target) { return Snippet{target, at}; });
}

/// A line that ends in a comma goes on in the next.
std::vector<ThemedList> read_themes(const Entry& entry, Diagnostics& diagnostics) {
    std::vector<ThemedList> themes;
    for (bool goes_on = false; const Snippet& line : entry.lines) {
        std::string_view list = line.text;
        const auto equals = list.find('=');
        if (equals != std::string_view::npos) {
            themes.push_back({printable(trim(list.substr(0, equals)))});
            list = trim(list.substr(equals + 1));
        }
        if (list.empty() || (equals == std::string_view::npos && !goes_on)) {
            diagnostics.error(line.at,
                              "a theme is a title and its list: Fruit = apple, pear, plum");
            return {};
        }
        std::ranges::copy(targets_in(list, line.at), std::back_inserter(themes.back().targets));
        goes_on = list.ends_with(',');
    }
    return themes;
}

/// The targets under `pool:` and in the file that `list:` names, each once.
std::vector<Snippet> read_pool(Settings& settings, const fs::path& folder) {
    std::vector<Snippet> pool;
    if (const Entry* entry = settings.block("pool")) {
        for (const Snippet& line : entry->lines) {
            std::ranges::copy(targets_in(line.text, line.at), std::back_inserter(pool));
        }
    }
    if (const Snippet* name = settings.value("list")) {
        const auto text = read_text_file(folder / name->text);
        const auto targets = read_list_file(text.value_or("")).targets;
        if (targets.empty()) {
            settings.diagnostics().error(
                name->at, "{}: {}", quote(name->text),
                text ? "there is no list here: write one target on each line" : text.error());
        }
        for (const std::string& target : targets) {
            pool.push_back({target, name->at});
        }
    }
    std::set<std::string> seen;
    std::erase_if(pool, [&](const Snippet& target) {
        return !seen.insert(in_capitals(target.text, "")).second;
    });
    return pool;
}

/// Reports keys that can't go together, and a section that has nothing to print.
void check_sources(Settings& settings, const SectionRecipe& section, const Document& document) {
    for (const Entry& entry : document.entries) {
        if (section.folder &&
            std::ranges::count(std::span(section_keys).first(4), entry.key) == 0) {
            settings.diagnostics().error(
                entry.at, "a folder's levels are printed as they are: remove '{}', or 'folder'",
                entry.key);
        } else if (entry.lines.empty() && (entry.key == "pool" || entry.key == "themes")) {
            settings.diagnostics().error(entry.at, "'{}' is empty: fill it, or remove the line",
                                         entry.key);
        }
    }
    if (int{settings.has("themes")} + int{!section.pool.empty()} + int{settings.has("find")} > 1) {
        settings.error(
            "section",
            "this section has two lists: keep one of 'find', 'themes' and 'pool' or 'list'");
    } else if (!section.themes.empty() && section.count > count_of(section.themes)) {
        settings.error(
            "count", "each puzzle takes a theme, and there are only {}: add more, or lower 'count'",
            section.themes.size());
    } else if (!section.folder && !settings.has("game") && !settings.has("sums")) {
        settings.error("section", "this section needs 'game:' or 'folder:' under it");
    }
}

/// A level may name any game, but a book offers only those that it can print.
void check_game(Settings& settings) {
    const Snippet* named = settings.value("game");
    if (named == nullptr) {
        return;
    }
    const auto on_paper = filter_to_vector(game_ids(), [](std::string_view id) {
        return english_words().phrases().contains(fmt::format("{}-how", id));
    });
    const std::string id = join(split(ascii_lower(named->text), " "), "-");
    if (const Game* game = find_game(id);
        game != nullptr && std::ranges::count(on_paper, id) == 0) {
        settings.diagnostics().error(named->at, "{} has no paper form: choose {}", game->name,
                                     list_choices(on_paper));
    } else if (id.starts_with("sum")) {
        settings.diagnostics().error(
            named->at, "for sums, put a topic in place of this line, such as 'sums: times 6..9'");
    } else {
        std::ignore = settings.choice("game", on_paper);
    }
}

SectionRecipe read_section(const Document& document, int per_page, const fs::path& folder,
                           Diagnostics& diagnostics) {
    Settings settings(document, diagnostics);
    SectionRecipe section{.at = settings.position_of("section")};
    if (!document.entries.front().lines.empty()) {
        section.title = printable(settings.text("section").value_or(""));
    }
    section.about = read_prose(settings, "about");
    section.per_page = read_per_page(settings, "per-page", per_page);
    if (const Snippet* named = settings.value("folder")) {
        section.folder = Snippet{(folder / named->text).string(), named->at};
    }
    if (const Entry* themes = settings.block("themes")) {
        section.themes = read_themes(*themes, diagnostics);
    }
    section.count = settings.integer("count", {1, limits::printed_puzzles})
                        .value_or(section.themes.empty() ? usual_count : count_of(section.themes));
    section.difficulty = read_difficulties(settings);
    section.pool = read_pool(settings, folder);
    if (!section.pool.empty()) {
        section.drawn = settings.integer("targets", {1, count_of(section.pool)})
                            .value_or(std::min(usual_drawn, count_of(section.pool)));
    }
    for (const Entry& entry : document.entries) {
        if (std::ranges::count(section_keys, entry.key) == 0 &&
            (entry.key != "targets" || section.pool.empty())) {
            section.level.entries.push_back(entry);
        }
    }
    check_game(settings);
    check_sources(settings, section, document);
    return section;
}

/// Each line under `words:` is `key = phrase`, or names a table.
PrintedWords read_own_words(Settings& settings, const std::string& language,
                            const fs::path& folder) {
    Diagnostics& diagnostics = settings.diagnostics();
    PrintedWords words = PrintOptions{}.words_for(language);
    const Entry* own = settings.block("words");
    if (own == nullptr) {
        if (const auto known = check_has_words(language); !known) {
            settings.error("language", "{} under 'words:'", known.error());
        }
        return words;
    }
    for (const Snippet& line : own->lines) {
        const std::string_view text = line.text;
        if (const auto equals = text.find('='); equals == std::string_view::npos) {
            pass_on(reword_from_file(words, folder / text), line.at, diagnostics);
        } else {
            const Entry phrase{ascii_lower(trim(text.substr(0, equals))),
                               line.at,
                               {line.slice(trim(text.substr(equals + 1)))}};
            words.reword({{phrase}}, diagnostics);
        }
    }
    return words;
}

std::string read_copyright(Settings& settings, const BookRecipe& recipe) {
    const PrintedWords& words = *recipe.options.words;
    const std::string owner = recipe.author.empty() ? recipe.publisher : recipe.author;
    const auto year = settings.integer("year", {1000, 9999});
    std::vector paragraphs{recipe.options.title, read_prose(settings, "copyright", true)};
    if (!settings.has("copyright")) {
        const std::string claim = fmt::format("{} {}", year ? std::to_string(*year) : "", owner);
        paragraphs.back() = trim(claim).empty() ? "" : words.say("copyright", {trim(claim)});
        paragraphs.push_back(words.say("rights"));
    }
    paragraphs.push_back(recipe.publisher);
    if (const auto isbn = settings.text("isbn")) {
        paragraphs.push_back(words.say("isbn", {printable(*isbn)}));
    }
    if (recipe.options.credit) {
        paragraphs.push_back(words.say("credit", {print::program_name}));
    }
    std::erase(paragraphs, "");
    return join(paragraphs, "\n\n");
}

void read_head(BookRecipe& recipe, Settings& settings, const fs::path& folder) {
    const auto text = [&](std::string_view key) {
        return printable(settings.text(key).value_or(""));
    };
    PrintOptions& options = recipe.options;
    options.title = text("title");
    if (!settings.has("title")) {
        settings.error("title", "a book needs a title: put 'title:' above its first section");
    }
    options.paper = usual_trim;
    if (const Snippet* size = settings.value("paper")) {
        const auto paper = parse_paper_size(size->text);
        options.paper = paper.value_or(usual_trim);
        if (!paper) {
            settings.diagnostics().error(size->at, "{}", paper.error());
        }
    }
    options.per_page = read_per_page(settings, "per-page", 1);
    options.large_print = settings.flag("large-print").value_or(false);
    options.lower_case = settings.flag("lower-case").value_or(false);
    options.answers = settings.flag("answers").value_or(true);
    options.credit = settings.flag("credit").value_or(false);
    recipe.answers_per_page = read_per_page(settings, "answers-per-page", recipe.answers_per_page);
    recipe.subtitle = text("subtitle");
    recipe.author = text("author");
    recipe.publisher = text("publisher");
    recipe.introduction = read_prose(settings, "introduction");
    recipe.seed = settings.text("seed").value_or(options.title);
    recipe.language = text("language");
    if (!recipe.language.empty() && !is_language(recipe.language)) {
        settings.error("language", "{} is not a language's tag: write one such as de or fr",
                       quote(recipe.language));
        recipe.language.clear();
    }
    options.words =
        std::make_shared<PrintedWords>(read_own_words(settings, recipe.language, folder));
    recipe.copyright = read_copyright(settings, recipe);
    for (const std::string_view key : {"game", "sums", "folder", "count", "difficulty"}) {
        if (settings.block(key) != nullptr) {
            settings.error(key, "'{}' belongs to a section: put a 'section:' line above it", key);
        }
    }
    settings.report_unknown_keys("a book, above its first 'section:'");
}

} // namespace

Position BookRecipe::position_of(std::string_view key) const {
    const Entry* entry = head.find(key);
    return entry != nullptr ? entry->at : Position{};
}

bool is_recipe_file(const fs::path& path) {
    std::error_code error;
    return ascii_lower(path.extension().string()) == recipe_extension &&
           !fs::is_directory(path, error);
}

std::optional<BookRecipe> read_book_recipe(SourceFile& file) {
    Diagnostics& diagnostics = file.diagnostics;
    std::vector<Document> parts(1);
    Diagnostics grammar;
    Document whole = parse_document(file.source, grammar);
    for (Diagnostic problem : grammar.list()) {
        if (!whole.entries.empty() && problem.at < whole.entries.front().at) {
            problem.message = "this line belongs to no setting: start it with a key such as "
                              "'title:', or with '#' for a comment";
        }
        diagnostics.add(std::move(problem));
    }
    for (Entry& entry : whole.entries) {
        if (entry.key == "section") {
            parts.emplace_back();
        }
        parts.back().entries.push_back(std::move(entry));
    }
    BookRecipe recipe{.head = parts.front()};
    Settings settings(recipe.head, diagnostics);
    if (const int format = settings.integer("format", {1, 1'000'000}).value_or(1);
        format > recipe_format_version) {
        settings.error(
            "format",
            "this recipe needs format {}, and this program knows only up to {}: update it", format,
            recipe_format_version);
    }
    if (diagnostics.has_errors()) {
        return std::nullopt;
    }
    const fs::path folder = file.path.parent_path();
    read_head(recipe, settings, folder);
    for (const Document& part : std::span(parts).subspan(1)) {
        recipe.sections.push_back(read_section(part, recipe.options.per_page, folder, diagnostics));
    }
    if (recipe.sections.empty()) {
        diagnostics.error({}, "this book has no puzzles: add 'section:', with 'game:' under it");
    }
    return diagnostics.has_errors() ? std::nullopt : std::optional(std::move(recipe));
}

SourceFile reword_from_file(PrintedWords& words, const fs::path& path) {
    SourceFile file = read_source(path);
    words.reword(parse_document(file.source, file.diagnostics), file.diagnostics);
    return file;
}

void pass_on(const SourceFile& other, Position at, Diagnostics& diagnostics) {
    for (const auto& [severity, place, message] : other.diagnostics.list()) {
        diagnostics.add(
            {severity, at,
             fmt::format("{}:{}: {}", printable(other.path.string()), place.line, message)});
    }
}

} // namespace wonderland

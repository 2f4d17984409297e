#include "files/book/dealer.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/language.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/print/look.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "files/print/level_paper.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Recipes of format 1 keep it when there is a newer one.
constexpr std::string_view recipe_generator = "2";
constexpr int most_attempts = 30;

/// Adds " 2" to a title that is taken, or " 3", and so on.
void set_apart(std::string& title, std::set<std::string>& taken) {
    const std::string wanted = title;
    for (int number = 2; !title.empty() && !taken.insert(in_capitals(title, "")).second; ++number) {
        title = fmt::format("{} {}", wanted, number);
    }
}

/// The pool is dealt out like a pack of cards, and shuffled again when too few are left.
std::vector<Snippet> hand_from(const SectionRecipe& section, int index, std::string_view seed) {
    const int hands = count_of(section.pool) / section.drawn;
    std::vector<Snippet> pool = section.pool;
    Random(fmt::format("{} pool {}", seed, index / hands)).shuffle(pool);
    const auto first = pool.begin() + std::ptrdiff_t{index % hands} * section.drawn;
    std::vector<Snippet> hand(first, first + section.drawn);
    std::ranges::stable_sort(hand, natural_less,
                             [](const Snippet& target) { return without_accents(target.text); });
    return hand;
}

/// If the level has no paper form, but one of its game's free-play choices would give it one
/// without overruling the author, that choice is made.
std::optional<Level> read_for_paper(const Document& document, Diagnostics& diagnostics) {
    auto level = read_level(document, diagnostics, Strictness::playable);
    if (!level || level->puzzle->paper()) {
        return level;
    }
    for (const DealOption& option : level->game->deal_options) {
        for (const DealChoice& choice : option.choices) {
            Document chosen = parse_document(choice.settings);
            std::ranges::copy(document.entries, std::back_inserter(chosen.entries));
            Diagnostics problems;
            if (auto other = read_level(chosen, problems, Strictness::playable);
                other && other->puzzle->paper()) {
                diagnostics = problems;
                return other;
            }
        }
    }
    return level;
}

/// The small puzzle that a paper names as its example. If the author's own words for it make no
/// level, it has no sheets.
Paper example_for(const Paper& paper, const Game& game, const BookRecipe& recipe) {
    if (paper.example.empty()) {
        return {.kind = paper.kind};
    }
    Diagnostics ignored;
    const auto level = read_level(
        fmt::format("game: {}\ngenerator: {}\nseed: example\ndifficulty: easy\nlanguage: {}\n{}",
                    game.id, recipe_generator, recipe.language.empty() ? "en" : recipe.language,
                    paper.example),
        ignored);
    Paper example =
        (level ? print::paper_of(*level, recipe.options) : std::nullopt).value_or(Paper{});
    example.kind = paper.kind;
    example.example = paper.example;
    return example;
}

} // namespace

BookDealer::BookDealer(const BookRecipe& recipe, Diagnostics& diagnostics)
    : recipe_(recipe), diagnostics_(diagnostics), chapters_(recipe.sections.size()) {
    for (int at = 0; at < count_of(recipe.sections); ++at) {
        const SectionRecipe& section = recipe.sections[at];
        chapters_[at].title = section.title;
        for (int index = 0; !section.folder && index < section.count; ++index) {
            slots_.push_back({at, index});
        }
        for (const Pack& pack :
             section.folder ? require_packs(section.folder->text) : std::vector<Pack>{}) {
            pass_on(pack.file, section.folder->at, diagnostics);
            for (const auto& path : pack.level_paths) {
                slots_.push_back({.section = at, .file = path});
            }
        }
        if (total() > limits::printed_puzzles) {
            diagnostics.error(section.at, "a book holds at most {} puzzles: make two",
                              limits::printed_puzzles);
            slots_.clear();
            return;
        }
    }
}

void BookDealer::deal_one() {
    const Slot& slot = slots_[next_++];
    const bool goes_on = slot.file.empty() ? generate(slot) : load(slot);
    while (!goes_on && next_ < total() && slots_[next_].section == slot.section) {
        ++next_;
    }
}

Document BookDealer::settings_of(const Slot& slot, int attempt) const {
    const SectionRecipe& section = recipe_.sections[slot.section];
    Document document = section.level;
    const auto supply = [&](const std::string& key, std::string_view value) {
        if (!value.empty() && document.find(key) == nullptr) {
            document.entries.push_back({key, section.at, {{std::string(value), section.at}}});
        }
    };
    // A section's seed goes by its name where it has one, so that it can be moved.
    std::string seed =
        fmt::format("{}/{}", recipe_.seed,
                    section.title.empty() ? std::to_string(slot.section) : section.title);
    if (const Entry* own = document.find("seed")) {
        seed = join(map_to_vector(own->lines, &Snippet::text), " ");
        std::erase_if(document.entries, [](const Entry& entry) { return entry.key == "seed"; });
    }
    supply("seed", digest(fmt::format("{}/{}/{}", seed, slot.index, attempt)));
    supply("generator", recipe_generator);
    supply("language", recipe_.language);
    if (const auto& tiers = section.difficulty) {
        supply("difficulty",
               difficulty_names.at(tiers->low +
                                   slot.index * (tiers->high - tiers->low + 1) / section.count));
    }
    if (!section.themes.empty()) {
        supply("title", section.themes[slot.index].title);
        document.entries.push_back({"find", section.at, section.themes[slot.index].targets});
    } else if (!section.pool.empty()) {
        document.entries.push_back({"find", section.at, hand_from(section, slot.index, seed)});
    }
    return document;
}

bool BookDealer::generate(const Slot& slot) {
    const Position at = recipe_.sections[slot.section].at;
    Diagnostics problems;
    for (int attempt = 0, failures = 0; attempt < most_attempts && failures < 3; ++attempt) {
        problems = {};
        const auto level = read_for_paper(settings_of(slot, attempt), problems);
        if (!level) {
            ++failures; // A tight list may fit with another seed.
            continue;
        }
        auto paper = print::paper_of(*level, recipe_.options);
        if (!paper) {
            problems.error(at, "{} has no paper form: choose another game, or other settings",
                           level->game->name);
            break;
        }
        if (add(slot.section, *level, std::move(*paper))) {
            report(problems, at);
            return true;
        }
    }
    if (!problems.has_errors()) {
        problems.error(at, "these settings gave only {}: lower 'count', or use a larger size",
                       plural(slot.index, "different puzzle"));
    }
    report(problems, at);
    return false;
}

bool BookDealer::load(const Slot& slot) {
    LevelFile file = load_level(slot.file, Strictness::playable);
    if (file.level) {
        auto paper = print::paper_of(*file.level, recipe_.options);
        if (!paper) {
            file.diagnostics.warn({}, "left out, because it has no paper form");
        } else if (!add(slot.section, *file.level, std::move(*paper))) {
            file.diagnostics.warn({}, "left out, because the book has this puzzle already");
        }
    }
    pass_on(file, recipe_.sections[slot.section].folder->at, diagnostics_);
    return true;
}

bool BookDealer::add(int section, const Level& level, Paper paper) {
    if (!looks_.insert(look_of(paper.puzzle)).second) {
        return false;
    }
    Chapter& chapter = chapters_[section];
    if (kinds_.insert(paper.kind).second) {
        chapter.examples.push_back(example_for(paper, *level.game, recipe_));
    }
    chapter.puzzles.push_back({print::has_stock_title(level) ? "" : printable(level.title),
                               level.puzzle->rating(), std::move(paper)});
    return true;
}

void BookDealer::report(const Diagnostics& problems, Position section) {
    for (Diagnostic problem : problems.list()) {
        problem.at = std::max(problem.at, section);
        if (reported_.emplace(problem.at.line, problem.message).second) {
            diagnostics_.add(std::move(problem));
        }
    }
}

std::vector<Chapter> BookDealer::take() {
    const bool had_errors = diagnostics_.has_errors();
    std::set<std::string> chapter_titles;
    std::set<std::string> puzzle_titles;
    for (int at = 0; at < count_of(chapters_) && !had_errors; ++at) {
        auto& [title, puzzles, examples] = chapters_[at];
        const SectionRecipe& section = recipe_.sections[at];
        if (puzzles.empty()) {
            diagnostics_.error(section.at, "this section has no level left to print: remove it");
            continue;
        }
        if (!section.folder && section.themes.empty()) {
            std::ranges::stable_sort(puzzles, {}, [](const BookPuzzle& puzzle) {
                return std::pair(puzzle.rating.difficulty, puzzle.rating.par);
            });
        }
        if (title.empty()) {
            title = section.folder ? printable(load_pack(section.folder->text).info.title)
                                   : recipe_.options.words->say(puzzles.front().paper.kind);
        }
        set_apart(title, chapter_titles);
        for (BookPuzzle& puzzle : puzzles) {
            set_apart(puzzle.title, puzzle_titles);
        }
    }
    return std::move(chapters_);
}

} // namespace wonderland

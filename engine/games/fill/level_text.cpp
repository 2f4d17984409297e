#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fill/puzzle.hpp"
#include "engine/games/graded.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

constexpr std::array<std::string_view, 7> blank_spellings{".", "0", "_", "-", "?", "*", "·"};
constexpr std::array<std::string_view, 3> arithmetic_names{"sums", "products", "both"};
/// How often generator 2 deals a kind without clues. The others go on trying by themselves.
constexpr int plain_deals = 4;

/// Reports a size that the game doesn't take.
bool takes_size(const FillRules& rules, Size size, Position at, Diagnostics& diagnostics) {
    const bool fits = rules.sides.contains(size.rows) && rules.sides.contains(size.cols) &&
                      (!rules.is_square || size.rows == size.cols);
    if (!fits) {
        diagnostics.error(at, "this game has no {0}x{1} board: make it {2}from {3}x{3} to {4}x{4}",
                          size.rows, size.cols, rules.is_square ? "a square " : "", rules.sides.low,
                          rules.sides.high);
    }
    return fits;
}

Result<int> read_value(const FillRules& rules, int value_count, std::string_view text) {
    if (std::ranges::count(blank_spellings, text) > 0) {
        return 0;
    }
    const std::string word = ascii_lower(text);
    std::vector<std::string_view> letters;
    for (int value = 1; value <= value_count; ++value) {
        if (word == ascii_lower(rules.spell(value)) || word == rules.name_of_value(value)) {
            return value;
        }
        letters.push_back(rules.spell(value));
    }
    return failure("{} is not a {} of this board: write {}, or '.' for a blank", quote(text),
                   rules.noun, list_choices(letters));
}

/// A region's color may be written in any of its cells.
std::optional<FillBoard> read_givens(const FillRules& rules, const Entry& grid, Size size,
                                     const FillClues& clues, Diagnostics& diagnostics) {
    const auto written = read_grid<int>(grid, size, diagnostics, [&](std::string_view text) {
        return read_value(rules, rules.value_count(size), text);
    });
    if (!written) {
        return std::nullopt;
    }
    FillBoard givens = clues.blank_board(size);
    for (const Cell cell : givens.cells()) {
        int& given = givens[clues.seat_of(cell)];
        if (const int value = (*written)[cell]; given == 0) {
            given = value;
        } else if (value != 0 && value != given) {
            diagnostics.error(source_of(grid).of(cell),
                              "this cell's region is already {}: give a region one {}",
                              rules.name_of_value(given), rules.noun);
        }
    }
    return givens;
}

const Entry* clues_of(const FillRules& rules, Settings& settings) {
    return rules.clue_key.empty() ? nullptr : settings.block(rules.clue_key);
}

/// Cages and regions are drawn as a grid, so they need no `grid` of givens to show the size.
std::shared_ptr<const Puzzle> read_written(const FillRules& rules, Settings& settings) {
    settings.warn_unused({"seed", "difficulty", "technique", "arithmetic"},
                         "beside a written grid: remove it");
    const Entry* grid = settings.block("grid");
    const Entry* clue_entry = clues_of(rules, settings);
    if (grid == nullptr && rules.clue_key == "signs") {
        settings.error("signs", "signs need a 'grid:', even if it is all blanks");
        return nullptr;
    }
    if (clue_entry == nullptr && !rules.clue_key.empty()) {
        settings.error("variant", "this variant needs '{}:' beside a written grid", rules.clue_key);
        return nullptr;
    }
    const Entry& shape = grid != nullptr ? *grid : *clue_entry;
    const auto cells = read_cells(shape, settings.diagnostics());
    if (!cells || !takes_size(rules, cells->size(), shape.at, settings.diagnostics())) {
        return nullptr;
    }
    const Size size = cells->size();
    if (settings.size("size").value_or(size) != size) {
        settings.error("size", "the grid is {}x{}: remove 'size', or make the two agree", size.rows,
                       size.cols);
    }
    auto clues = clue_entry != nullptr ? rules.read_clues(settings, size) : FillClues{};
    auto givens = grid != nullptr ? read_givens(rules, *grid, size, clues.value_or(FillClues{}),
                                                settings.diagnostics())
                                  : clues.value_or(FillClues{}).blank_board(size);
    if (!clues || !givens) {
        return nullptr;
    }
    return std::make_shared<FillPuzzle>(rules, FillProblem{std::move(*givens), std::move(*clues)},
                                        source_of(shape));
}

/// The rung that `technique:` names.
std::optional<int> read_rung(const FillRules& rules, Settings& settings) {
    const std::vector<int> rungs = fill_members(rules.rungs);
    const auto keywords =
        map_to_vector(rungs, [&](int rung) { return fill_keyword(rules.ladder[rung].name); });
    const auto index = settings.choice(
        "technique", std::vector<std::string_view>(keywords.begin(), keywords.end()));
    return index ? std::optional(rungs[*index]) : std::nullopt;
}

std::shared_ptr<const Puzzle> read_generated(const FillRules& rules, Settings& settings) {
    const auto level = settings.choice("difficulty", difficulty_names);
    const auto rung = read_rung(rules, settings);
    FillAim aim = rung ? rules.aim_at(*rung)
                       : rules.aim_at(level ? static_cast<Difficulty>(*level) : Difficulty::medium);
    aim.size = settings.size("size").value_or(aim.size);
    if (rules.clue_key == "cages") {
        settings.warn_unused({"totals"}, "without 'cages:'");
        const auto kind = settings.choice("arithmetic", arithmetic_names);
        if (kind && arithmetic_names[*kind] != "both") {
            aim.cages = static_cast<FillCage::Kind>(*kind);
        }
    }
    const std::string seed = settings.text("seed").value_or("");
    if (!takes_size(rules, aim.size, settings.position_of("size"), settings.diagnostics()) ||
        (settings.has("difficulty") && !level)) {
        return nullptr;
    }
    const auto deal = [&](std::string_view from) {
        Random random(from);
        return std::make_shared<FillPuzzle>(rules, rules.generate(rules, aim, random));
    };
    if (!rung && generator_of(settings) > 1) {
        return deal_graded(settings, seed, rules.clue_key.empty() ? plain_deals : 1, deal);
    }
    auto puzzle = deal(seed);
    if (rung) {
        settings.warn_unused({"difficulty"}, "beside 'technique': remove it");
        if (puzzle->hardest_technique() != rules.ladder[*rung].name) {
            settings.warn("technique",
                          "no board of {}x{} that needs it was found: try another size or seed",
                          aim.size.rows, aim.size.cols);
        }
    } else if (const Difficulty reached = puzzle->rating().difficulty;
               level && reached != aim.difficulty) {
        settings.warn("difficulty",
                      "no {} board of {}x{} was found, so this one is {}: ask for a larger size",
                      name_of(aim.difficulty), aim.size.rows, aim.size.cols, name_of(reached));
    }
    return puzzle;
}

/// The one that the level names, or else the one whose clues it writes. Null if it does neither.
const FillRules* read_variant(std::span<const FillRules* const> variants, Settings& settings) {
    if (const auto named =
            settings.choice("variant", map_to_vector(variants, &FillRules::variant))) {
        return variants[*named];
    }
    const auto written = std::ranges::find_if(variants, [&](const FillRules* rules) {
        return !rules->clue_key.empty() && settings.has(rules->clue_key);
    });
    return written == variants.end() ? nullptr : *written;
}

} // namespace

std::shared_ptr<const Puzzle> read_fill_puzzle(std::span<const FillRules* const> variants,
                                               const FillRules& dealt, Settings& settings) {
    const FillRules* rules = read_variant(variants, settings);
    const bool has_grid = settings.block("grid") != nullptr;
    if (rules == nullptr) {
        const bool is_graded = generator_of(settings) > 1 || settings.has("technique");
        rules = !has_grid && is_graded ? &dealt : variants.front();
    }
    // These are known keys even if reading stops early.
    for (const std::string_view key : {"size", "difficulty", "technique", "seed"}) {
        settings.block(key);
    }
    if (rules->clue_key == "cages") {
        settings.block("totals");
        settings.block("arithmetic");
    }
    return clues_of(*rules, settings) != nullptr || has_grid ? read_written(*rules, settings)
                                                             : read_generated(*rules, settings);
}

std::string fill_drill(std::string_view game, const FillRules& rules, std::string_view technique,
                       std::string_view seed) {
    Writer writer;
    writer.setting("title", fmt::format("Practice: {}", technique));
    writer.setting("game", game);
    writer.setting("variant", rules.variant);
    writer.setting("technique", fill_keyword(technique));
    writer.setting("seed", seed);
    return writer.text();
}

void FillPuzzle::write(Writer& writer) const {
    if (clues().is_map() || !clues().signs.empty() || !clues().cages.empty()) {
        writer.setting("variant", rules_.variant);
    }
    writer.block("grid", write_cells(rules_.spell(givens_, ".")));
    clues().write(writer, givens_.size());
}

} // namespace wonderland

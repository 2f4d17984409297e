#include "engine/games/memory_trail/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/state.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

std::string grid_summary(const TrailPuzzle& puzzle) {
    if (!puzzle.rounds) {
        return fmt::format("From {}×{}, endless", puzzle.size.rows, puzzle.size.cols);
    }
    std::vector<Size> shapes(*puzzle.rounds, puzzle.size);
    for (int round = 0; round < std::min(*puzzle.rounds, count_of(puzzle.trails)); ++round) {
        shapes[round] = puzzle.trails[round].shape();
    }
    const Size largest = std::ranges::max(shapes, {}, &Size::area);
    return fmt::format("{} {} {}×{}", plural(*puzzle.rounds, "grid"),
                       std::ranges::count(shapes, largest) == *puzzle.rounds ? "of" : "up to",
                       largest.rows, largest.cols);
}

JsonText json_of(const Question& question, const Trail& trail) {
    JsonText json{{"question", name_of(question.kind)}};
    if (question.kind == QuestionKind::count) {
        json.add("asked", question.asked);
    } else if (question.kind == QuestionKind::column) {
        json.add("col", question.line);
        json.add("value", question.asked.front());
    } else if (question.kind == QuestionKind::swap) {
        json.add("row", question.line);
    } else if (question.kind == QuestionKind::where) {
        json.add("value", question.asked.front());
    } else if (question.kind == QuestionKind::n_back) {
        json.add("index", question.line);
        json.add("back", question.back);
    } else if (trail.kind() == TrailKind::walk) {
        json.add("index", question.line);
    }
    json.add("answer", answer_to(question, trail));
    return json;
}

JsonText json_of(const Trail& trail) {
    if (trail.kind() == TrailKind::grid) {
        return {{"grid", trail.grid().to_rows()}};
    }
    if (trail.kind() == TrailKind::walk) {
        return {{"walk", Trail::Values(trail.begin(), trail.end())},
                {"rows", trail.places().rows},
                {"cols", trail.places().cols}};
    }
    const auto stones = map_to_vector(trail, [&](std::int64_t value) {
        return trail.is_letter(value) ? JsonText(trail.spell(value)) : JsonText(value);
    });
    return {{trail.kind() == TrailKind::mixed ? "items" : "numbers", stones}};
}

} // namespace

std::unique_ptr<GameState> TrailPuzzle::start(std::string_view seed) const {
    return std::make_unique<TrailState>(*this, seed);
}

std::shared_ptr<const Puzzle> TrailPuzzle::reseeded(std::string_view seed) const {
    // Written trails keep their shapes. Those dealt during play follow the play's own seed.
    auto fresh = std::make_shared<TrailPuzzle>(*this);
    Random random(fmt::format("trails {}", seed));
    for (Trail& trail : fresh->trails) {
        trail = deal(trail.shape(), random);
    }
    return fresh;
}

std::shared_ptr<const Puzzle> TrailPuzzle::relaxed() const {
    auto unhurried = std::make_shared<TrailPuzzle>(*this);
    unhurried->pace.reset();
    unhurried->hold = {};
    return unhurried;
}

bool TrailPuzzle::asks(QuestionKind question) const {
    return std::ranges::find(questions, question) != questions.end();
}

Range TrailPuzzle::lengths_possible() const {
    const auto [shortest, longest] = lengths_allowed(kind());
    return {shortest + back, kind() == TrailKind::walk ? size.area() : longest};
}

ShowingPlan TrailPuzzle::showing_of(int count, int percent) const {
    return {.stones = kind() == TrailKind::stream ? back : count,
            .swaps = count > 1 || kind() == TrailKind::walk ? swaps : 0,
            .one_at_a_time = one_at_a_time,
            .lead_in = is_journey ? journey_lead_in : lead_in,
            .pace = pace ? std::optional(*pace * percent / 100) : std::nullopt,
            .hold = hold * percent / 100};
}

std::u32string TrailPuzzle::alphabet() const {
    std::set<char32_t> all(letters.begin(), letters.end());
    for (const Trail& trail : trails) {
        for (const std::int64_t value : trail) {
            if (trail.is_letter(value)) {
                all.insert(static_cast<char32_t>(value));
            }
        }
    }
    return {all.begin(), all.end()};
}

std::string TrailPuzzle::summary() const {
    if (is_journey) {
        return fmt::format("From a span of {}, endless", length.low);
    }
    if (kind() == TrailKind::grid) {
        return grid_summary(*this);
    }
    const bool is_mixed = kind() == TrailKind::mixed;
    const bool is_walk = kind() == TrailKind::walk;
    if (!rounds) {
        return fmt::format("From {}, endless",
                           plural(length.low, is_mixed || is_walk ? "stone" : "number"));
    }
    const std::string count = length.low == length.high
                                  ? std::to_string(length.low)
                                  : fmt::format("{}–{}", length.low, length.high);
    const std::string_view noun = is_walk ? "walk" : "trail";
    std::string words =
        fmt::format("{} of {}", plural(*rounds, is_mixed ? "mixed trail" : noun), count);
    if (swaps > 0) {
        words += ", " + plural(swaps, "swap");
    }
    return back > 0 ? fmt::format("{}, {} back", words, back) : words;
}

Result<void> TrailPuzzle::write_solution_json(std::ostream& out) const {
    std::vector<JsonText> solved;
    for (const Trail& trail : trails) {
        const auto answer = [&](const Question& question) { return json_of(question, trail); };
        JsonText& json = solved.emplace_back(json_of(trail));
        if (swaps > 0) {
            json.add("swaps", map_to_vector(swaps_for(trail), [](StoneSwap swap) {
                         return Trail::Values{swap.one + 1, swap.other + 1};
                     }));
        }
        json.add("answers", map_to_vector(questions_for(trail), answer));
    }
    return write_json(out, {{"trails", solved}});
}

std::string TrailPuzzle::solution_text(Colors /*colors*/) const {
    if (is_journey) {
        return "A journey's trails are dealt in play, and follow the player's answers.\n";
    }
    const bool is_grid = kind() == TrailKind::grid;
    std::string text;
    for (int index = 0; index < count_of(trails); ++index) {
        text +=
            fmt::format("{} {}: {}\n", is_grid ? "Grid" : "Trail", index + 1, trails[index].text());
        for (const auto [one, other] : swaps_for(trails[index])) {
            text += fmt::format("  Stones {} and {} swap places.\n", one + 1, other + 1);
        }
        for (const Question& question : questions_for(trails[index])) {
            text +=
                fmt::format("  {}  {}\n", prompt_of(question), answer_to(question, trails[index]));
        }
    }
    if (!rounds || *rounds > count_of(trails)) {
        text += fmt::format("{0} {1} are dealt afresh in each play. To fix them, add 'seed:' or "
                            "list them under '{1}:'.\n",
                            trails.empty() ? "This level's" : "The later",
                            is_grid ? "grids" : "trails");
    }
    return text;
}

} // namespace wonderland

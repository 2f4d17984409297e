#include "games/memory_trail/spoken.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::string spoken_place(const Trail& trail, int place) {
    return trail.places().rows > 1 ? cell_in_words(trail.places().cell_at(place))
                                   : fmt::format("stone {}", place + 1);
}

/// What can be seen at a place.
std::string spoken_face(const TrailState& state, int place, Millis play_time) {
    const Trail& trail = state.question() == nullptr ? state.lying() : state.trail();
    const bool is_walk = trail.kind() == TrailKind::walk;
    const int index =
        is_walk ? static_cast<int>(std::ranges::find(trail, place + 1) - trail.begin()) : place;
    if (index == count_of(trail) || state.face(index, play_time) != TrailState::Face::showing) {
        return is_walk ? "unlit" : "hidden";
    }
    return is_walk ? std::to_string(index + 1) : trail.spell(trail[index]);
}

/// A stone as it appears.
std::string spoken_stone(const Trail& trail, int index) {
    const std::string what = trail.kind() == TrailKind::walk
                                 ? spoken_place(trail, static_cast<int>(trail[index]) - 1)
                                 : trail.spell(trail[index]);
    if (const Cell cell = trail.shape().cell_at(index);
        trail.kind() == TrailKind::grid && cell.col == 0) {
        return fmt::format("Row {}: {}", cell.row + 1, what);
    }
    return fmt::format("{} {}", index == 0 ? "First" : "Then", what);
}

} // namespace

void SpokenTrail::describe(Description& words) const {
    const Size size = state.trail().places();
    words.show_board({size, std::nullopt, [&shown = state, size, at = play_time](Cell cell) {
                          return spoken_face(shown, cell.row * size.cols + cell.col, at);
                      }});
    words.hush();
    words.remarks.push_back(
        {fmt::format("{}. {}", written.standing, plural(state.lives(), "life", "lives"))});
    switch (state.phase(play_time)) {
    case TrailState::Phase::showing:
        describe_showing(words);
        break;
    case TrailState::Phase::asking:
        describe_asking(words);
        break;
    case TrailState::Phase::reviewing:
        for (const ReviewedAnswer& working : written.workings) {
            words.events.push_back({working.words, working.index});
        }
        words.focus = {fmt::format("{}, button", button)};
        break;
    }
}

std::string SpokenTrail::task() const {
    const auto label = [](const Question& question) {
        return ascii_lower(TrailWords::label(question.kind));
    };
    return written.briefing.empty()
               ? "I'll ask about: " + join(map_to_vector(state.questions(), label), ", ")
               : written.briefing;
}

void SpokenTrail::describe_showing(Description& words) const {
    const Trail& trail = state.trail();
    words.events.push_back({fmt::format("A new {}. {}", written.noun, task())});
    for (int index = 0; index < count_of(trail); ++index) {
        if (state.face(index, play_time) == TrailState::Face::showing) {
            words.events.push_back({spoken_stone(trail, index), index});
        }
    }
    if (const auto swapping = state.showing().swapping(play_time)) {
        const auto [one, other] = state.swaps()[swapping->index];
        words.events.push_back(
            {fmt::format("Swap {} with {}", spoken_place(trail, one), spoken_place(trail, other)),
             swapping->index});
    }
    if (!state.puzzle().pace) {
        words.focus = {fmt::format("{}, button", button)};
    }
}

void SpokenTrail::describe_asking(Description& words) const {
    const int asked = count_of(state.answers());
    words.events.push_back({written.prompt, asked});
    words.remarks.push_back({written.advice});
    switch (reply_to(state.question()->kind)) {
    case Reply::typed:
        words.focus = {"Your answer, text field", asked};
        words.typed = typed;
        break;
    case Reply::stone:
        words.focus = {spoken_place(state.trail(), cursor.value_or(0))};
        break;
    case Reply::yes_or_no:
        words.focus = {"Left for yes, right for no"};
        break;
    }
    if (starred) {
        words.remarks.push_back({"The star is on " + spoken_place(state.trail(), *starred - 1)});
    }
}

} // namespace wonderland

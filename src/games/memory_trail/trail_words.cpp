#include "games/memory_trail/trail_words.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <array>

namespace wonderland {
namespace {

struct Teaching {
    std::string_view label;
    std::string_view while_showing;
    std::string_view while_asking;
};

/// In the order of `QuestionKind`.
constexpr std::array<Teaching, question_names.size()> teachings{{
    {"Median", "Remember the numbers. Which is in the middle by size?",
     "Sort them in your head, and type the middle one. For 7 2 4, that is 4."},
    {"Order", "Remember each number the first time that it comes.",
     "Type them as they came, without repeats. For 5 2 5 8, that is 5 2 8."},
    {"Counts", "Keep a tally of each number as it comes.",
     "Type a count for each number that I name, in my order."},
    {"Fold",
     "Round stones are digits and square ones are letters. Read neighbors of a sort as one "
     "number or word.",
     "Now type those numbers and words, or click the keys. Small letters are fine."},
    {"Column", "Columns run downward, under their numbers. Read each one from the top.",
     "Think back to the framed column. Type how often my number was in it."},
    {"Swap", "Read each column from the top: soon it will be a row.",
     "The grid has turned over! The framed row was the column with the same number."},
}};

const Teaching& teaching_of(QuestionKind kind) {
    return teachings[static_cast<std::size_t>(kind)];
}

std::string standing_of(const TrailState& state) {
    if (const auto rounds = state.puzzle().rounds) {
        return fmt::format("{} of {} right", state.rounds_won(),
                           plural(*rounds, trail_noun(state)));
    }
    return fmt::format("A {} of {}", trail_noun(state), state.trail().size());
}

std::string advice_on(const Question& question, const Trail& trail) {
    switch (question.kind) {
    case QuestionKind::median:
        return "The middle one when sorted, or halfway between the middle two.";
    case QuestionKind::order:
        return "Each number once, with spaces between.";
    case QuestionKind::count:
        return fmt::format("{} in that order, with spaces between. 0 means never.",
                           plural(count_of(question.asked), "count"));
    case QuestionKind::fold:
        return "Join each run of digits or of letters: "
               "4, 2, U, P, 0, 7 folds into 42 UP 7.";
    case QuestionKind::column:
        return "One count, for the framed column alone. 0 means never.";
    case QuestionKind::swap:
        break;
    }
    return fmt::format("Columns become rows, with the top at the left. Type {}.",
                       plural(trail.shape().rows, "number"));
}

} // namespace

std::string_view trail_noun(const TrailState& state) {
    return state.trail().kind() == TrailKind::grid ? "grid" : "trail";
}

TrailWords TrailWords::of(const TrailState& state) {
    constexpr int longest_quoted = 24;
    TrailWords words{.standing = standing_of(state)};
    if (const std::size_t next = state.answers().size(); next < state.questions().size()) {
        words.prompt = prompt_of(state.questions()[next]);
        words.advice = advice_on(state.questions()[next], state.trail());
    }
    for (const auto& [typed, right, working] : state.answers()) {
        words.workings.push_back(right ? working.explanation
                                       : fmt::format("{} Your answer: {}", working.explanation,
                                                     shortened(typed, longest_quoted)));
    }
    return words;
}

std::string_view trail_label(QuestionKind kind) {
    return teaching_of(kind).label;
}

std::string_view trail_lesson(const TrailState& state, Millis play_time) {
    const auto phase = state.phase(play_time);
    if (phase == TrailState::Phase::reviewing) {
        return "Here is how it works out. Go on when you have seen it.";
    }
    const Teaching& teaching = teaching_of(state.questions()[state.answers().size()].kind);
    return phase == TrailState::Phase::showing ? teaching.while_showing : teaching.while_asking;
}

} // namespace wonderland

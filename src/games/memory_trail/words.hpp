#pragma once

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/memory_trail/state.hpp"

#include <array>
#include <string>
#include <vector>

namespace wonderland {

/// What the screen and the host say in Memory Trail. It is made anew after each move.
class TrailWords {
public:
    std::string_view noun; ///< "trail" or "grid".
    /// How far the level has come, or in an endless one, how large the trail is.
    std::string standing;
    std::string prompt;                ///< The next question, if one is left.
    std::string advice;                ///< How to work out and type its answer.
    std::vector<std::string> workings; ///< One for each answer that was given.

    explicit TrailWords(const TrailState& state)
        : noun(state.trail().kind() == TrailKind::grid ? "grid" : "trail") {
        constexpr int longest_quoted = 24;
        const auto rounds = state.puzzle().rounds;
        standing = rounds ? fmt::format("{} of {} right", state.rounds_won(), plural(*rounds, noun))
                          : fmt::format("A {} of {}", noun, state.trail().size());
        if (const std::size_t next = state.answers().size(); next < state.questions().size()) {
            prompt = prompt_of(state.questions()[next]);
            advice = advice_on(state.questions()[next], state.trail());
        }
        for (const auto& [typed, right, working] : state.answers()) {
            workings.push_back(right ? working.explanation
                                     : fmt::format("{} Your answer: {}", working.explanation,
                                                   shortened(typed, longest_quoted)));
        }
    }

    /// A word for a question's chip.
    [[nodiscard]] static std::string_view label(QuestionKind kind) {
        return teaching_of(kind).label;
    }

    /// What the host tells a learner at this point.
    [[nodiscard]] static std::string_view lesson(const TrailState& state, Millis play_time) {
        const auto phase = state.phase(play_time);
        if (phase == TrailState::Phase::reviewing) {
            return "Here is how it works out. Go on when you have seen it.";
        }
        const Teaching& teaching = teaching_of(state.questions()[state.answers().size()].kind);
        return phase == TrailState::Phase::showing ? teaching.while_showing : teaching.while_asking;
    }

private:
    struct Teaching {
        std::string_view label;
        std::string_view while_showing;
        std::string_view while_asking;
    };

    /// In the order of `QuestionKind`.
    static constexpr std::array<Teaching, question_names.size()> teachings{{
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

    static const Teaching& teaching_of(QuestionKind kind) {
        return teachings[static_cast<std::size_t>(kind)];
    }

    static std::string advice_on(const Question& question, const Trail& trail) {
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
};

} // namespace wonderland

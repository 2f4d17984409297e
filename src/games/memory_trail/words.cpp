#include "games/memory_trail/words.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <array>

namespace wonderland {
namespace {

struct Teaching {
    std::string_view label;
    std::string_view while_showing;
    std::string_view while_asking;
    std::string_view task; ///< Where it is the only question, this stands in for its chip.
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
     "Now type those numbers and words, or use the keys here. Small letters are fine."},
    {"Column", "Columns run downward, under their numbers. Read each one from the top.",
     "Think back to the framed column. Type how often my number was in it."},
    {"Swap", "Read each column from the top: soon it will be a row.",
     "The grid has turned over! The framed row was the column with the same number."},
    {"Walk", "Remember which stones light up, and in what order.",
     "Pick the stone that was number 1, then number 2, and so on.",
     "Then walk the same stones, in order."},
    {"Total", "Add each stone to the sum so far. Only the sum matters.",
     "Type what all the stones came to.", "Keep a running total."},
    {"N-back",
     "Keep the latest numbers in mind. You will compare each new stone with a hidden one.",
     "The lit stone is new. Did the ringed one have the same number? Remember the new one too!"},
    {"Reverse", "Remember which stones light up. You will start from the last.",
     "Pick the stone that lit up last, and go back to the first.",
     "Then walk it in reverse, last stone first."},
    {"Recall", "Remember every number, and which stone it is on.",
     "Type them all from left to right, repeats too.", "Then type every number, left to right."},
    {"Where", "Remember which stone has which number. They move once they are hidden!",
     "Pick the stone that has my number now.", "Then find the number that I name."},
}};

const Teaching& teaching_of(QuestionKind kind) {
    return teachings[static_cast<std::size_t>(kind)];
}

std::string how_to_answer(const Question& question, const Trail& trail) {
    switch (question.kind) {
    case QuestionKind::median:
        return "The middle one when sorted, or halfway between the middle two.";
    case QuestionKind::order:
        return "Each number once, with spaces between.";
    case QuestionKind::count:
        return fmt::format("{} in that order, with spaces between. 0 means never.",
                           plural(count_of(question.asked), "count"));
    case QuestionKind::fold:
        return "Join each run of digits or of letters: 4, 2, U, P, 0, 7 folds into 42 UP 7.";
    case QuestionKind::column:
        return "One count, for the framed column alone. 0 means never.";
    case QuestionKind::swap:
        return fmt::format("Columns become rows, with the top at the left. Type {}.",
                           plural(trail.shape().rows, "number"));
    case QuestionKind::total:
        return "The sum of all the stones.";
    case QuestionKind::recall:
        return fmt::format("{} from left to right, repeats too.",
                           plural(count_of(trail), "number"));
    case QuestionKind::n_back:
        return "Compare it with the ringed stone.";
    default:
        return question.swaps.empty() ? "Pick that stone." : "Pick that stone, where it lies now.";
    }
}

std::string briefing_for(const TrailState& state) {
    const TrailPuzzle& recipe = state.recipe();
    std::string task(teaching_of(recipe.questions.front()).task);
    if (recipe.is_surprise) {
        const auto possible = filter_to_vector(state.puzzle().questions, [&](QuestionKind kind) {
            return trail_kind_for(kind) == recipe.kind();
        });
        task = fmt::format("The question is a surprise: {}.", list_choices(names_in(possible)));
    } else if (recipe.kind() == TrailKind::stream) {
        task = fmt::format("Say if each new stone matches the one {}.",
                           recipe.back == 1 ? "before" : fmt::format("{} back", recipe.back));
    } else if (recipe.questions.size() > 1 && recipe.kind() == TrailKind::walk) {
        task = "Then walk it both ways.";
    } else if (recipe.questions.size() > 1 || task.empty()) {
        return "";
    }
    // In a journey, only some of the questions would have swaps.
    const bool tells_swaps = !state.swaps().empty() && !(recipe.is_surprise && recipe.is_journey);
    return tells_swaps ? fmt::format("Follow {}. {}", plural(count_of(state.swaps()), "swap"), task)
                       : task;
}

std::string standing_of(const TrailState& state, std::string_view noun, bool is_brief) {
    if (const auto rounds = state.puzzle().rounds) {
        return fmt::format("{} of {} right", state.rounds_won(), plural(*rounds, noun));
    }
    const auto& journey = state.journey();
    std::string size = journey ? fmt::format("Span {}", journey->span())
                               : fmt::format("A {} of {}", noun, state.trail().size());
    if (state.is_score_stopped() || state.pace().percent > 100) {
        return size + (is_brief ? ", no score" : ", too slow to score");
    }
    return journey && !is_brief
               ? fmt::format("{}: get {} right to raise it", size, journey->rights_needed())
               : size;
}

} // namespace

TrailWords::TrailWords(const TrailState& state, bool is_brief)
    : noun(state.trail().kind() == TrailKind::grid ? "grid" : "trail"),
      standing(standing_of(state, noun, is_brief)), briefing(briefing_for(state)) {
    constexpr int longest_quoted = 24;
    if (const Question* question = state.question()) {
        prompt = prompt_of(*question);
        advice = how_to_answer(*question, state.trail());
    }
    for (int index = 0; index < count_of(state.answers()); ++index) {
        const auto& [typed, right, working] = state.answers()[index];
        if (!state.concludes(index)) {
            continue;
        }
        std::string words = working.explanation;
        if (!right && state.trail().kind() == TrailKind::walk) {
            words = fmt::format("The crossed stone was not number {}.",
                                state.questions()[index].line + 1);
        } else if (!right && state.questions()[index].kind == QuestionKind::where) {
            words += " You picked the crossed one.";
        } else if (!right && state.trail().kind() != TrailKind::stream) {
            words += " Your answer: " + shortened(typed, longest_quoted);
        }
        workings.push_back({index, std::move(words)});
    }
}

std::string_view TrailWords::label(QuestionKind kind) {
    return teaching_of(kind).label;
}

std::string_view TrailWords::lesson(const TrailState& state, Millis play_time) {
    const Question* question = state.question();
    if (question == nullptr) {
        return "Here is how it works out. Go on when you have seen it.";
    }
    if (state.phase(play_time) == TrailState::Phase::asking) {
        return teaching_of(question->kind).while_asking;
    }
    return state.recipe().is_surprise ? "Remember it all: you learn the question afterward."
                                      : teaching_of(question->kind).while_showing;
}

std::string TrailWords::on_span(const Journey& journey) {
    const auto [span, right] = journey.legs().back();
    return fmt::format(
        "{}Your span, the stones you can recall, {} {}. The bars chart it: hollow for a miss.",
        right ? "" : "That cost a life. ", journey.span() == span ? "stays at" : "is now",
        journey.span());
}

std::string TrailWords::on_pace(const TrailState& state, TrailPace pace, Millis play_time) {
    const auto [name, percent] = pace;
    std::string_view effect;
    if (state.puzzle().is_endless()) {
        effect = percent > 100 ? " A slow trail stops your score." : "";
    } else if (percent != 100) {
        effect = percent > 100 ? " The clock keeps running." : " The time saved is added back.";
    }
    return fmt::format("Pace: {}{}.{}", name,
                       play_time < state.showing().turn_of(0) ? "" : ", from the next trail",
                       effect);
}

std::string TrailWords::giveaway(const TrailState& state, Millis play_time) {
    if (state.phase(play_time) == TrailState::Phase::showing) {
        return "I'll show you the answer when the question comes.";
    }
    const Question& question = *state.question();
    return reply_to(question.kind) == Reply::stone
               ? "It is the stone with the star."
               : fmt::format("The answer is {}.", answer_to(question, state.trail()));
}

} // namespace wonderland

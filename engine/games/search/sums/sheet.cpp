#include "engine/games/search/sums/sheet.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"

#include <algorithm>
#include <map>

/// From a level's settings to its questions, how they are hidden, and the size of their board.

namespace wonderland {
namespace {

constexpr std::array<std::string_view, 3> hiding_names{"digits", "numbers", "facts"};
constexpr std::array questions_by_difficulty{6, 8, 12, 16};
constexpr int most_questions = 100;
constexpr int widest_sheet = 100;

/// Whether it is long enough for a board of digits. `3/4` and `−345` would spell their own slips.
bool is_long(const Sum& sum) {
    return std::ranges::count_if(sum.answer, is_digit) >= 3 &&
           sum.answer.find('/') == std::string::npos && sum.value.numerator >= 0;
}

/// How far the least answer is from the greatest, going by their digits alone.
std::int64_t spread_of(std::span<const Sum> sums) {
    const auto [least, most] = std::ranges::minmax(map_to_vector(sums, [](const Sum& sum) {
        constexpr std::size_t longest = 15;
        std::string digits = sum.answer;
        std::erase_if(digits, [](char c) { return !is_digit(c); });
        const auto size = parse_integer(digits.substr(0, longest)).value_or(0);
        return sum.value.numerator < 0 ? -size : size;
    }));
    return most - least;
}

/// Whether the answers lie so close that a wrong one would most likely be another's.
bool are_crowded(std::span<const Sum> sums) {
    constexpr int roomy = 30;
    return spread_of(sums) < roomy;
}

/// Each group is a sample of one topic, or a whole list. `least_long` is a percentage.
Hiding hiding_for(std::span<const std::vector<Sum>> groups, std::int64_t least_long) {
    // Answers that all open alike leave no filler that spells none of their slips.
    constexpr int least_spread = 300;
    const auto is_mostly_long = [&](const std::vector<Sum>& sums) {
        // A price reads best whole, with its sign.
        return currency_in(sums.front().answer).empty() && spread_of(sums) >= least_spread &&
               100 * std::ranges::count_if(sums, is_long) >= least_long * count_of(sums);
    };
    const auto are_whole = [](const std::vector<Sum>& sums) {
        return std::ranges::all_of(sums, [](const Sum& sum) {
            return cells_of_answer(sum.clue, sum.answer, Hiding::facts).has_value();
        });
    };
    if (std::ranges::all_of(groups, is_mostly_long)) {
        return Hiding::digits;
    }
    return std::ranges::all_of(groups, are_whole) && std::ranges::any_of(groups, are_crowded)
               ? Hiding::facts
               : Hiding::numbers;
}

/// It doesn't depend on the seed, so that all of a topic's sheets are alike.
std::vector<Sum> typical_sums(const SumTopic& topic) {
    constexpr int count = 40;
    Random random("typical");
    std::vector<Sum> sums(count);
    std::ranges::generate(sums, [&] { return draw_sum(topic, random); });
    return sums;
}

/// The cells of a question's answer and of its slips.
struct Footprint {
    std::optional<Series> answer;
    std::vector<Series> slips;

    /// Whether the answer or one of its slips lies in another answer.
    [[nodiscard]] bool shows_in(const Series& other) const {
        return lies_inside(*answer, other) || std::ranges::any_of(slips, [&](const Series& slip) {
                   return lies_inside(slip, other);
               });
    }
};

Footprint footprint_of(const Sum& sum, Hiding hiding) {
    Footprint print{cells_of_answer(sum.clue, sum.answer, hiding)};
    if (!print.answer || hiding == Hiding::numbers) {
        return print;
    }
    for (const std::string& slip : sum.slips) {
        const auto cells = cells_of_answer(sum.clue, slip, hiding);
        // Backward, an answer is still in its own cells.
        if (cells && *cells != Series(print.answer->rbegin(), print.answer->rend())) {
            print.slips.push_back(*cells);
        }
    }
    return print;
}

/// Questions that can share a board: no answer spells another, or spells a slip by chance.
std::vector<Sum> draw_questions(std::span<const SumTopic> topics, int count, Hiding hiding,
                                const std::string& seed) {
    std::map<std::string, Footprint> prints;
    const auto print_of = [&](const Sum& sum) -> const Footprint& {
        const auto known = prints.find(sum.clue);
        return known != prints.end()
                   ? known->second
                   : prints.emplace(sum.clue, footprint_of(sum, hiding)).first->second;
    };
    const auto fits = [&](const Sum& sum) {
        const Footprint& print = print_of(sum);
        return print.answer && (hiding != Hiding::digits || is_long(sum)) &&
               std::ranges::none_of(print.slips, [&](const Series& slip) {
                   return lies_inside(slip, *print.answer);
               });
    };
    const auto clash = [&](const Sum& one, const Sum& other) {
        const Footprint& first = print_of(one);
        const Footprint& second = print_of(other);
        return first.shows_in(*second.answer) || second.shows_in(*first.answer);
    };
    Random random("sums " + seed);
    return draw_sums(topics, count, random, clash, fits);
}

/// How many cells of a board each question should have, in tenths.
int room_for_each(std::span<const std::vector<Sum>> groups, Hiding hiding, Difficulty difficulty) {
    int cells = 0;
    int count = 0;
    for (const std::vector<Sum>& sums : groups) {
        for (const Sum& sum : sums) {
            cells += count_of(cells_of_answer(sum.clue, sum.answer, hiding).value_or(Series{0}));
            ++count;
        }
    }
    // A fact needs room for one false fact, or for two on a harder board.
    const int for_facts = difficulty >= Difficulty::hard ? 46 : 31;
    return (hiding == Hiding::facts ? for_facts : 30) * cells / std::max(count, 1);
}

/// The smallest board of the recipe's shape with this many cells, and at least this wide.
Mask mask_holding(const Recipe& recipe, int cells, int side) {
    while (side < widest_sheet &&
           std::ranges::count(mask_of(recipe.shape, {side, side}), true) < cells) {
        ++side;
    }
    return mask_of(recipe.shape, {side, side});
}

/// The listed targets as questions, in their order.
std::vector<Sum> questions_in(const SearchPuzzle& puzzle) {
    return map_to_vector(puzzle.targets, [&](const Target& target) {
        const std::string answer = answer_to(target, puzzle.alphabet);
        return Sum{.clue = std::string(sum_in(target.clue)),
                   .value = value_of_number(answer, DecimalMark::point).value_or(Fraction{}),
                   .answer = answer};
    });
}

/// Gives the puzzle a target for each question, and says whether each could be hidden that way.
bool set_targets(SearchPuzzle& puzzle, std::span<const Sum> questions, Hiding hiding,
                 Settings& settings) {
    puzzle.alphabet = hiding == Hiding::digits ? Alphabet::digits : Alphabet::numbers;
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const Sum& sum = questions[index];
        if (index == puzzle.targets.size()) {
            puzzle.targets.push_back({.clue = sum.clue, .at = settings.position_of("sums")});
        }
        Target& target = puzzle.targets[index];
        const auto cells = cells_of_answer(sum.clue, sum.answer, hiding);
        if (!cells) {
            settings.diagnostics().error(
                target.at,
                "{} can't be hidden with 'hide: {}': correct it, or set 'hide' otherwise",
                quote(sum.answer), hiding_names[static_cast<int>(hiding)]);
            return false;
        }
        target.series = *cells;
        target.text = hiding == Hiding::facts ? spell(*cells, puzzle.alphabet) : sum.answer;
    }
    return true;
}

/// Lays the targets out on the level's own board, or on the smallest from `mask` up that holds
/// them.
bool set_board(SearchPuzzle& puzzle, Hiding hiding, Mask mask, const Recipe& recipe,
               Settings& settings) {
    constexpr int most_growth = 8;
    const bool is_fixed = recipe.size || recipe.drawn_mask;
    for (int grown = 0; grown <= (is_fixed ? 0 : most_growth); ++grown) {
        if (auto board = hide_answers(puzzle, hiding, mask, recipe)) {
            puzzle.board = std::move(*board);
            return true;
        }
        mask = mask_of(recipe.shape, {mask.rows() + 1, mask.cols() + 1});
    }
    settings.diagnostics().error(is_fixed ? recipe.at : puzzle.targets.front().at,
                                 "no board holds {} once each and none of the likely slips: {}",
                                 plural(count_of(puzzle.targets), "answer"),
                                 is_fixed ? "give it more cells, or use fewer targets"
                                          : "use fewer, or 'hide: numbers'");
    return false;
}

/// Reports topics that give fewer questions than were asked for, and says whether there are any.
bool are_enough(int count, const SumsRecipe& sums, const Recipe& recipe, Settings& settings) {
    if (count == 0) {
        settings.error(sums.hiding ? "hide" : "sums",
                       "none of these answers can be hidden this way: digits are for positive "
                       "answers with three or more, and facts for whole numbers");
    } else if (count < recipe.target_count.value_or(0)) {
        settings.warn("targets",
                      "these topics gave only {} with different answers: widen a range, or add a "
                      "topic",
                      plural(count, "sum"));
    }
    return count > 0;
}

} // namespace

std::vector<SumTopic> read_sum_topics(const Entry& entry, Diagnostics& diagnostics) {
    constexpr int most_topics = 20;
    if (entry.lines.empty() || count_of(entry.lines) > most_topics) {
        diagnostics.error(entry.at, "'sums' takes 1 to {} topics, such as 'times 6..9'",
                          most_topics);
    }
    std::vector<SumTopic> all;
    for (const Snippet& line : entry.lines) {
        if (const auto topics = read_topics(line.text)) {
            all.insert(all.end(), topics->begin(), topics->end());
        } else {
            diagnostics.error(line.at, "{}", topics.error());
        }
    }
    return all;
}

SumsRecipe read_sums_recipe(Settings& settings, const Recipe& recipe, bool letters) {
    SumsRecipe sums;
    if (letters) {
        return sums;
    }
    const Entry* entry = settings.block("sums");
    if (const auto index = settings.choice("hide", hiding_names)) {
        sums.hiding = static_cast<Hiding>(*index);
    }
    const auto flag = settings.flag("self-checking");
    sums.is_self_checking = entry != nullptr || flag.value_or(sums.hiding.has_value());
    if (!sums.is_self_checking) {
        settings.warn_unused({"hide"}, "with 'self-checking: no': remove one of the two");
        return sums;
    }
    const std::string_view key = entry != nullptr ? "sums" : "self-checking";
    if (recipe.kind != SearchKind::straight || settings.has("secret")) {
        settings.error(key, "'{}' can't go with winding targets, riddles or a secret: remove one",
                       key);
    } else if (entry != nullptr && (settings.has("find") || settings.has("grid"))) {
        settings.error(key, "'sums' makes the list and the grid: remove it, or 'find' and 'grid'");
    } else if (entry == nullptr && !settings.has("find")) {
        settings.error(key, "there are no sums to check: add 'sums:', or clues under 'find:'");
    } else if (entry != nullptr && flag == false) {
        settings.warn_unused({"self-checking"}, "with 'sums', which always are: remove it");
    }
    settings.warn_unused({"cells", "length"}, "with sums: remove it");
    if (settings.has("grid")) {
        settings.warn_unused({"hide"}, "in a level with 'grid:': remove one of the two");
    }
    if (entry != nullptr) {
        for (const SumTopic& topic : read_sum_topics(*entry, settings.diagnostics())) {
            sums.topics.push_back(in_language(topic, recipe.language));
        }
    }
    return sums;
}

std::shared_ptr<const Puzzle> deal_sums(SearchPuzzle puzzle, const SumsRecipe& sums,
                                        const Recipe& recipe, Settings& settings) {
    constexpr int mostly = 70;
    const bool is_listed = sums.topics.empty();
    int count = is_listed ? count_of(puzzle.targets)
                          : recipe.target_count.value_or(std::max(
                                questions_by_difficulty[static_cast<int>(recipe.difficulty)],
                                count_of(sums.topics)));
    if (count > most_questions) {
        settings.error(is_listed ? "find" : "targets", "a sheet has at most {} sums",
                       most_questions);
        return nullptr;
    }
    // Typical sums take long to draw, and only settle what the level leaves open.
    const bool is_settled = sums.hiding && recipe.size && recipe.target_count;
    std::vector<std::vector<Sum>> groups;
    if (is_listed) {
        groups.push_back(questions_in(puzzle));
    } else if (!is_settled) {
        groups = map_to_vector(sums.topics, typical_sums);
    }
    const Hiding hiding = sums.hiding.value_or(hiding_of(puzzle) == Hiding::facts
                                                   ? Hiding::facts
                                                   : hiding_for(groups, is_listed ? 100 : mostly));
    const int room = room_for_each(groups, hiding, recipe.difficulty);
    auto mask = recipe.drawn_mask;
    if (!mask && recipe.size) {
        mask = mask_of(recipe.shape, *recipe.size);
    }
    if (mask && !recipe.target_count) {
        count = std::clamp(10 * static_cast<int>(std::ranges::count(*mask, true)) / room, 1, count);
    }
    const auto questions =
        is_listed ? groups.front() : draw_questions(sums.topics, count, hiding, recipe.seed);
    if (!are_enough(count_of(questions), sums, recipe, settings) ||
        !set_targets(puzzle, questions, hiding, settings)) {
        return nullptr;
    }
    if (hiding == Hiding::numbers) {
        puzzle.twists.directions = Twists{}.directions; // One cell runs no way.
    }
    const int least_side = hiding == Hiding::numbers ? 5 : 7;
    const bool is_dealt =
        set_board(puzzle, hiding,
                  mask ? *mask : mask_holding(recipe, count_of(questions) * room / 10, least_side),
                  recipe, settings);
    return is_dealt ? std::make_shared<SearchPuzzle>(std::move(puzzle)) : nullptr;
}

} // namespace wonderland

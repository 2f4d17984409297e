#pragma once

#include "engine/games/night_part.hpp"

/// Charms, extra twists and bosses are all one thing: a rule that changes what something pays or
/// costs. A rule sees only a `Happening`, and so can't tell one game from another.

namespace wonderland {

enum class Occasion { entry, find, miss, hint, clear, purchase, time_up };

/// Something that pays or costs, and all that a rule may know of it. Counts leave it out.
struct Happening {
    Occasion occasion = Occasion::entry;

    int tokens = 0; ///< In hand.
    int charms = 0;
    int streak = 0; ///< Finds since the last miss, at any booth.
    Millis clock{0};

    Skill skill = Skill::looking;
    bool is_boss = false;
    bool has_twist = false;
    bool is_change = false; ///< Neither of the last two booths had this game.

    // At this booth.
    int finds = 0;
    int misses = 0;
    int hints = 0;       ///< Steps of them, and checks.
    int moves_shown = 0; ///< By the last step of a hint.
    Millis since_find{0};

    const Find* find = nullptr;
    const Find* last_find = nullptr; ///< Null before a booth's first.
    bool is_final_find = false;
};

struct NightRule;

/// What a happening comes to. A cost is negative.
struct NightPay {
    int tokens = 0;
    Millis time{0};
    bool shows_move = false;
    bool loses_booth = false;
    std::vector<const NightRule*> causes; ///< The rules that changed it.
};

struct NightRule {
    struct Effect {
        /// Added, for each time that the clause holds.
        int tokens = 0;
        int seconds = 0;
        /// Of all that it has come to so far.
        int token_percent = 100;
        int time_percent = 100;
        bool shows_move = false;
        bool loses_booth = false;
    };
    struct Clause {
        Occasion occasion = Occasion::entry;
        /// How many times it holds. Null for a clause that the rule doesn't have.
        int (*count)(const Happening& now, const NightPay& so_far) = nullptr;
        Effect effect;
    };
    /// What a booth or a Night must be like for the rule to make sense there.
    enum class Needs { nothing, running_clock, any_order };

    std::string_view name;
    std::string_view sign; ///< One or two characters, for a badge.
    std::string_view words;
    int price = 0; ///< Of a charm. An extra twist pays this much more instead.
    std::array<Clause, 2> clauses;
    Needs needs = Needs::nothing;
    bool silences_charms = false;

    void apply(const Happening& now, NightPay& pay) const;
};

/// In the order in which they apply: those that add, those that multiply, and those that look at
/// the result.
[[nodiscard]] std::span<const NightRule> night_charms();
[[nodiscard]] std::span<const NightRule> night_twists();
[[nodiscard]] std::span<const NightRule> night_bosses();

} // namespace wonderland

#pragma once

#include "engine/games/category_clash/roster.hpp"
#include "engine/games/game.hpp"

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// What is drawn for one round.
struct ClashRound {
    std::string letter;
    std::vector<std::string> categories;

    friend bool operator==(const ClashRound&, const ClashRound&) = default;
};

/// The terms of a match, and the letters and categories that its rounds are drawn from.
struct ClashPuzzle final : Puzzle {
    static constexpr Range rounds_allowed{1, 20};
    static constexpr Range per_round_allowed{1, 10};
    static constexpr int most_letters = 100;
    static constexpr int most_categories = 1000;
    static constexpr int most_own_answers = 1000; ///< For one category.
    // In code points.
    static constexpr int longest_answer = 30;
    static constexpr int longest_category = 40;

    std::vector<std::string> letters;    ///< Capitals, no two alike.
    std::vector<std::string> categories; ///< No two alike, and at least `per_round`.
    /// By category: those that the level adds to the built-in lists.
    std::map<std::string, std::vector<std::string>> own_answers;
    ClashRoster roster;     ///< What the lobby opens with. The people come first.
    bool asks_table = true; ///< Whether an answer that isn't listed needs the players' consent.
    int rounds = 1;
    int per_round = 1;
    Millis turn{0};

    // For `check`.
    Position letters_at;
    Position turn_at;
    Position rivals_at;

    /// Every round of a match. No letter or category comes again until all have come, and no
    /// category comes twice in a round. Replays hold only the seed, so this is a stored format.
    [[nodiscard]] std::vector<ClashRound> deal(std::string_view seed) const;

    /// The known answers that start with the letter, the level's own first, and no two alike.
    [[nodiscard]] std::vector<std::string> listed(const std::string& category,
                                                  std::string_view letter) const;

    void write(Writer& writer) const override;
    void check(Diagnostics& diagnostics) const override;
    [[nodiscard]] std::unique_ptr<GameState> start(std::string_view seed) const override;
    [[nodiscard]] Goal goal() const override { return Goal::match; }
    [[nodiscard]] Rating rating() const override;
    [[nodiscard]] std::string summary() const override;
    Result<void> write_solution_json(std::ostream& out) const override;
    [[nodiscard]] std::string solution_text(Colors colors) const override;
    [[nodiscard]] std::optional<Paper> on_paper(const PrintedWords& words) const override;
};

} // namespace wonderland

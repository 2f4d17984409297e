#pragma once

#include "engine/marks/marked_result.hpp"

#include <memory>

namespace wonderland {

/// One attempt by one player.
struct MarkRow {
    std::shared_ptr<const MarkedResult> result;
    std::string source;
    int namesake = 0; ///< From 1 among different players who typed one name. Otherwise 0.
    int rank = 0;     ///< From 1, and shared by a tie. 0 if the player has a better attempt.
    /// Why it is worth a look, though it verified. Usually empty.
    std::string doubt;

    /// What tells it from other rows of its name: "#2, attempt 3". Usually empty.
    [[nodiscard]] std::string tag() const;
};

/// The whole challenge, one of its levels, or one question of a level.
struct MarkColumn {
    std::optional<int> level;
    std::optional<int> question;
};

[[nodiscard]] MarkCell mark_at(const MarkRow& row, MarkColumn column);

/// How the class did at a question. A sum is one question, whichever way round and in however many
/// levels it is asked. A level that has no questions stands as one.
struct ClassFigure {
    std::string name;
    bool is_fact = false;
    int players = 0; ///< Those who began a level that has it.
    int missed = 0;  ///< Those who missed it, or had a hint for it.
    int left = 0;    ///< Those who left it unanswered.
    std::optional<Millis> median;
    /// The row and column that had the most trouble with it, to watch.
    std::shared_ptr<const MarkedResult> example;
    MarkColumn example_column;
};

struct RefusedResult {
    std::string source;
    std::string reason;

    friend auto operator<=>(const RefusedResult&, const RefusedResult&) = default;
};

enum class MarkOrder { name, rank };

/// Every result of one challenge.
struct MarkTable {
    std::optional<Challenge> challenge; ///< Nothing until it, or a result of it, is given.
    std::vector<std::vector<ListedQuestion>> questions; ///< For each level.
    std::vector<MarkRow> rows;
    /// By `hardest_rule`, counting each player's earliest attempt.
    std::vector<ClassFigure> hardest;
    std::vector<RefusedResult> refused;
    int repeats = 0; ///< Results that a row already has all of.

    void sort(MarkOrder order);

    /// The total, and then each level.
    [[nodiscard]] std::vector<MarkColumn> level_columns() const;
    /// Those of one level, or of all.
    [[nodiscard]] std::vector<MarkColumn> question_columns(std::optional<int> level = {}) const;
    /// "Total", "2. Table Topper" or "7 × 8".
    [[nodiscard]] std::string heading(MarkColumn column) const;
};

inline constexpr std::string_view hardest_rule =
    "Missed or hinted by the most players, then left by the most, then slowest. Only a player's "
    "first attempt counts.";

/// Numbers the namesakes, ranks the players and finds the hardest. The rows come in order of name.
[[nodiscard]] MarkTable tabulate(Challenge challenge, std::vector<MarkRow> rows);

} // namespace wonderland

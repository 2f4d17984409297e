#pragma once

#include "engine/games/questions.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/sums/fact_try.hpp"

#include <set>

namespace wonderland {

/// Puts a search's time and its wrong tries down to the targets that they were meant for. The time
/// up to a find, or up to a wrong try that shows what it was meant for, goes to that target.
class FactLog {
public:
    FactLog(std::span<const Target> targets, Alphabet alphabet)
        : targets_(targets), alphabet_(alphabet), entries_(targets.size()) {}

    void found(int target, Millis at);
    void missed(int target, Millis at);
    /// A wrong try while the whole list is shown. It is put down to the only target that it is a
    /// likely slip for, or else to the next one found, if that has as many cells.
    void guessed(const Series& cells, Millis at);
    void given_away(int target) { entries_[target].is_given_away = true; }

    /// Of the targets whose clues are sums.
    [[nodiscard]] std::vector<FactTry> tries() const;
    /// Of every target.
    [[nodiscard]] std::vector<ListedQuestion> questions() const;
    [[nodiscard]] std::vector<QuestionEffort> efforts() const;

private:
    struct Effort {
        Millis time{0};
        std::optional<Millis> began;
        bool is_found = false;
        int misses = 0;
        bool is_given_away = false;
    };

    void spend(int target, Millis at);

    std::span<const Target> targets_;
    Alphabet alphabet_;
    std::vector<Effort> entries_;
    Millis spent_until_{0};
    std::multiset<std::size_t> stray_lengths_; ///< Of the unexplained tries since the last find.
};

} // namespace wonderland

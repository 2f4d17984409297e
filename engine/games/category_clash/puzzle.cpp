#include "engine/games/category_clash/puzzle.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/games/category_clash/answers.hpp"
#include "engine/games/category_clash/state.hpp"

#include <algorithm>
#include <chrono>

namespace wonderland {
namespace {

/// Cards that are shuffled afresh only when all have been drawn.
class Deck {
public:
    explicit Deck(const std::vector<std::string>& cards) : cards_(cards) {}

    /// Different cards, of which there must be this many.
    std::vector<std::string> draw(int count, Random& random) {
        std::vector<std::string> hand;
        while (count_of(hand) < count) {
            if (left_.empty()) {
                left_.assign(cards_.begin(), cards_.end());
                random.shuffle(left_);
            }
            const auto card = std::ranges::find_if(left_, [&](std::string_view candidate) {
                return std::ranges::find(hand, candidate) == hand.end();
            });
            hand.emplace_back(*card);
            left_.erase(card);
        }
        return hand;
    }

private:
    const std::vector<std::string>& cards_;
    std::vector<std::string_view> left_;
};

} // namespace

std::vector<ClashRound> ClashPuzzle::deal(std::string_view seed) const {
    Random random(seed);
    Deck letter_deck(letters);
    Deck category_deck(categories);
    std::vector<ClashRound> dealt(rounds);
    for (ClashRound& round : dealt) {
        round.letter = letter_deck.draw(1, random).front();
        round.categories = category_deck.draw(per_round, random);
    }
    return dealt;
}

void ClashPuzzle::write(Writer& writer) const {
    writer.setting("players",
                   players.front().empty() ? std::to_string(players.size()) : join(players, ", "));
    writer.setting("rounds", std::to_string(rounds));
    writer.setting("per-round", std::to_string(per_round));
    writer.setting("seconds", format_seconds(turn));
    writer.setting("letters", join(letters, " "));
    writer.block("categories", categories);
}

void ClashPuzzle::check(Diagnostics& diagnostics) const {
    constexpr std::chrono::seconds least_per_answer{3};
    if (count_of(letters) < rounds) {
        diagnostics.warn(letters_at,
                         "with {} for {}, a letter comes again and players can prepare for it: "
                         "add letters, or play fewer rounds",
                         plural(count_of(letters), "letter"), plural(rounds, "round"));
    }
    if (turn < least_per_answer * per_round) {
        diagnostics.warn(turn_at, "{} seconds is too short to type {}: allow at least {}",
                         format_seconds(turn), plural(per_round, "answer"),
                         least_per_answer.count() * per_round);
    }
}

std::unique_ptr<GameState> ClashPuzzle::start(std::string_view seed) const {
    return std::make_unique<ClashState>(*this, seed);
}

/// The par is every turn used in full, and the effort is the answers asked for in a minute.
Rating ClashPuzzle::rating() const {
    const double pace = per_round / std::chrono::duration<double, std::ratio<60>>(turn).count();
    return {turn * rounds * count_of(players), grade(pace, {4.5, 6.5, 9})};
}

std::string ClashPuzzle::summary() const {
    return fmt::format("{} of {}, {} s", plural(rounds, "round"), per_round, format_seconds(turn));
}

std::string clash_name(std::string_view typed, int seat) {
    return clash_key(typed).empty() ? fmt::format("Player {}", seat + 1) : std::string(trim(typed));
}

} // namespace wonderland

#pragma once

#include "engine/night/night.hpp"
#include "engine/run/playthrough.hpp"

namespace wonderland {

/// `buy N`, in a shop. Places count from 0.
[[nodiscard]] Move night_buy_move(int ware);
/// `enter N`, or with its extra twist `dare N`.
[[nodiscard]] Move night_enter_move(int booth, bool with_twist);
/// Leaves a shop, or a booth that is over.
inline constexpr std::string_view night_on_move = "on";
inline constexpr std::string_view night_give_up_move = "give-up";
/// At a booth, its game's own moves are made as they are, and other acts by their names: `nudge`.
[[nodiscard]] Move night_act_move(Act::Kind kind);
[[nodiscard]] Act::Kind night_act_of(std::string_view move);

/// A `Night` with real boards, played as any game is. So the one driver shows it, and replays and
/// bookmarks hold it.
class NightState final : public GameState {
public:
    /// How long a finished board stays up.
    static constexpr Millis paying_time{2200};
    /// Of a hint's last step, which elsewhere costs the medal.
    static constexpr Millis move_cost{10'000};

    NightState(NightSettings settings, std::string_view seed);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::string ending() const override;
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] std::optional<Millis> deadline() const override;
    Outcome lapse() override;
    [[nodiscard]] std::optional<Millis> time_left(Millis at) const override {
        return night_.clock(taken(at));
    }
    [[nodiscard]] double progress() const override;
    [[nodiscard]] std::optional<int> score() const override { return night_.score(); }
    [[nodiscard]] std::vector<std::string_view> feats() const override;
    void look_away(Millis at) override;

    [[nodiscard]] const Night& night() const { return night_; }
    /// The par of the board that waits at one of this step's booths.
    [[nodiscard]] Millis par_at(int booth) const { return boards_[booth].par; }
    /// The play at the booth entered last, or null. Its instants are the Night's play time.
    [[nodiscard]] std::shared_ptr<const Playthrough> booth_play() const { return play_; }

private:
    struct Dealt {
        Level level;
        Millis par;
    };

    [[nodiscard]] bool is_in(Night::Phase phase) const { return night_.phase() == phase; }
    [[nodiscard]] Millis taken(Millis at) const;
    [[nodiscard]] std::string booth_seed(int booth) const;
    Result<Outcome> choose(std::string_view move, Millis at);
    Result<Outcome> perform(const Act& act);
    void report(const Act& act, const Outcome& outcome);
    [[nodiscard]] Outcome finish_turn(Outcome outcome, int receipts_before, Millis at);
    void deal_boards();

    Night night_;
    std::string seed_;
    std::vector<Dealt> boards_;
    std::shared_ptr<Playthrough> play_;
    double furthest_ = 0; ///< Of the booth's progress. Only a find beyond it pays.
    Millis last_turn_{0};
};

/// Those of `night_game`, in the order of `NightState::feats`.
inline constexpr std::array<Feat, 4> night_feats{{
    {"night-won", "Last One Out", "Win a Night at the Fair."},
    {"night-last", "Till Sunrise", "Win the Last Night."},
    {"night-daring", "Thrill Seeker", "Clear six booths with extra twists in one Night."},
    {"night-jackpot", "Jackpot", "Make one find pay 24 tokens in a Night."},
}};

} // namespace wonderland

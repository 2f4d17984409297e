#include "engine/run/proof.hpp"

namespace wonderland {

Result<Playthrough> prove_winnable(const Level& level, std::string seed) {
    const bool endless = level.puzzle->is_endless();
    const int most_moves = endless ? 200 : 100'000;

    Instant now{};
    Playthrough play(level, std::move(seed), now);
    for (int made = 0; made < most_moves && !play.is_over(); ++made) {
        const auto planned = play.state().best_move();
        const auto wait = planned ? planned->not_before : play.state().deadline();
        if (!wait) {
            return failure("the solver found no way to win");
        }
        now = std::max(now + SpeedLimit::per_gain, Instant{*wait});
        const auto owed = play.due(now);
        now = owed ? owed->at : now;
        if (const auto outcome = owed ? play.perform(*owed) : play.play(planned->move, now);
            !outcome) {
            return failure("the solver's move was refused: {}", outcome.error());
        }
    }
    if (play.state().status() == Status::failed || (!endless && !play.is_over())) {
        return failure("perfect play did not win it");
    }
    return play;
}

} // namespace wonderland

#pragma once

#include "engine/games/search/state.hpp"
#include "engine/share/link.hpp"
#include "support/challenge_player.hpp"
#include "support/level_text.hpp"

#include <array>

namespace wonderland::test {

/// Two levels with known boards, and hints allowed. On the first, 64 is a likely slip for 8 × 7.
inline Challenge known_challenge(std::string seed = "monday") {
    Challenge challenge{.title = "Tables", .allows_hints = true, .seed = std::move(seed)};
    challenge.add(level_of("title: Sevens\ngrid:\n56 54 90\n12 30 77\n64 11 45\nfind:\n"
                           "56 = 8 × 7\n12 = 3 × 4\n30 = 5 × 6\n"));
    challenge.add(
        level_of("title: Nines\ngrid:\n81 20 17\n56 13 95\nfind:\n81 = 9 × 9\n56 = 7 × 8\n"));
    return challenge;
}

/// Picks 64 for 8 × 7 in the first of those levels, once a second.
inline auto slips(int times) {
    return [times](Playthrough& play, int place) {
        for (int slip = 1; place == 0 && slip <= times; ++slip) {
            play.play(drag_move(Line{{2, 0}}), Instant{Millis{1000} * slip}).value();
        }
    };
}

inline std::string result_text(const Pupil& pupil, const Challenge& challenge = known_challenge()) {
    return write_result(play_challenge(challenge, pupil));
}

inline std::string result_link(const Pupil& pupil, const Challenge& challenge = known_challenge()) {
    return write_link({Shared::Kind::result, result_text(pupil, challenge)}, "https://example.org/")
        .value();
}

/// One of a class, each at their own pace. Some miss, and a few give up.
inline Pupil pupil_of_class(int index, int levels) {
    constexpr auto names = std::to_array<std::string_view>(
        {"Ada",   "Bilal",  "Chloé", "Dev",    "Esther", "Femi",  "Grace",
         "Hugo",  "Imani",  "Jonas", "Kenji",  "Leila",  "Mateo", "Nia",
         "Oscar", "Priya",  "Quinn", "Rosa",   "Sam",    "Sam",   "Tariq",
         "Uma",   "Viktor", "Wei",   "Ximena", "Yusuf",  "Zoë",   "Anna-Maria Kowalska",
         "Ben",   "Cara"});
    const auto fumble = [index](Playthrough& play, int place) {
        const auto* search = dynamic_cast<const SearchState*>(&play.state());
        const int misses = search != nullptr ? (index + 2 * place) % 7 - 4 : 0;
        for (int done = 0; misses > 0 && done < (index + place) % 4; ++done) {
            play_best_move(play, Millis{2100 + 37 * index});
        }
        for (int miss = 0; miss < misses; ++miss) {
            const Instant last = play.history().empty() ? play.started() : play.history().back().at;
            const Cell wrong = search->puzzle().leftover_cells().at(miss);
            play.play(drag_move(Line{wrong}), last + Millis{1500}).value();
        }
    };
    return {.name = std::string(names[index % names.size()]),
            .entry = fmt::format("entry{}", index),
            .pace = Millis{1200 + index * 613 % 4000},
            .gives_up_at = index % 9 == 4 ? std::optional(index % levels) : std::nullopt,
            .fumble = fumble};
}

} // namespace wonderland::test

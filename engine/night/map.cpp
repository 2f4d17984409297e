#include "engine/night/map.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/random.hpp"

namespace wonderland {
namespace {

constexpr int largest_size = 2;

/// Those that the Night allows, in a random order.
std::vector<const NightRule*> shuffled(std::span<const NightRule> rules,
                                       const NightSettings& settings, Random& random) {
    std::vector<const NightRule*> allowed;
    for (const NightRule& rule : rules) {
        if (settings.allows(rule)) {
            allowed.push_back(&rule);
        }
    }
    random.shuffle(allowed);
    return allowed;
}

std::vector<const ShortBoard*> boards_under(const NightRule* boss, const Game& game) {
    std::vector<const ShortBoard*> boards;
    for (const ShortBoard& board : game.night->boards) {
        if (boss == nullptr || boss->needs != NightRule::Needs::any_order ||
            board.is_in_any_order) {
            boards.push_back(&board);
        }
    }
    return boards;
}

class MapMaker {
public:
    MapMaker(const NightSettings& settings, std::string_view seed)
        : settings_(settings), random_(seed), queue_(settings.games),
          bosses_(shuffled(night_bosses(), settings, random_)),
          charms_(shuffled(night_charms(), settings, random_)) {
        // The first of the games opens the Night, so that a newcomer has a familiar choice.
        std::span others = std::span(queue_).subspan(1);
        random_.shuffle(others);
        std::erase_if(bosses_, [&](const NightRule* boss) {
            return std::ranges::none_of(queue_,
                                        [&](const Game* game) { return suits(boss, game); });
        });
    }

    std::vector<NightBooth> booths_at(int step) {
        const int act = step / steps_in_act;
        const NightRule* boss = (step + 1) % steps_in_act == 0 ? bosses_[act] : nullptr;
        std::vector<NightBooth> booths(boss == nullptr && random_.chance(65) ? 3 : 2);
        auto twists = shuffled(night_twists(), settings_, random_);
        std::erase_if(twists, [&](const NightRule* twist) {
            return boss != nullptr && boss->silences_charms && twist->silences_charms;
        });
        for (int place = 0; NightBooth & booth : booths) {
            booth.boss = boss;
            booth.twist = twists[place];
            booth.game = next_game(boss);
            const auto boards = boards_under(boss, *booth.game);
            booth.board = step + place == 0 ? boards.front() : random_.pick(boards);
            set_stakes(booth, act);
            ++place;
        }
        // So that the same games don't keep coming together.
        std::span waiting =
            std::span(queue_).first(std::max(count_of(queue_) - count_of(booths), 0));
        random_.shuffle(waiting);
        return booths;
    }

private:
    static bool suits(const NightRule* boss, const Game* game) {
        return !boards_under(boss, *game).empty();
    }

    const Game* next_game(const NightRule* boss) {
        const auto next = std::ranges::find_if(queue_, std::bind_front(suits, boss));
        std::rotate(next, next + 1, queue_.end());
        return queue_.back();
    }

    /// A larger board has a larger prize.
    void set_stakes(NightBooth& booth, int act) {
        const int roll = random_.below(100);
        const bool is_larger = booth.boss != nullptr || roll < 30;
        booth.size = std::min(act + (is_larger ? 1 : 0), largest_size);
        const int worth = 10 + 3 * act + (is_larger ? 6 : 0);
        if (booth.boss != nullptr) {
            booth.prize.tokens = worth + 10;
        } else if (roll < 12 && act + 1 < night_acts) {
            booth.prize.charm = charms_.back();
            charms_.pop_back();
        } else if (roll % 3 == 0) {
            booth.prize.time = std::chrono::seconds{worth};
        } else {
            booth.prize.tokens = worth;
        }
    }

    const NightSettings& settings_;
    Random random_;
    std::vector<const Game*> queue_; ///< A game that is offered goes to the back.
    std::vector<const NightRule*> bosses_;
    std::vector<const NightRule*> charms_;
};

} // namespace

Level NightBooth::deal(std::string_view seed) const {
    // A generator may refuse a seed. None has been seen to refuse several.
    constexpr int most_tries = 50;
    for (int tried = 0; tried < most_tries; ++tried) {
        Diagnostics ignored;
        if (auto level =
                read_level(fmt::format("game: {}\ngenerator: 2\nseed: {} {}\n{}\n{}\n", game->id,
                                       digest(seed), tried, board->settings, board->sizes[size]),
                           ignored, Strictness::playable)) {
            return std::move(*level);
        }
    }
    throw std::logic_error(fmt::format("{} has no board of {}", game->name, board->name));
}

NightMap draw_night_map(const NightSettings& settings, std::string_view seed) {
    MapMaker maker(settings, seed);
    NightMap map;
    for (int step = 0; step < night_steps; ++step) {
        map[step] = maker.booths_at(step);
    }
    return map;
}

} // namespace wonderland

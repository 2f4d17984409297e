#include "platform/livesplit.hpp"

namespace wonderland {
namespace {

/// Its game time stays paused, so that the network adds nothing, and is moved on this often.
constexpr Millis refresh_interval{100};

std::string set_game_time(Millis time) {
    // The server reads hours, minutes and seconds.
    const std::chrono::hh_mm_ss parts{time};
    return fmt::format("setgametime {}:{:02}:{:02}.{:03}\r\n", parts.hours().count(),
                       parts.minutes().count(), parts.seconds().count(),
                       parts.subseconds().count());
}

} // namespace

void LiveSplit::follow(const Run& run, Instant now) {
    if (send_ && !send_(news_of(run, now))) {
        send_ = nullptr;
    }
}

std::string LiveSplit::news_of(const Run& run, Instant now) {
    if (ended_ || run.play() == nullptr || run.attempt().marks.practice) {
        return {};
    }
    std::string news;
    if (!std::exchange(started_, true)) {
        news = "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n";
        refreshed_at_ = now;
    }
    for (; splits_sent_ < run.attempt().segments.size(); ++splits_sent_) {
        split_time_ += run.attempt().segments[splits_sent_].time.game;
        news += set_game_time(split_time_) + "split\r\n";
    }
    ended_ = run.is_over();
    if (ended_ && !run.attempt().finished) {
        news += "reset\r\n";
    } else if (!ended_ && now - refreshed_at_ >= refresh_interval) {
        news += set_game_time(run.time(now).game);
        refreshed_at_ = now;
    }
    return news;
}

} // namespace wonderland

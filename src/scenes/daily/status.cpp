#include "scenes/daily/status.hpp"

#include "platform/local_time.hpp"
#include "scenes/daily/scenes.hpp"

namespace wonderland {

DailyHistory daily_history(const Progress& progress) {
    DailyHistory history;
    for (const TaggedPlay& play : progress.tagged(daily_tag_start)) {
        history.add(play.tag, play.finish, play.finished);
    }
    return history;
}

DailyStatus daily_status(const Progress& progress) {
    const DailyHistory history = daily_history(progress);
    const auto today = local_time().day;
    const DailyStreak streak = history.streak(today);
    return {history.result(today).solved(), daily_puzzles, streak.length, streak.best,
            history.days_done()};
}

} // namespace wonderland

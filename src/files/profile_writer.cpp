#include "files/profile_file.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson json_of(const StoredPlay& play) {
    OrderedJson tries = OrderedJson::array();
    for (const StoredTry& tried : play.tries) {
        tries.push_back(OrderedJson::array({tried.topic, tried.hit, tried.time.count()}));
    }
    OrderedJson json{{"kind", "play"},
                     {"game", play.game},
                     {"level", play.level},
                     {"finished", play.finished.time_since_epoch().count()},
                     {"cleared", play.finish.cleared},
                     {"time", play.finish.time.count()},
                     {"assisted", play.finish.assisted},
                     {"score", play.finish.score ? OrderedJson(*play.finish.score) : OrderedJson()},
                     {"ranked", play.ranked},
                     {"tries", std::move(tries)},
                     {"replay", play.replay}};
    if (const auto& [gold, silver, bronze] = play.medals; play.medals != Medals{}) {
        json["medals"] = {gold.count(), silver.count(), bronze.count()};
    }
    return json;
}

OrderedJson json_of(const StoredRun& run) {
    OrderedJson segments = OrderedJson::array();
    for (const Segment& segment : run.attempt.segments) {
        OrderedJson finds = OrderedJson::array();
        for (const Millis find : segment.finds) {
            finds.push_back(find.count());
        }
        segments.push_back(OrderedJson::array({segment.time.game.count(), segment.time.real.count(),
                                               segment.marked, std::move(finds)}));
    }
    return {{"kind", "run"},
            {"started", run.attempt.started.time_since_epoch().count()},
            {"first_level", run.attempt.first_level},
            {"marks", run.attempt.marks.text()},
            {"finished", run.attempt.finished},
            {"segments", std::move(segments)},
            {"replay", run.replay}};
}

} // namespace

std::string write_profile(const Profile& profile) {
    std::string text = fmt::format("{} {}\n", profile_key, profile_version);
    std::int64_t entries = 0;
    const auto add = [&](const OrderedJson& entry) {
        text.append(entry.dump(-1, ' ', false, OrderedJson::error_handler_t::replace)).append("\n");
        ++entries;
    };
    add({{"kind", "player"}, {"name", profile.name}, {"preferences", profile.preferences}});
    for (const StoredPlay& play : profile.plays) {
        add(json_of(play));
    }
    for (const auto& [id, name, levels, runs] : profile.categories) {
        add({{"kind", "category"}, {"id", id}, {"name", name}, {"levels", levels}});
        for (const StoredRun& run : runs) {
            add(json_of(run));
        }
    }
    add({{"kind", "end"}, {"entries", entries}});
    return text;
}

} // namespace wonderland

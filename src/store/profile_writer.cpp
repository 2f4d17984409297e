#include "store/attempts.hpp"
#include "store/preferences.hpp"
#include "store/profile.hpp"
#include "store/progress.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const StoredPlay& play) {
    Json tries = Json::array();
    for (const Try& tried : play.details.tries) {
        tries.push_back(Json::array({tried.topic, tried.hit, tried.time.count()}));
    }
    return {{"kind", "play"},
            {"game", play.game},
            {"level", play.level},
            {"finished", play.finished.time_since_epoch().count()},
            {"cleared", play.finish.cleared},
            {"time", play.finish.time.count()},
            {"assisted", play.finish.assisted},
            {"score", play.finish.score ? Json(*play.finish.score) : Json()},
            {"ranked", play.details.ranked},
            {"tries", std::move(tries)},
            {"replay", play.details.replay}};
}

Json json_of(const Attempt& attempt, std::string_view replay) {
    Json segments = Json::array();
    for (const Segment& segment : attempt.segments) {
        Json finds = Json::array();
        for (const Millis find : segment.finds) {
            finds.push_back(find.count());
        }
        segments.push_back(Json::array({segment.time.game.count(), segment.time.real.count(),
                                        segment.marked, std::move(finds)}));
    }
    return {{"kind", "run"},
            {"started", attempt.started.time_since_epoch().count()},
            {"first_level", attempt.first_level},
            {"marks", attempt.marks.text()},
            {"finished", attempt.finished},
            {"segments", std::move(segments)},
            {"replay", replay}};
}

std::string replay_of(const Database& database, AttemptId attempt) {
    Query row = database.query("SELECT text FROM replays WHERE attempt = ?", attempt);
    return row.next() ? row.text(0) : "";
}

} // namespace

std::string write_profile(Database& database, const Account& account) {
    std::string text = fmt::format("{} {}\n", profile_key, profile_version);
    std::int64_t entries = 0;
    const auto add = [&](const Json& entry) {
        text.append(entry.dump(-1, ' ', false, Json::error_handler_t::replace)).append("\n");
        ++entries;
    };
    database.read_at_once([&] {
        add({{"kind", "player"},
             {"name", account.name},
             {"preferences", load_preferences(database, account.id)}});
        Progress(database, account.id).read_plays([&](const StoredPlay& play) {
            add(json_of(play));
        });
        for (Query row =
                 database.query("SELECT id, name FROM categories WHERE EXISTS (SELECT 1 FROM "
                                "attempts WHERE category = categories.id AND account = ?) "
                                "ORDER BY id",
                                account.id);
             row.next();) {
            const std::string id = row.text(0);
            add({{"kind", "category"},
                 {"id", id},
                 {"name", row.text(1)},
                 {"levels", read_level_names(database, id)}});
            read_attempts(database, {account.id, id}, {}, [&](const Attempt& attempt) {
                add(json_of(attempt, replay_of(database, attempt.id)));
            });
        }
    });
    add({{"kind", "end"}, {"entries", entries}});
    return text;
}

} // namespace wonderland

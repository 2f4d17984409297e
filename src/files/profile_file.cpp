#include "files/profile_file.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "platform/disk.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json; // For writing only: its lookups are linear.
using ProfileError = std::invalid_argument;

constexpr std::size_t most_file_bytes = std::size_t{1} << 30U;
constexpr std::size_t most_line_bytes = std::size_t{48} << 20U;
constexpr int most_values = 1'000'000; // On a line.
constexpr int most_depth = 4;
constexpr std::int64_t most_millis = 100'000'000'000;   // Three years.
constexpr std::int64_t last_moment = 7'258'118'400'000; // The year 2200.
constexpr std::int64_t most_score = 2'000'000'000;
constexpr std::size_t most_text_bytes = 1U << 16U;
constexpr std::size_t most_preferences = 1000;

/// A value of an entry, with its name for error messages.
struct Field {
    const Json& json;
    std::string_view name;

    void require(bool holds, std::string_view what) const {
        if (!holds) {
            throw ProfileError(fmt::format("{} must be {}", quote(name), what));
        }
    }

    Field operator[](std::string_view key) const {
        const auto found = json.find(key);
        if (found == json.end()) {
            throw ProfileError(fmt::format("{} is missing", quote(key)));
        }
        return {*found, key};
    }

    [[nodiscard]] std::vector<Field> items() const {
        require(json.is_array(), "a list");
        std::vector<Field> all;
        for (const Json& item : json) {
            all.push_back({item, name});
        }
        return all;
    }

    [[nodiscard]] std::vector<Field> parts(std::size_t count) const {
        require(json.is_array() && json.size() == count, fmt::format("lists of {}", count));
        return items();
    }

    [[nodiscard]] bool flag() const {
        require(json.is_boolean(), "true or false");
        return json.get<bool>();
    }

    [[nodiscard]] std::int64_t number(std::int64_t least, std::int64_t most) const {
        // As a double, since the largest whole numbers don't fit in a signed one.
        if (!json.is_number_integer() || json.get<double>() < static_cast<double>(least) ||
            json.get<double>() > static_cast<double>(most)) {
            require(false, fmt::format("a whole number from {} to {}", least, most));
        }
        return json.get<std::int64_t>();
    }

    [[nodiscard]] Millis time() const { return Millis{number(0, most_millis)}; }
    [[nodiscard]] WallTime moment() const { return WallTime{Millis{number(0, last_moment)}}; }

    [[nodiscard]] const std::string& long_text() const {
        require(json.is_string(), "text");
        return json.get_ref<const std::string&>();
    }

    [[nodiscard]] const std::string& text() const {
        require(long_text().size() <= most_text_bytes, "shorter");
        return long_text();
    }

    [[nodiscard]] const std::string& content_id() const {
        constexpr std::size_t digits = 32;
        require(text().size() == digits &&
                    text().find_first_not_of("0123456789abcdef") == std::string::npos,
                "32 hexadecimal digits");
        return text();
    }
};

Profile player_in(const Field& entry) {
    const auto name = clean_player_name(entry["name"].text());
    if (!name) {
        throw ProfileError("the player's name can't be used. " + name.error());
    }
    Profile player{*name};
    const Field preferences = entry["preferences"];
    preferences.require(preferences.json.is_object() && preferences.json.size() <= most_preferences,
                        fmt::format("an object of at most {} texts", most_preferences));
    for (const auto& item : preferences.json.items()) {
        player.preferences[item.key()] = Field{item.value(), preferences.name}.text();
    }
    return player;
}

StoredPlay play_in(const Field& entry) {
    StoredPlay play{
        .game = printable(entry["game"].text()),
        .level = entry["level"].content_id(),
        .finish = {entry["cleared"].flag(), entry["time"].time(), entry["assisted"].flag()},
        .finished = entry["finished"].moment(),
        .ranked = entry["ranked"].flag(),
        .replay = entry["replay"].long_text()};
    if (entry.json.contains("medals")) {
        const auto times = entry["medals"].parts(3);
        play.medals = {times[0].time(), times[1].time(), times[2].time()};
    }
    if (entry.json.contains("tags")) {
        play.tags = map_to_vector(entry["tags"].items(), [](Field tag) { return tag.text(); });
    }
    if (const Field score = entry["score"]; !score.json.is_null()) {
        play.finish.score = static_cast<int>(score.number(0, most_score));
    }
    for (const Field& tried : entry["tries"].items()) {
        const auto parts = tried.parts(3);
        play.tries.push_back({parts[0].text(), parts[1].flag(), parts[2].time()});
    }
    return play;
}

CategoryRuns category_in(const Field& entry) {
    CategoryRuns category{entry["id"].content_id(), printable(entry["name"].text())};
    for (const Field& level : entry["levels"].items()) {
        category.levels.push_back(printable(level.text()));
    }
    entry["levels"].require(!category.levels.empty(), "a list of at least one title");
    return category;
}

Segment segment_in(const Field& field) {
    const auto parts = field.parts(4);
    Segment segment{.time = {parts[0].time(), parts[1].time()}, .marked = parts[2].flag()};
    for (const Field& find : parts[3].items()) {
        segment.finds.push_back(find.time());
    }
    return segment;
}

StoredRun run_in(const Field& entry, int levels) {
    const auto marks = Marks::parse(entry["marks"].text());
    entry["marks"].require(marks.has_value(), "'none', or marks such as 'paused hinted'");
    const Marks known = marks.value_or(Marks{});
    Attempt attempt{.first_level = static_cast<int>(
                        entry["first_level"].number(0, known.practice ? levels - 1 : 0)),
                    .finished = entry["finished"].flag(),
                    .marks = known,
                    .started = entry["started"].moment()};
    for (const Field& segment : entry["segments"].items()) {
        attempt.segments.push_back(segment_in(segment));
        entry["segments"].require(known.any() || !attempt.segments.back().marked,
                                  "unmarked in a run with no marks");
    }
    const int reached = attempt.first_level + count_of(attempt.segments);
    entry["segments"].require(attempt.finished ? reached == levels : reached <= levels,
                              "one for each level that was cleared");
    return {std::move(attempt), entry["replay"].long_text()};
}

/// Parsed JSON takes many times the memory of its text, so its shape is looked at first.
Json parse(std::string_view line) {
    if (line.size() > most_line_bytes) {
        throw ProfileError(fmt::format("it is over {} MiB long", most_line_bytes >> 20U));
    }
    int depth = 0;
    int values = 0;
    bool in_string = false;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char byte = line[index];
        if (in_string || byte == '"') {
            index += byte == '\\' ? 1 : 0;
            in_string = in_string != (byte == '"');
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if ((byte == '[' || byte == '{') && ++depth > most_depth) {
            throw ProfileError("it is nested more deeply than a profile ever is");
        } else if (byte == ',' && ++values > most_values) {
            throw ProfileError(fmt::format("it has over {} values", most_values));
        }
    }
    Json json = Json::parse(line, nullptr, false);
    if (!json.is_object()) {
        throw ProfileError("it is not a whole JSON object in UTF-8, so the file is damaged");
    }
    return json;
}

/// Adds the entry that has `index` others before it, and says whether it is the last.
bool add_entry(Profile& profile, const Field& entry, std::int64_t index) {
    const Field kind = entry["kind"];
    if (index == 0) {
        kind.require(kind.text() == "player", "'player' in the first entry");
        profile = player_in(entry);
    } else if (kind.text() == "play") {
        profile.plays.push_back(play_in(entry));
    } else if (kind.text() == "category") {
        profile.categories.push_back(category_in(entry));
    } else if (kind.text() == "run") {
        kind.require(!profile.categories.empty(), "'run' only after its category");
        CategoryRuns& category = profile.categories.back();
        category.runs.push_back(run_in(entry, count_of(category.levels)));
    } else {
        kind.require(kind.text() == "end", "'play', 'category', 'run' or 'end'");
        if (entry["entries"].json != index) {
            throw ProfileError("lines were lost or added since the profile was exported");
        }
        return true;
    }
    return false;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// Takes the first line, and gives its version if it is a profile's.
std::int64_t take_version(std::string_view& text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const std::string_view line = take_line(text);
    const std::size_t start = (line.starts_with(mark) ? mark.size() : 0);
    return line.substr(start).starts_with(profile_key)
               ? parse_integer(trim(line.substr(start + profile_key.size()))).value_or(0)
               : 0;
}

Result<Profile> parse_profile(std::string_view text) {
    const std::int64_t version = take_version(text);
    if (version < 1) {
        return failure("this is not a profile, which is UTF-8 text that begins '{} {}'",
                       profile_key, profile_version);
    }
    if (version > profile_version) {
        return failure("a newer Wacky Wonderland wrote it (version {}; this one knows up to {})",
                       version, profile_version);
    }
    Profile profile;
    std::int64_t number = 1;
    try {
        for (std::int64_t entries = 0; !text.empty();) {
            ++number;
            if (const std::string_view line = take_line(text);
                !line.empty() && add_entry(profile, {parse(line), "entry"}, entries++)) {
                if (text.find_first_not_of(" \t\r\n") != std::string_view::npos) {
                    throw ProfileError("lines were lost or added since the profile was exported");
                }
                return profile;
            }
        }
    } catch (const ProfileError& error) {
        return failure("line {}: {}", number, error.what());
    }
    return failure("line {}: the file is cut short", number);
}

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
    if (!play.tags.empty()) {
        json["tags"] = play.tags;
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

bool is_profile_file(const fs::path& file) {
    constexpr std::size_t first_line_bytes = 64;
    if (std::error_code error; !fs::is_regular_file(file, error)) {
        return false;
    }
    const std::string opening = read_file(file, first_line_bytes).value_or("");
    std::string_view text = opening;
    return take_version(text) > 0;
}

Result<Profile> read_profile(const fs::path& file) {
    std::error_code error;
    if (fs::exists(file, error) && !fs::is_regular_file(file, error)) {
        return failure("it is not an ordinary file");
    }
    if (fs::file_size(file, error) > most_file_bytes && !error) {
        return failure("the file is over {} GiB, which is more than a profile may be",
                       most_file_bytes >> 30U);
    }
    return read_file(file, most_file_bytes).and_then(parse_profile);
}

} // namespace wonderland

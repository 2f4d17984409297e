#include "store/profile_reader.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "store/profile_lines.hpp"

#include <nlohmann/json.hpp>

namespace wonderland {
namespace {

using Json = nlohmann::json;

constexpr std::int64_t most_millis = 100'000'000'000;   // Three years.
constexpr std::int64_t last_moment = 7'258'118'400'000; // The year 2200.
constexpr std::int64_t most_score = 2'000'000'000;
constexpr std::size_t most_text_bytes = 1U << 16U;
constexpr std::size_t most_preferences = 1000;

/// A value of an entry, with the name by which to complain of it.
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

ProfilePlayer player_in(const Field& entry) {
    const auto name = Accounts::clean_name(entry["name"].text());
    if (!name) {
        throw ProfileError("the player's name can't be used. " + name.error());
    }
    ProfilePlayer player{*name};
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
        .details = {.ranked = entry["ranked"].flag(), .replay = entry["replay"].long_text()}};
    if (const Field score = entry["score"]; !score.json.is_null()) {
        play.finish.score = static_cast<int>(score.number(0, most_score));
    }
    for (const Field& tried : entry["tries"].items()) {
        const auto parts = tried.parts(3);
        play.details.tries.push_back({parts[0].text(), parts[1].flag(), parts[2].time()});
    }
    return play;
}

ProfileCategory category_in(const Field& entry) {
    ProfileCategory category{entry["id"].content_id(), printable(entry["name"].text())};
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

ProfileRun run_in(const Field& entry, int levels) {
    if (levels == 0) {
        throw ProfileError("a run must come after its category");
    }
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

Json parse(const std::string& line) {
    Json json = Json::parse(line, nullptr, false);
    if (!json.is_object()) {
        throw ProfileError("it is not a whole JSON object in UTF-8, so the file is damaged");
    }
    return json;
}

void read_entries(ProfileLines& lines, const std::function<void(const ProfileEntry&)>& take) {
    int levels = 0; // Of the latest category.
    for (std::int64_t entries = 0; const auto line = lines.next(); ++entries) {
        const Json json = parse(*line);
        const Field entry{json, "entry"};
        const Field kind = entry["kind"];
        if (entries == 0) {
            kind.require(kind.text() == "player", "'player' in the first entry");
            take(player_in(entry));
        } else if (kind.text() == "play") {
            take(play_in(entry));
        } else if (kind.text() == "category") {
            const ProfileCategory category = category_in(entry);
            levels = count_of(category.levels);
            take(category);
        } else if (kind.text() == "run") {
            take(run_in(entry, levels));
        } else {
            kind.require(kind.text() == "end", "'play', 'category', 'run' or 'end'");
            if (entry["entries"].json != entries || lines.next()) {
                throw ProfileError("lines were lost or added since the profile was exported");
            }
            return;
        }
    }
    throw ProfileError("the file is cut short");
}

} // namespace

void read_profile(const std::filesystem::path& file,
                  const std::function<void(const ProfileEntry&)>& take) {
    ProfileLines lines(file);
    try {
        read_entries(lines, take);
    } catch (const ProfileError& error) {
        throw ProfileError(fmt::format("line {}: {}", lines.number(), error.what()));
    }
}

} // namespace wonderland

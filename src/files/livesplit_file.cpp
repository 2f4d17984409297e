#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "files/run_files.hpp"

#include <fmt/chrono.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace wonderland {
namespace {

using Node = pugi::xml_node;

/// `[d.]hh:mm:ss.fffffff`.
std::string span_text(Millis time) {
    const auto days = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::hh_mm_ss rest{time - days};
    return fmt::format("{}{:02}:{:02}:{:02}.{:03}0000",
                       days.count() > 0 ? fmt::format("{}.", days.count()) : "",
                       rest.hours().count(), rest.minutes().count(), rest.seconds().count(),
                       rest.subseconds().count());
}

/// XML has no way to hold control characters, nor these two.
std::string fit_for_xml(std::string_view text) {
    std::string fit;
    while (!text.empty()) {
        const char32_t character = take_code_point(text);
        fit += to_utf8(character == U'\uFFFE' || character == U'\uFFFF' ? replacement_character
                                                                        : character);
    }
    return printable(fit);
}

void add_text(Node parent, const char* name, std::string_view text) {
    parent.append_child(name).text().set(fit_for_xml(text).c_str());
}

void add_times(Node parent, Times times) {
    add_text(parent, "RealTime", span_text(times.real));
    add_text(parent, "GameTime", span_text(times.game));
}

void add_date(Node attempt, const char* name, const char* synced, WallTime time) {
    const std::tm utc = fmt::gmtime(std::chrono::system_clock::to_time_t(time));
    attempt.append_attribute(name) = fmt::format("{:%m/%d/%Y %H:%M:%S}", utc).c_str();
    attempt.append_attribute(synced) = "False";
}

void add_attempts(Node list, const std::vector<Attempt>& attempts) {
    for (int index = 0; index < count_of(attempts); ++index) {
        const Attempt& attempt = attempts[index];
        Node node = list.append_child("Attempt");
        node.append_attribute("id") = index + 1;
        add_date(node, "started", "isStartedSynced", attempt.started);
        // An unfinished attempt is known only as far as its last split.
        add_date(node, "ended", "isEndedSynced", attempt.started + attempt.total().real);
        if (attempt.is_complete()) {
            add_times(node, attempt.total());
        }
    }
}

void add_segment_history(Node segment, const std::vector<Attempt>& attempts, int level) {
    const Node best = segment.append_child("BestSegmentTime");
    Node list = segment.append_child("SegmentHistory");
    std::optional<Times> gold;
    for (int index = 0; index < count_of(attempts); ++index) {
        if (const Segment* cleared = attempts[index].segment(level)) {
            Node node = list.append_child("Time");
            node.append_attribute("id") = index + 1;
            add_times(node, cleared->time);
            const Times least = gold.value_or(cleared->time);
            gold = {std::min(least.game, cleared->time.game),
                    std::min(least.real, cleared->time.real)};
        }
    }
    if (gold) {
        add_times(best, *gold);
    }
}

} // namespace

std::string write_lss(const History& history, Ranking ranking) {
    const std::vector<Attempt> attempts = history.ranked(ranking).attempts;
    const std::optional<Attempt> best = records_of(history, ranking).best;

    pugi::xml_document document;
    Node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    Node run = document.append_child("Run");
    run.append_attribute("version") = "1.7.0";
    run.append_child("GameIcon");
    add_text(run, "GameName", "Wacky Wonderland");
    add_text(run, "CategoryName",
             history.category_name + (ranking == Ranking::marked ? ", marked" : ""));
    add_text(run, "Offset", "00:00:00");
    add_text(run, "AttemptCount", std::to_string(attempts.size()));
    add_attempts(run.append_child("AttemptHistory"), attempts);

    Node segments = run.append_child("Segments");
    Times best_so_far;
    for (int level = 0; level < count_of(history.level_names); ++level) {
        Node segment = segments.append_child("Segment");
        add_text(segment, "Name", history.level_names[level]);
        segment.append_child("Icon");
        Node split = segment.append_child("SplitTimes").append_child("SplitTime");
        split.append_attribute("name") = "Personal Best";
        if (const Segment* cleared = best ? best->segment(level) : nullptr) {
            best_so_far = best_so_far + cleared->time;
            add_times(split, best_so_far);
        }
        add_segment_history(segment, attempts, level);
    }
    run.append_child("AutoSplitterSettings");

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace wonderland

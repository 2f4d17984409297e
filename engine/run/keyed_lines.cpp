#include "engine/run/keyed_lines.hpp"

#include "engine/base/unicode.hpp"
#include "engine/run/act_text.hpp"

namespace wonderland::keyed_lines {
namespace {

/// Opens each line of a level's own text.
constexpr std::string_view margin = "|";

std::string_view key_of(std::string_view line) {
    return line.substr(0, line.find(' '));
}

} // namespace

std::string line(std::string_view key, std::string_view value) {
    return fmt::format("{}{}{}\n", key, value.empty() ? "" : " ", printable(value));
}

std::string one_line(std::string_view text) {
    return std::string(trim(printable(text)));
}

std::string behind_margin(std::string_view text) {
    std::string rows;
    for (const std::string_view row : split(text, "\n")) {
        rows += fmt::format("{} {}\n", margin, row);
    }
    return rows;
}

bool is_in_proportion(const Level& level, std::string_view text) {
    constexpr std::size_t slack = 4096;
    return write_level(level).size() <= 2 * text.size() + slack;
}

Lines::Lines(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    lines_ =
        split_lines(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    // Mail and chat programs leave spaces at the ends of lines.
    for (std::string_view& row : lines_) {
        row = row.substr(0, row.find_last_not_of(" \t") + 1);
    }
    while (!lines_.empty() && lines_.back().empty()) {
        lines_.pop_back();
    }
    skip_blanks();
}

bool Lines::is_at(std::string_view key) const {
    return !is_done() && key_of(lines_[next_]) == key;
}

std::string Lines::text_before(std::string_view key) const {
    std::string text;
    for (int index = next_; index < count_of(lines_) && key_of(lines_[index]) != key; ++index) {
        if (!lines_[index].empty()) {
            text.append(lines_[index]).append("\n");
        }
    }
    return text;
}

void Lines::skip_to(std::string_view key) {
    while (!is_done() && !is_at(key)) {
        ++next_;
    }
}

Snippet Lines::take_line() {
    Snippet row{std::string(is_done() ? "" : lines_[next_]), here()};
    ++next_;
    skip_blanks();
    return row;
}

Snippet Lines::take(std::string_view key) {
    const auto [found, value] = cut_word(take_line());
    if (found.text != key) {
        refuse(found.at, "a line that starts with '{}' belongs here, not {}", key,
               quote(found.text));
    }
    return value;
}

void Lines::take_version(std::string_view noun, int newest) {
    const std::string key = fmt::format("wonderland-{}", noun);
    if (!is_at(key)) {
        refuse(is_done() ? Position{} : here(), "this is not a {}: one starts with '{}'", noun,
               key);
    }
    const Snippet version = take(key);
    if (is_digits(version.text) && read_number(version) > newest) {
        refuse(version.at,
               "this {} is of version {}, and this program knows only up to {}: update Wacky "
               "Wonderland",
               noun, version.text, newest);
    }
    if (lines_.back() != last_line) {
        refuse({count_of(lines_), 1}, "the {} is cut off: its last line is not '{}'", noun,
               last_line);
    }
    read_number(version);
}

void Lines::take_end() {
    take(last_line);
    if (!is_done()) {
        refuse(here(), "nothing belongs after '{}'", last_line);
    }
}

void Lines::skip_blanks() {
    while (!is_done() && lines_[next_].empty()) {
        ++next_;
    }
}

int read_number(const Snippet& value) {
    constexpr std::size_t most_digits = 6;
    if (!is_digits(value.text) || value.text.size() > most_digits || value.text[0] == '0') {
        refuse(value.at, "{} is not a number from 1 to 999999", quote(value.text));
    }
    return static_cast<int>(*parse_integer(value.text));
}

void take_numbered(Lines& lines, std::string_view key, int number) {
    if (const Snippet heading = lines.take(key); read_number(heading) != number) {
        refuse(heading.at, "{} {} belongs here", key, number);
    }
}

MarginLevel take_level(Lines& lines, const Snippet& rules, std::string_view noun) {
    std::string text;
    std::vector<Position> origins;
    while (origins.empty() || lines.is_at(margin)) {
        const Snippet row = lines.take(margin);
        text += row.text + "\n";
        origins.push_back(row.at);
    }
    Diagnostics diagnostics;
    auto level = read_level(text, diagnostics, Strictness::playable);
    if (!level) {
        const Diagnostic& error = diagnostics.first_error();
        const Position origin = origins[std::clamp(error.at.line, 1, count_of(origins)) - 1];
        refuse({origin.line, origin.column + error.at.column - 1}, "{}", error.message);
    }
    if (!is_in_proportion(*level, text)) {
        refuse(origins.front(), "a {} holds its boards written out, and this one is generated",
               noun);
    }
    if (read_number(rules) != level->game->rules_version) {
        refuse(rules.at,
               "this was played under version {} of the rules of {}, and this program has "
               "version {}",
               rules.text, level->game->name, level->game->rules_version);
    }
    return {std::move(*level), std::move(text)};
}

void take_act(Lines& lines, Instant& latest, const Perform& perform) {
    const Snippet row = lines.take_line();
    const auto act = read_act(row);
    if (!act) {
        refuse(act.error().at, "{}", act.error().message);
    }
    if (act->at < latest) {
        refuse(row.at, "time runs backward here: the act before was at {}",
               format_time(latest.time_since_epoch()));
    }
    latest = act->at;
    const auto counted = perform(*act);
    if (!counted) {
        refuse(row.at, "illegal move: {}", counted.error());
    }
    if (*counted != act->at) {
        refuse(row.at, "this move comes faster than anyone plays: it can't be before {}",
               format_time(counted->time_since_epoch()));
    }
}

} // namespace wonderland::keyed_lines

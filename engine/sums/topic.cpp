#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <array>

/// Reading topics.

namespace wonderland {
namespace {

/// What a topic's line may say.
struct TopicForm {
    std::string_view name;
    std::string_view usual; ///< Its numbers, if the line gives none.
    Range allowed;
    bool takes_decimals = false;
    Range allowed_by{1, 0}; ///< Empty if it takes no `by`.
    bool may_be_missing = false;
};

constexpr Range operands{-1'000'000, 1'000'000};
constexpr Range factors{1, 10'000};

/// In the order of `SumTopic::Kind`.
constexpr std::array<TopicForm, 17> topic_forms{{
    {"times", "2..12", factors, true, factors, true},
    {"divide", "2..12", factors, true, factors, true},
    {"add", "10..99", operands, true, operands, true},
    {"subtract", "10..99", operands, true, operands, true},
    {"bonds", "20", {2, 1'000'000}},
    {"squares", "2..15", {1, 1000}},
    {"cubes", "2..12", {1, 1000}},
    {"powers", "2..6", {2, 20}, false, {0, 9}},
    {"roots", "2..15", {1, 1000}},
    {"cube-roots", "2..12", {1, 1000}},
    {"negatives", "2..12", factors, false, {1, 0}, true},
    {"decimals", "1.1..9.9", {0, 10'000}, true, {1, 0}, true},
    {"money", "1..9", {0, 10'000}, true, {1, 0}, true},
    {"fractions", "2..12", {2, 100}},
    {"fractions-of", "2..10", {2, 100}},
    {"percentages", "20..200", {10, 100'000}},
    {"as-percentages", "2..25", {2, 100}},
}};

constexpr std::array ready{
    ReadyTopic{"Number bonds to 10", "bonds 10"},
    ReadyTopic{"Number bonds to 20", "bonds 20"},
    ReadyTopic{"Number bonds to 100", "bonds 100"},
    ReadyTopic{"Adding to 20", "add 1..10"},
    ReadyTopic{"Adding two digits", "add 10..99"},
    ReadyTopic{"Subtracting two digits", "subtract 10..99"},
    ReadyTopic{"Times tables 2, 5 and 10", "times 2, 5, 10"},
    ReadyTopic{"Times tables 3, 4 and 8", "times 3, 4, 8"},
    ReadyTopic{"Times tables 6 to 9", "times 6..9"},
    ReadyTopic{"Times tables to 12", "times 2..12"},
    ReadyTopic{"Dividing by 2 to 12", "divide 2..12"},
    ReadyTopic{"Missing factors", "missing times 2..12"},
    ReadyTopic{"Adding three digits", "add 100..999"},
    ReadyTopic{"Subtracting three digits", "subtract 100..999"},
    ReadyTopic{"Long multiplication", "times 12..99 by 12..99"},
    ReadyTopic{"Money in pounds", "money £1..£9"},
    ReadyTopic{"Money in dollars", "money $1..$9"},
    ReadyTopic{"Money in euros", "money 1,00..9,00 €"},
    ReadyTopic{"Decimals", "decimals 1.1..9.9"},
    ReadyTopic{"Adding and subtracting fractions", "fractions 2..12"},
    ReadyTopic{"Fractions of amounts", "fractions-of 2..10"},
    ReadyTopic{"Percentages of amounts", "percentages 20..200"},
    ReadyTopic{"Fractions as percentages", "as-percentages 2..25"},
    ReadyTopic{"Negative numbers", "negatives 2..12"},
    ReadyTopic{"Squares", "squares 2..15"},
    ReadyTopic{"Square roots", "roots 2..15"},
    ReadyTopic{"Powers", "powers 2..6"},
};

/// `6 to 9`, `6-9`, `6 – 9` and `6 .. 9` all become `6..9`, and a currency's sign is dropped.
std::string with_plain_ranges(std::string_view text) {
    std::string plain;
    for (const std::string_view word : split(text, " ")) {
        plain += plain.empty() || plain.ends_with("..") ? "" : " ";
        const std::u32string marks = word == "to" ? U"…" : code_points(word);
        for (const char32_t mark : marks) {
            const bool follows_digit = !plain.empty() && is_digit(plain.back());
            if (mark == U'…' || (is_dash(mark) && (follows_digit || marks.size() == 1))) {
                plain += "..";
            } else if (currency_in(to_utf8(mark)).empty()) {
                plain += is_dash(mark) ? "-" : to_utf8(mark);
            }
        }
    }
    for (auto at = plain.find(" .."); at != std::string::npos; at = plain.find(" ..")) {
        plain.erase(at, 1);
    }
    return plain;
}

/// One number, counted in the style's last place.
Result<std::int64_t> read_topic_number(std::string_view text, const NumberStyle& style,
                                       Range allowed, const TopicForm& form) {
    std::int64_t scale = 1;
    for (int place = 0; place < style.places; ++place) {
        scale *= 10;
    }
    const auto value = value_of_number(text, style.mark);
    if (!value || scale % value->denominator != 0) {
        return failure("'{}' is no {}number or range: write it as in '{} {}'", shortened(text, 30),
                       form.takes_decimals ? "" : "whole ", form.name, form.usual);
    }
    const std::int64_t rounded_up =
        value->numerator / value->denominator + (value->numerator % value->denominator > 0 ? 1 : 0);
    if (!allowed.contains(rounded_up)) {
        return failure("{} takes numbers from {} to {} here, not {}", form.name, allowed.low,
                       allowed.high, shortened(text, 30));
    }
    return value->numerator * (scale / value->denominator);
}

/// A list of numbers and ranges.
Result<std::vector<Range>> read_topic_numbers(std::string_view text, const NumberStyle& style,
                                              Range allowed, const TopicForm& form) {
    const auto read_end = [&](std::string_view end) {
        return read_topic_number(end, style, allowed, form);
    };
    std::vector<Range> ranges;
    for (std::string_view item : split(text, style.mark == DecimalMark::comma ? " " : " ,")) {
        item.remove_suffix(item.ends_with(',') ? 1 : 0);
        if (item == "and") {
            continue;
        }
        const auto dots = item.find("..");
        const auto low = read_end(item.substr(0, dots));
        const auto high = dots == std::string_view::npos ? low : read_end(item.substr(dots + 2));
        if (!low || !high) {
            return failure("{}", low ? high.error() : low.error());
        }
        if (*low > *high) {
            return failure("{} runs backward: put the smaller number first", shortened(item, 30));
        }
        ranges.push_back({*low, *high});
    }
    if (ranges.empty()) {
        return failure("a number is missing: write it as in '{} {}'", form.name, form.usual);
    }
    return ranges;
}

Result<SumTopic::Kind> read_topic_name(std::string_view name) {
    const auto names = map_to_vector(topic_forms, &TopicForm::name);
    if (const auto known = std::ranges::find(names, name == "multiply" ? "times" : name);
        known != names.end()) {
        return static_cast<SumTopic::Kind>(known - names.begin());
    }
    const auto nearest = nearest_word(name, names);
    return failure("'{}' is no topic: {}", shortened(name, 30),
                   nearest ? fmt::format("did you mean {}?", *nearest)
                           : "use " + list_choices(names));
}

/// How the topic's numbers are spelled, going by how its line spells them.
Result<NumberStyle> read_topic_style(SumTopic::Kind kind, std::string_view numbers) {
    constexpr int most_topic_places = 3;
    NumberStyle style = NumberStyle::of(numbers);
    const bool is_money = kind == SumTopic::Kind::money || !currency_in(numbers).empty();
    const bool is_decimal = is_money || kind == SumTopic::Kind::decimals;
    // `times 2,5,10` is a list.
    const bool is_list = style.mark == DecimalMark::comma && !is_decimal &&
                         with_plain_ranges(numbers).find("..") == std::string::npos;
    if (is_list || !topic_forms[static_cast<int>(kind)].takes_decimals) {
        return NumberStyle{};
    }
    if (style.places > (is_money ? 2 : most_topic_places)) {
        return failure("{} decimal places are too many: use {} at most", style.places,
                       is_money ? 2 : most_topic_places);
    }
    style.places = is_money ? 2 : std::max(style.places, is_decimal ? 1 : 0);
    style.after = is_money ? style.after : "";
    style.before = is_money && currency_in(numbers).empty() ? "£" : style.before;
    return style;
}

/// Whether a comma might set thousands apart, as in `add 1,000..9,999`.
bool has_thousands(std::string_view numbers) {
    return std::ranges::any_of(split(numbers, " ."), [](std::string_view item) {
        const auto groups = split(item, ",");
        return groups.size() > 1 && groups.back().size() == 3 && groups.front() != "0";
    });
}

Result<SumTopic> with_numbers(SumTopic topic, std::string_view typed) {
    const TopicForm& form = topic_forms[static_cast<int>(topic.kind)];
    const std::string text = fmt::format(" {} ", typed);
    const auto by = text.find(" by ");
    std::string first = text.substr(0, by);
    // `money $` and `times by 1..10` have the usual numbers.
    if (trim(with_plain_ranges(first)).empty()) {
        first = fmt::format("{}{}", trim(first), form.usual);
    }
    if (has_thousands(text)) {
        return failure("a comma before three digits could mean several things: write 1000 for a "
                       "thousand, and put a space after each comma of a list");
    }
    const auto style = read_topic_style(topic.kind, first);
    const auto numbers = style.and_then([&](const NumberStyle& found) {
        return read_topic_numbers(with_plain_ranges(first), found, form.allowed, form);
    });
    if (!numbers) {
        return failure("{}", numbers.error());
    }
    topic.style = *style;
    topic.numbers = *numbers;
    if (by == std::string::npos) {
        return topic;
    }
    if (form.allowed_by.low > form.allowed_by.high) {
        return failure("{} takes no 'by': write it as in '{} {}'", form.name, form.name,
                       form.usual);
    }
    // What is added is like what it is added to, but a multiplier is whole.
    const bool is_alike = form.allowed_by == operands;
    return read_topic_numbers(with_plain_ranges(text.substr(by + 4)),
                              is_alike ? topic.style : NumberStyle{}, form.allowed_by, form)
        .map([&](const std::vector<Range>& others) {
            topic.others = others;
            return topic;
        });
}

} // namespace

Result<SumTopic> read_topic(std::string_view line) {
    const std::string lowered = ascii_lower(with_plain_spaces(line));
    auto words = split(lowered, " \t");
    SumTopic topic{.line = join(words, " ")};
    topic.is_missing = !words.empty() && words.front() == "missing";
    words.erase(words.begin(), words.begin() + (topic.is_missing ? 1 : 0));
    if (words.empty()) {
        return failure("a topic is needed, such as '{}times 6..9'",
                       topic.is_missing ? "missing " : "");
    }
    const auto kind = read_topic_name(words.front());
    if (!kind) {
        return failure("{}", kind.error());
    }
    topic.kind = *kind;
    if (topic.is_missing && !topic_forms[static_cast<int>(*kind)].may_be_missing) {
        return failure("'missing' goes with times, divide, add, subtract, negatives, decimals or "
                       "money, not {}",
                       words.front());
    }
    return with_numbers(topic, join(std::span(words).subspan(1), " "));
}

Result<std::vector<SumTopic>> read_topics(std::string_view lines) {
    std::vector<SumTopic> topics;
    for (const std::string_view line : split(lines, ";\r\n")) {
        if (trim(line).empty()) {
            continue;
        }
        auto topic = read_topic(line);
        if (!topic) {
            return failure("{}", topic.error());
        }
        topics.push_back(std::move(*topic));
    }
    if (topics.empty()) {
        return failure("{}", read_topic("").error());
    }
    return topics;
}

bool has_decimal_comma(std::string_view language) {
    // Seeds depend on these, so they don't come from the system's locale data.
    constexpr std::string_view with_comma =
        "bg ca cs da de el es et fi fr hr hu id is it lt lv nb nl nn no pl pt ro ru sk sl sr sv tr "
        "uk vi";
    constexpr std::string_view regions_with_point = "419 mx us";
    const std::string tag = ascii_lower(language);
    const auto parts = split(tag, "-_");
    return !parts.empty() && std::ranges::count(split(with_comma, " "), parts.front()) > 0 &&
           std::ranges::count(split(regions_with_point, " "), parts.back()) == 0;
}

SumTopic in_language(SumTopic topic, std::string_view language) {
    NumberStyle& style = topic.style;
    // A clue with `1,250` would be read back as thousands.
    if (has_decimal_comma(language) && style.places != 3) {
        style.mark = DecimalMark::comma;
        if (topic.kind == SumTopic::Kind::money && currency_in(topic.line).empty()) {
            style.before.clear();
            style.after = " €";
        }
    }
    return topic;
}

std::span<const ReadyTopic> ready_topics() {
    return ready;
}

} // namespace wonderland

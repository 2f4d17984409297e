#include "engine/base/time.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace wonderland {
namespace {

std::string without_trailing_zeros(std::string text) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

std::optional<std::int64_t> parse_field(std::string_view text, std::size_t most_digits) {
    return is_digits(text) && text.size() <= most_digits ? parse_integer(text) : std::nullopt;
}

} // namespace

std::string format_time(Millis time) {
    const auto ms = time.count();
    return fmt::format("{}:{:02}.{:03}", ms / 60'000, ms / 1000 % 60, ms % 1000);
}

std::string format_delta(Millis delta) {
    const Millis size = std::chrono::abs(delta);
    return (delta < Millis{0} ? "-" : "+") +
           (size < std::chrono::minutes{1}
                ? fmt::format("{}.{:03}", size.count() / 1000, size.count() % 1000)
                : format_time(size));
}

std::string format_day(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<std::chrono::sys_days> parse_day(std::string_view text) {
    const auto fields = split(text, "-");
    if (fields.size() != 3) {
        return std::nullopt;
    }
    const auto field = [&](int index, std::size_t most_digits) {
        return static_cast<int>(parse_field(fields[index], most_digits).value_or(0));
    };
    const auto date = std::chrono::year{field(0, 4)} / field(1, 2) / field(2, 2);
    return date.ok() && format_day(date) == text ? std::optional(std::chrono::sys_days{date})
                                                 : std::nullopt;
}

std::string format_short_time(Millis time) {
    return without_trailing_zeros(format_time(time));
}

std::string format_seconds(Millis time) {
    return without_trailing_zeros(
        fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000));
}

std::optional<Millis> parse_time(std::string_view text) {
    if (text.ends_with('s')) {
        text = trim(text.substr(0, text.size() - 1));
    }
    std::string thousandths;
    if (const auto point = text.find_first_of(".,"); point != std::string_view::npos) {
        thousandths = text.substr(point + 1);
        text = text.substr(0, point);
    }
    thousandths = fmt::format("{:0<3}", thousandths);

    const auto colon = text.find(':');
    const bool has_minutes = colon != std::string_view::npos;
    const auto minutes = has_minutes ? parse_field(text.substr(0, colon), 9) : 0;
    const auto seconds =
        has_minutes ? parse_field(text.substr(colon + 1), 2) : parse_field(text, 9);
    const auto fraction = parse_field(thousandths, 3);
    if (!minutes || !seconds || !fraction || (has_minutes && *seconds >= 60)) {
        return std::nullopt;
    }
    return Millis{(*minutes * 60 + *seconds) * 1000 + *fraction};
}

} // namespace wonderland

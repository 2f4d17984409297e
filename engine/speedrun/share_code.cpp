#include "engine/speedrun/share_code.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"

namespace wonderland {
namespace {

constexpr std::string_view opening = "ww-";
constexpr std::string_view daily_tag = "daily";
constexpr std::size_t check_digits = 4;

std::string with_checksum(std::string_view body) {
    return fmt::format("{}{}-{}", opening, body, digest(body).substr(0, check_digits));
}

/// What lies between the opening and the check, if the check holds.
std::optional<std::string> without_checksum(std::string_view code) {
    const std::size_t frame = with_checksum("").size();
    if (code.size() <= frame) {
        return std::nullopt;
    }
    const std::string body(code.substr(opening.size(), code.size() - frame));
    return with_checksum(body) == code ? std::optional(body) : std::nullopt;
}

} // namespace

std::string share_code(const Course& course) {
    const Category& category = course.category;
    if (category.kind() == Category::Kind::daily) {
        return with_checksum(fmt::format("{}-{}", daily_tag, category.title()));
    }
    return with_checksum(category.tag() + (course.seed.empty() ? "" : "-") + course.seed);
}

Result<Course> read_share_code(std::string_view code, std::span<const Category> installed) {
    const auto lines = split(code, "\r\n");
    code = lines.empty() ? "" : trim(lines.front());
    if (!ascii_lower(code).starts_with(opening)) {
        return failure("That is not a run code. A code starts with {}", opening);
    }
    // Only a seed can have capitals of its own.
    const auto body =
        without_checksum(code) ? without_checksum(code) : without_checksum(ascii_lower(code));
    if (!body) {
        return failure("That code has a typo, or part of it is missing. Copy it again.");
    }
    const std::string tag = body->substr(0, body->find('-'));
    const std::string rest = body->substr(std::min(tag.size() + 1, body->size()));
    if (const auto day = parse_day(rest); day && tag == daily_tag) {
        return deal(daily_category(*day));
    }
    for (const Category& category : installed) {
        for (const Boards boards : {Boards::set, Boards::random, Boards::casual}) {
            if (Category candidate = category.with(boards); candidate.tag() == tag) {
                return deal(std::move(candidate), rest);
            }
        }
    }
    return failure("You don't have those levels, or yours are another version. Ask for the pack, "
                   "or for a replay, which holds its own.");
}

} // namespace wonderland

#include "engine/speedrun/share_code.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/speedrun/board_code.hpp"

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

Result<std::string> body_of(std::string_view code) {
    const auto lines = split(code, "\r\n");
    code = lines.empty() ? "" : trim(lines.front());
    if (!ascii_lower(code).starts_with(opening)) {
        return failure("That is not a code. A code starts with {}", opening);
    }
    // Only a seed can have capitals of its own.
    const auto body =
        without_checksum(code) ? without_checksum(code) : without_checksum(ascii_lower(code));
    if (!body) {
        return failure("That code has a typo, or part of it is missing. Copy it again.");
    }
    return *body;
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
    const auto body = body_of(code);
    if (!body) {
        return tl::unexpected(body.error());
    }
    if (const auto board = read_board_code(code)) {
        return tl::unexpected(where_to_paste(board->kind));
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

std::string board_code(const FreeBoard& board) {
    return with_checksum(fmt::format("{}.{}", board.kind.text(), board.seed));
}

std::string where_to_paste(const BoardKind& kind) {
    return kind.game == &night_game
               ? "That code is for A Night at the Fair. Paste it there."
               : "That code is for one board. Paste it into Free play, on any attraction's page.";
}

Result<FreeBoard> read_board_code(std::string_view code) {
    return body_of(code).and_then([](const std::string& body) -> Result<FreeBoard> {
        const auto dot = body.rfind('.');
        if (dot == std::string::npos) {
            return failure("That code is for a run or a level. Paste it into Speedrun.");
        }
        if (auto kind = BoardKind::parse(body.substr(0, dot))) {
            return FreeBoard{std::move(*kind), body.substr(dot + 1)};
        }
        return failure("That kind of board is from a newer version of the game.");
    });
}

} // namespace wonderland

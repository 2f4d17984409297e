#include "engine/speedrun/category.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/run/keyed_lines.hpp"
#include "engine/speedrun/board_code.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Every date's Daily is made from these, so a change here refuses the replays of past ones.
constexpr std::array<std::string_view, 5> daily_recipes{
    "title: Opening Time\ngame: numbers-search\ndifficulty: easy",
    "title: Morning Trail\ngame: memory-trail\ndifficulty: easy\nrounds: 2",
    "title: Word of the Day\ngame: word-search\ndifficulty: medium\ntargets: 6",
    "title: Evening Trail\ngame: memory-trail\ndifficulty: medium\nrounds: 2",
    "title: Closing Time\ngame: numbers-search\ndifficulty: medium",
};

using keyed_lines::one_line;

Leg deal_leg(Level level, Boards boards, const std::string& seed, int index) {
    if (boards == Boards::casual) {
        return {std::move(level), seed};
    }
    if (boards == Boards::set) {
        std::string fixed = content_id(level);
        return {std::move(level), std::move(fixed)};
    }
    const std::string own = leg_seed(seed, index);
    return {level.twin(own), own};
}

} // namespace

Category::Category(Kind kind, std::string_view title, std::vector<Level> levels, Boards boards)
    : kind_(kind), title_(one_line(title)), series_(title_), levels_(std::move(levels)),
      boards_(boards) {
    std::string ids;
    for (Level& level : levels_) {
        level.title = one_line(level.title);
        ids += content_id(level);
    }
    content_ = digest(ids);
}

Category Category::with(Boards boards) const {
    Category other = *this;
    other.boards_ = kind_ == Kind::daily ? boards_ : boards;
    return other;
}

Category Category::as_edition(int number) const {
    Category other = *this;
    other.edition_ = number;
    other.title_ = number == 1 ? series_ : fmt::format("{} ({})", series_, edition_name(number));
    return other;
}

const Game* Category::game() const {
    const Game* first = levels_.front().game;
    return std::ranges::count(levels_, first, &Level::game) == count_of(levels_) ? first : nullptr;
}

std::string Category::name() const {
    if (kind_ == Kind::daily) {
        return "Daily " + title_;
    }
    constexpr std::array<std::string_view, 3> endings{"set boards", "random seed", "casual play"};
    return fmt::format("{}{}{}, {}", game() != nullptr ? fmt::format("{}: ", game()->name) : "",
                       title_, kind_ == Kind::pack ? " pack" : "",
                       endings[static_cast<std::size_t>(boards_)]);
}

std::string Category::id() const {
    return digest(fmt::format("{} {}", boards_names[static_cast<std::size_t>(boards_)], content_));
}

std::string Category::tag() const {
    return category_tag(id());
}

std::string edition_name(int number) {
    constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
    const int last = number % 10;
    const bool is_teen = number % 100 / 10 == 1;
    return fmt::format("{}{} edition", number,
                       endings[last < count_of(endings) && !is_teen ? last : 0]);
}

std::string category_tag(std::string_view id) {
    constexpr std::size_t digits = 8;
    return std::string(id.substr(0, digits));
}

Category daily_category(std::chrono::sys_days day) {
    std::vector<Level> levels;
    for (const std::string_view recipe : daily_recipes) {
        const std::string text =
            fmt::format("{}\nseed: daily {} {}", recipe, format_day(day), levels.size() + 1);
        Diagnostics diagnostics;
        levels.push_back(read_level(text, diagnostics).value());
    }
    return {Category::Kind::daily, format_day(day), std::move(levels)};
}

Course deal(Category category, std::string_view seed) {
    const Boards boards = category.boards();
    Course course{std::move(category), boards == Boards::set ? "" : one_line(seed), {}};
    for (const Level& level : course.category.levels()) {
        course.legs.push_back(deal_leg(level, boards, course.seed, count_of(course.legs)));
    }
    return course;
}

} // namespace wonderland

#pragma once

#include "engine/level/level.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

enum class Boards {
    set,    ///< The levels as written, with all that they leave to chance fixed.
    random, ///< Fresh boards of the same difficulty, from the run's seed.
    casual, ///< As in ordinary play: the levels as written, and chance from the seed.
};
inline constexpr std::array<std::string_view, 3> boards_names{"set", "random", "casual"};

/// What runners compete in. It is cheap to copy.
class Category {
public:
    enum class Kind { level, pack, game, tour, daily };
    static constexpr std::array<std::string_view, 5> kind_names{"level", "pack", "game", "tour",
                                                                "daily"};

    /// There is at least one level, and each `is_timed` unless it is the only one, in casual play.
    Category(Kind kind, std::string_view title, std::vector<Level> levels,
             Boards boards = Boards::set);

    /// The same levels with other boards. The Daily has only its own.
    [[nodiscard]] Category with(Boards boards) const;

    /// The same as a numbered edition, which from the second on says so in its title.
    [[nodiscard]] Category as_edition(int number) const;

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] Boards boards() const { return boards_; }
    /// 0 unless it is an edition of a shipped category.
    [[nodiscard]] int edition() const { return edition_; }
    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
    /// Null if its levels are of several games.
    [[nodiscard]] const Game* game() const;

    /// For a list that says the rest: "Big Top". The Daily's is its date.
    [[nodiscard]] const std::string& title() const { return title_; }
    /// The title that all of its editions share.
    [[nodiscard]] const std::string& series() const { return series_; }
    /// "Numbers Search: Big Top pack, random seed".
    [[nodiscard]] std::string name() const;

    /// Keys its records: a hash of its kind of boards and its levels' `content_id`s, and no title.
    [[nodiscard]] std::string id() const;
    /// The start of the id, to show beside the name.
    [[nodiscard]] std::string tag() const;

private:
    Kind kind_;
    std::string title_;
    std::string series_;
    int edition_ = 0;
    std::vector<Level> levels_;
    Boards boards_;
    std::string content_;
};

/// "2nd edition".
[[nodiscard]] std::string edition_name(int number);

/// The `tag` of the category with this id.
[[nodiscard]] std::string category_tag(std::string_view id);

/// Everyone's boards for a UTC date. They are generated, so no pack needs to be installed.
[[nodiscard]] Category daily_category(std::chrono::sys_days day);

/// One level of a run, and the seed for whatever it leaves to chance.
struct Leg {
    Level level;
    std::string seed;
};

/// A category with its boards dealt. It is cheap to copy.
struct Course {
    Category category;
    std::string seed; ///< Empty with set boards.
    std::vector<Leg> legs;
};

/// The same category and seed give the same course everywhere. Set boards ignore the seed.
[[nodiscard]] Course deal(Category category, std::string_view seed = {});

} // namespace wonderland

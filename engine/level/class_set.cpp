#include "engine/level/class_set.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/print/look.hpp"
#include "engine/print/words.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

/// The median of this many boards is what is usual for a level.
constexpr int pilot_boards = 15;
constexpr int most_tries_for_a_sheet = 30;
/// A par this near to the usual one ends the search for a sheet.
constexpr int close_par_percent = 2;

/// "Times tables 6 to 9" for a ready topic, and "Add 5 to 15" for another.
std::string title_of_topics(const std::string& line) {
    const auto ready = std::ranges::find(ready_topics(), line, &ReadyTopic::line);
    if (ready != ready_topics().end()) {
        return std::string(ready->label);
    }
    std::string title = line;
    for (auto at = title.find(".."); at != std::string::npos; at = title.find("..")) {
        title.replace(at, 2, " to ");
    }
    std::string_view rest = title;
    const std::string initial = rest.empty() ? "" : to_utf8(to_upper(take_code_point(rest)));
    return initial + std::string(rest);
}

/// Only English has a title for each range of numbers. Other languages name the kind of sum.
std::string title_of_sums(std::span<const std::string> lines, std::string_view language) {
    const PrintedWords* shipped = shipped_words(language);
    const PrintedWords& words = shipped != nullptr ? *shipped : english_words();
    const auto topic = read_topic(lines.size() == 1 ? lines.front() : "");
    if (!topic) {
        return words.say("mixed-sums");
    }
    const bool has_numbers = std::ranges::any_of(topic->line, is_digit);
    return &words == &english_words() && has_numbers
               ? title_of_topics(lines.front())
               : words.form("sum-topics", static_cast<int>(topic->kind));
}

/// What the sheet lists outright, to be found and ticked.
std::multiset<std::string> listed_on(const Level& level) {
    std::multiset<std::string> listed;
    const Paper paper = level.puzzle->paper().value_or(Paper{});
    for (const SheetItem& item : paper.puzzle.items) {
        if (item.kind == SheetItem::Kind::to_tick) {
            listed.insert(item.text);
        }
    }
    return listed;
}

std::optional<Level> generated_from(std::string_view text, std::string_view seed) {
    Diagnostics ignored;
    return read_level(with_setting(text, "seed", seed), ignored, Strictness::playable);
}

/// The level's text with its written grid left to a seed, in the same size and outline.
std::string without_its_grid(const Level& level) {
    const auto cells = level.puzzle->paper().value_or(Paper{}).puzzle.cells;
    std::string text = with_block(write_level(level), "grid", {});
    text = with_setting(text, "generator", std::to_string(generator_version));
    if (std::ranges::all_of(cells, [](const auto& cell) { return cell.has_value(); })) {
        return with_setting(text, "size", fmt::format("{}x{}", cells.rows(), cells.cols()));
    }
    std::vector<std::string> outline(cells.rows());
    for (const Cell cell : cells.cells()) {
        outline[cell.row] += cells[cell] ? 'x' : '.';
    }
    return with_block(text, "shape", outline);
}

/// For a list of sums that says nothing of it, the text of sheets that check themselves.
std::optional<std::string> checking_itself(const Original& original) {
    Diagnostics ignored;
    const Document written = parse_document(write_level(original.level), ignored);
    const Entry* find = written.find("find");
    if (find == nullptr || !are_all_sums(map_to_vector(find->lines, &Snippet::text)) ||
        written.find("self-checking") != nullptr ||
        !value_of(original.text, "self-checking").empty()) {
        return std::nullopt;
    }
    const std::string text =
        with_setting(with_block(write_level(original.level), "grid", {}), "self-checking", "yes");
    return generated_from(text, "one") ? std::optional(text) : std::nullopt;
}

/// The text to generate sheets from. Empty if the level's twins are to be used.
std::string recipe_of(const Original& original) {
    const auto differs = [&](std::string_view text, std::string_view seed) {
        const auto other = generated_from(text, seed);
        return other && content_id(*other) != content_id(original.level);
    };
    if (auto text = checking_itself(original)) {
        return std::move(*text);
    }
    if (differs(original.text, "one") || differs(original.text, "another")) {
        return original.text;
    }
    return recipe_keeping_list(original.level, original.level.twin("one"));
}

/// Deals one original's sheets.
class SheetDealer {
public:
    SheetDealer(const Original& original, std::string_view seed)
        : model_(original.level), recipe_(recipe_of(original)),
          seed_(fmt::format("class {} {}", value_of(original.text, "seed"), seed)) {
        std::vector<Rating> ratings;
        ratings.reserve(pilot_boards);
        for (int pilot = 0; pilot < pilot_boards; ++pilot) {
            ratings.push_back(board(0, pilot).value_or(model_).puzzle->rating());
        }
        std::ranges::stable_sort(ratings, {}, &Rating::par);
        usual_ = ratings[pilot_boards / 2];
    }

    [[nodiscard]] Result<Level> next() {
        std::optional<Level> best;
        std::string best_look;
        Millis least_gap{0};
        for (int attempt = 0; attempt < most_tries_for_a_sheet; ++attempt) {
            auto level = board(count_of(looks_) + 1, attempt);
            const auto paper = level ? level->puzzle->paper() : std::nullopt;
            std::string look = paper ? look_of(paper->puzzle) : "";
            if (!paper || looks_.contains(look)) {
                continue;
            }
            if (const Millis gap = gap_to_usual(level->puzzle->rating());
                !best || gap < least_gap) {
                best = std::move(level);
                best_look = std::move(look);
                least_gap = gap;
            }
            if (least_gap * 100 <= usual_.par * close_par_percent) {
                break;
            }
        }
        if (!best) {
            return tl::unexpected(why_no_more());
        }
        looks_.insert(std::move(best_look));
        best->title = model_.title;
        return std::move(*best);
    }

private:
    [[nodiscard]] std::optional<Level> board(int sheet, int attempt) const {
        const std::string seed = fmt::format("{} {}-{}", seed_, sheet, attempt);
        return recipe_.empty() ? model_.twin(seed) : generated_from(recipe_, seed);
    }

    /// A board of another grade is taken only for want of any other.
    [[nodiscard]] Millis gap_to_usual(Rating rating) const {
        return std::chrono::abs(rating.par - usual_.par) +
               (rating.difficulty == usual_.difficulty ? Millis{0} : usual_.par);
    }

    [[nodiscard]] std::string why_no_more() const {
        if (looks_.size() <= 1) {
            return fmt::format("{} can't give different sheets, as it has just one form: print it "
                               "once and copy it",
                               quote(model_.title));
        }
        return fmt::format(
            "{} gave only {} different sheets: ask for fewer, or use a larger puzzle",
            quote(model_.title), looks_.size());
    }

    Level model_;
    std::string recipe_;
    std::string seed_;
    Rating usual_;
    std::set<std::string> looks_;
};

} // namespace

std::string recipe_keeping_list(const Level& level, const Level& twin) {
    if (listed_on(twin) == listed_on(level)) {
        return "";
    }
    std::string text = without_its_grid(level);
    const auto other = generated_from(text, "one");
    return other && content_id(*other) != content_id(level) ? text : "";
}

std::string level_of_sums(std::string_view topics, std::string_view language) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(topics, ";\r\n")) {
        if (!trim(line).empty()) {
            lines.emplace_back(trim(line));
        }
    }
    return with_setting(fmt::format("title: {}\ngame: numbers-search\n\nsums:\n{}\n",
                                    title_of_sums(lines, language), join(lines, "\n")),
                        "language", language);
}

Result<Original> read_original(std::string_view text) {
    std::string complete = value_of(text, "generator").empty()
                               ? with_setting(text, "generator", std::to_string(generator_version))
                               : std::string(text);
    Diagnostics diagnostics;
    auto level = read_level(complete, diagnostics, Strictness::playable);
    if (!level) {
        return tl::unexpected(diagnostics.first_error().message);
    }
    if (level->title.empty()) {
        level->title = level->game->name;
    }
    return Original{std::move(*level), std::move(complete)};
}

Result<std::vector<Handout>> deal_class_set(const ClassSet& set,
                                            const std::function<void(int, int)>& progress) {
    if (const auto sheets = set.pupils() * std::ssize(set.originals);
        sheets > limits::printed_puzzles || set.pupils() > most_pupils) {
        return failure(
            "that is {} sheets for {} pupils, and a set holds at most {} for {}: make it "
            "in parts",
            sheets, set.pupils(), limits::printed_puzzles, most_pupils);
    }
    if (set.originals.empty()) {
        return failure("there is nothing to print");
    }
    std::vector<SheetDealer> dealers;
    for (const Original& original : set.originals) {
        if (!original.level.puzzle->paper()) {
            return failure("{} has no paper form, so it can't be printed",
                           quote(original.level.title));
        }
        // A level that is given twice must not give the same sheets twice.
        dealers.emplace_back(original, fmt::format("{} {}", printable(set.seed), dealers.size()));
    }
    std::vector<Handout> handouts;
    for (int pupil = 0; pupil < set.pupils(); ++pupil) {
        for (int part = 0; part < count_of(dealers); ++part) {
            auto level = dealers[part].next();
            if (!level) {
                return tl::unexpected(level.error());
            }
            handouts.push_back({std::move(*level),
                                {dealers.size() == 1 ? std::to_string(pupil + 1)
                                                     : fmt::format("{}.{}", pupil + 1, part + 1),
                                 pupil < count_of(set.names) ? set.names[pupil] : ""}});
            progress(count_of(handouts), set.pupils() * count_of(dealers));
        }
    }
    return handouts;
}

int par_spread(std::span<const Handout> handouts, int sheets_each) {
    std::vector<std::int64_t> pars(handouts.size() / sheets_each);
    for (int index = 0; index < count_of(handouts); ++index) {
        pars[index / sheets_each] += handouts[index].level.puzzle->rating().par.count();
    }
    const auto [least, most] = std::ranges::minmax(pars);
    return least > 0 ? static_cast<int>((100 * (most - least) + least - 1) / least) : 0;
}

} // namespace wonderland

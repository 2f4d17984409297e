#include "engine/games/search/state.hpp"

#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/advice.hpp"
#include "engine/games/search/riddles/answers.hpp"
#include "engine/games/search/secret.hpp"
#include "engine/games/search/sums/sheet.hpp"
#include "engine/rules/memory.hpp"

#include <algorithm>

namespace wonderland {

Move drag_move(Line line) {
    return BoardMove{"drag", {line.start, line.last()}}.text();
}

Move spot_move(Cell cell) {
    return BoardMove{"spot", {cell}}.text();
}

Move peek_move() {
    return "peek";
}

std::optional<Line> line_of(std::string_view move) {
    const auto parsed = BoardMove::parse(move, {limits::board_side, limits::board_side});
    return parsed && !parsed->cells.empty()
               ? line_between(parsed->cells.front(), parsed->cells.back())
               : std::nullopt;
}

SearchState::SearchState(const SearchPuzzle& puzzle)
    : puzzle_(puzzle), matcher_(series_of(puzzle.targets)), board_(with_secret_jumbled(puzzle)),
      places_(puzzle.targets.size()), finds_(puzzle.targets.size()) {
    if (puzzle.twists.swap_around) {
        turned_board_ = swap_around(board_);
    }
    const auto is_promised = [&](Line line) { return puzzle.twists.allows(line.direction); };
    matcher_.scan_first(board_, 1, [&](const Match& match) {
        if (auto& place = places_[match.target];
            !place || (!is_promised(*place) && is_promised(match.line))) {
            place = match.line;
        }
    });
}

Result<Outcome> SearchState::apply(std::string_view move, Millis at) {
    const BoardMove parsed = BoardMove::parse(move, board_.size()).value_or(BoardMove{});
    if (parsed.is("drag", 2) && !puzzle_.twists.spot) {
        return drag(parsed.cells.front(), parsed.cells.back(), at);
    }
    if (parsed.is("spot", 1) && puzzle_.twists.spot) {
        return spot(parsed.cells.front(), at);
    }
    if (parsed.is("peek", 0) && puzzle_.twists.flash) {
        return peek(at);
    }
    return failure("{} is not a move on this board", quote(move));
}

Result<Outcome> SearchState::drag(Cell from, Cell to, Millis at) {
    const auto line = line_between(from, to);
    if (!line) {
        return failure("a drag follows a row, a column or a diagonal");
    }
    // If both a target and its reverse are listed, the way of the drag picks between them.
    std::optional<Match> fresh;
    std::optional<int> already_found;
    matcher_.scan_line(board_, *line, [&](const Match& match) {
        if (match.line.length != line->length) {
            return Then::skip_those_inside;
        }
        if (finds_[match.target]) {
            already_found = match.target;
        } else if (!fresh || match.line == *line) {
            fresh = match;
        }
        return Then::go_on;
    });
    if (fresh) {
        return find(*fresh, at);
    }
    if (already_found) {
        return Outcome{{{Event::Kind::repeated, *already_found}}};
    }
    if (puzzle_.twists.one_at_a_time()) {
        facts_.missed(current_, at);
    } else {
        Series cells;
        for (int index = 0; index < line->length; ++index) {
            cells.push_back(board_[step(from, line->direction, index)].value_or(0));
        }
        facts_.guessed(cells, at);
    }
    // Where a click is an answer, trying every cell must not pay.
    return Outcome{{{Event::Kind::missed, current_}},
                   hiding_of(puzzle_) == Hiding::numbers ? puzzle_.twists.penalty : Millis{0}};
}

Result<Outcome> SearchState::spot(Cell cell, Millis at) {
    if (!board_[cell]) {
        return failure("there is no cell there");
    }
    // This is the test of `validate_coordinates`, which also says where the match lies.
    if (const auto line = match_covering(board_, cell, puzzle_.targets[current_].series)) {
        return find({current_, *line}, at);
    }
    facts_.missed(current_, at);
    return Outcome{{{Event::Kind::missed, current_}}, puzzle_.twists.penalty};
}

Result<Outcome> SearchState::peek(Millis at) {
    if (flash_left(at) > Millis{0}) {
        return failure("the target is still showing");
    }
    flashed_at_ = at;
    return Outcome{.penalty = puzzle_.twists.penalty};
}

Outcome SearchState::find(Match match, Millis at) {
    finds_[match.target] = match.line;
    ++found_count_;
    facts_.found(match.target, at);
    if (match.target == current_) {
        hint_.reset();
        flashed_at_ = at;
    }
    while (current_ < count_of(finds_) && finds_[current_]) {
        ++current_;
    }
    if (puzzle_.twists.swap_around && status() == Status::playing) {
        std::swap(board_, turned_board_);
        swapped_ = !swapped_;
        for (auto& line : finds_) {
            line = line ? std::optional(transposed(*line)) : std::nullopt;
        }
        if (hint_) {
            hint_->line = transposed(hint_->line);
        }
    }
    return {{{Event::Kind::found, match.target, name_of(match.line.direction)}}};
}

Status SearchState::status() const {
    return found_count_ == count_of(finds_) ? Status::cleared : Status::playing;
}

double SearchState::progress() const {
    return static_cast<double>(found_count_) / count_of(finds_);
}

std::optional<Line> SearchState::place_of_current() const {
    if (current_ == count_of(places_) || !places_[current_]) {
        return std::nullopt;
    }
    return swapped_ ? transposed(*places_[current_]) : *places_[current_];
}

std::optional<PlannedMove> SearchState::best_move() const {
    const auto line = place_of_current();
    if (!line) {
        return std::nullopt;
    }
    return PlannedMove{puzzle_.twists.spot ? spot_move(line->start) : drag_move(*line)};
}

std::optional<Advice> SearchState::advice() const {
    const auto line = place_of_current();
    return line ? std::optional(advise(board_, puzzle_, puzzle_.targets[current_], *line))
                : std::nullopt;
}

std::optional<int> SearchState::question_to_help() const {
    return place_of_current() ? std::optional(current_) : std::nullopt;
}

bool SearchState::hint() {
    const auto line = place_of_current();
    if (!line || hint_) {
        return false;
    }
    hint_ = Hint{current_, *line};
    facts_.given_away(current_);
    return true;
}

std::vector<Cell> SearchState::possible_starts(int target) const {
    const Target& listed = puzzle_.targets[target];
    const auto& riddle = listed.riddle;
    const int length = riddle ? riddle->shortest : count_of(listed.series);
    const auto ways = directions();
    const auto opens = [&](Symbol symbol) {
        return riddle ? puzzle_.alphabet != Alphabet::digits || may_open_with(*riddle, symbol)
                      : listed.clue.empty() && symbol == listed.series.front();
    };
    return filter_to_vector(board_.cells(), [&](Cell cell) {
        return board_[cell] && opens(*board_[cell]) &&
               std::ranges::any_of(ways, [&](Direction way) {
                   const Cell last = step(cell, way, length - 1);
                   return board_.contains(last) && board_[last];
               });
    });
}

std::vector<Direction> SearchState::directions() const {
    return map_to_vector(puzzle_.twists.directions, [&](Direction direction) {
        return swapped_ ? transposed(direction) : direction;
    });
}

Millis SearchState::flash_left(Millis at) const {
    return std::max(flashed_at_ + puzzle_.twists.flash.value_or(Millis{0}) - at, Millis{0});
}

bool SearchState::is_shown(int target, Millis at) const {
    if (finds_[target] || !puzzle_.twists.one_at_a_time()) {
        return true;
    }
    return target == current_ && (!puzzle_.twists.flash || flash_left(at) > Millis{0});
}

} // namespace wonderland

#include "engine/games/category_clash/state.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/category_clash/rivals.hpp"
#include "engine/rules/scattergories.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wonderland {
namespace {

using Verb = ClashMove::Verb;

constexpr Event moved{Event::Kind::moved};
constexpr Event missed{Event::Kind::missed};

} // namespace

ClashState::ClashState(const ClashPuzzle& puzzle, std::string_view seed)
    : puzzle_(puzzle), rounds_(puzzle.deal(seed)), rivals_random_(fmt::format("{} rivals", seed)),
      roster_(puzzle.roster), banked_(ClashRoster::seats_allowed.high) {}

Result<Outcome> ClashState::apply(std::string_view move, Millis at) {
    const auto parsed = ClashMove::parse(move);
    if (!parsed) {
        return failure("{} is not a move of Category Clash", quote(move));
    }
    return make(*parsed, at).map([](Event event) { return Outcome{{event}}; });
}

Result<Event> ClashState::make(const ClashMove& move, Millis at) {
    switch (move.verb) {
    case Verb::next:
        return go_on(at);
    case Verb::back:
        return go_back();
    case Verb::write:
        return write(move.index, move.words);
    case Verb::strike:
    case Verb::allow:
        return judge(move);
    case Verb::join:
    case Verb::leave:
    case Verb::name:
    case Verb::start:
        break;
    }
    return seat_players(move);
}

Result<Event> ClashState::seat_players(const ClashMove& move) {
    constexpr Range allowed = ClashRoster::seats_allowed;
    if (phase_ != Phase::lobby) {
        return failure("the players are settled once the match has begun");
    }
    if (move.verb == Verb::start) {
        return start(move.words);
    }
    if (move.verb != Verb::name) {
        const int seats = players() + (move.verb == Verb::join ? 1 : -1);
        if (!allowed.contains(seats)) {
            return failure("a match takes {} to {} players", allowed.low, allowed.high);
        }
        roster_.seats.resize(seats);
        return moved;
    }
    if (move.index >= players()) {
        return failure("nobody sits in seat {}", move.index);
    }
    if (count_code_points(move.words) > ClashRoster::longest_name) {
        return failure("a name has at most {} characters", ClashRoster::longest_name);
    }
    roster_.seats[move.index] = {move.words};
    return moved;
}

Result<Event> ClashState::start(std::string_view roster) {
    const auto parsed = ClashRoster::parse(roster);
    if (!parsed) {
        return failure("{} is not a list of seats, such as Mo|Al|*hard", quote(roster));
    }
    return parsed->check().map([&] {
        roster_ = *parsed;
        asks_table_ = puzzle_.asks_table;
        begin_round();
        return moved;
    });
}

Result<Event> ClashState::write(int category, const std::string& text) {
    if (phase_ != Phase::writing) {
        return failure("it is nobody's turn to write");
    }
    if (category >= puzzle_.per_round) {
        return failure("this round has no category {}", category);
    }
    if (count_code_points(text) > ClashPuzzle::longest_answer) {
        return failure("an answer has at most {} characters", ClashPuzzle::longest_answer);
    }
    std::string& written = answers_[{writer(), category}].text;
    const auto is_wrong = [&] {
        return judge_clash_answer(written, round().letter) == ClashVerdict::wrong_letter;
    };
    const bool was_wrong = is_wrong();
    written = text;
    return is_wrong() && !was_wrong ? missed : moved;
}

Result<Event> ClashState::judge(const ClashMove& move) {
    const int seat = move.index;
    if (phase_ != Phase::reveal) {
        return failure("only an answer on show can be struck out");
    }
    if (seat >= players() || verdict(seat, shown_) == ClashVerdict::blank) {
        return failure("there is no answer there to strike out");
    }
    if (move.verb == Verb::allow && verdict(seat, shown_) != ClashVerdict::unlisted) {
        return failure("that answer is not waiting to be allowed");
    }
    ClashAnswer& judged = answers_[{seat, shown_}];
    judged.struck = move.verb == Verb::strike && !judged.struck;
    judged.doubted = false;
    verdicts_ = judge_clash_round(answers_, round().letter);
    return moved;
}

Result<Event> ClashState::go_on(Millis at) {
    switch (phase_) {
    case Phase::lobby:
        if (const auto ready = roster_.check(); !ready) {
            return failure("{}", ready.error());
        }
        begin_round();
        break;
    case Phase::hand_over:
        phase_ = Phase::writing;
        ends_at_ = at + puzzle_.turn;
        break;
    case Phase::writing:
        end_turn();
        break;
    case Phase::gather:
        doubt_unlisted_answers();
        verdicts_ = judge_clash_round(answers_, round().letter);
        return reveal(0);
    case Phase::reveal:
        if (const auto seat = doubted_seat()) {
            return failure("no list has {}: allow it or strike it out",
                           quote(answer(*seat, shown_).text));
        }
        if (shown_ + 1 < puzzle_.per_round) {
            return reveal(shown_ + 1);
        }
        phase_ = is_last_round() ? Phase::over : Phase::standings;
        break;
    case Phase::standings:
        for (int seat = 0; seat < players(); ++seat) {
            banked_[seat] = total(seat);
        }
        ++round_;
        begin_round();
        break;
    case Phase::pens_down:
    case Phase::over:
        return failure("time is up");
    }
    return moved;
}

Result<Event> ClashState::go_back() {
    if (phase_ == Phase::standings) {
        phase_ = Phase::reveal;
    } else if (phase_ == Phase::reveal && shown_ > 0) {
        --shown_;
    } else {
        return failure("there is no category to go back to");
    }
    return moved;
}

void ClashState::begin_round() {
    phase_ = Phase::hand_over;
    turns_ = 0;
    shown_ = -1;
    answers_ = Grid<ClashAnswer>({players(), puzzle_.per_round});
    listed_ = map_to_vector(round().categories, [&](const std::string& category) {
        return puzzle_.listed(category, round().letter);
    });
    write_rivals_answers();
}

void ClashState::write_rivals_answers() {
    std::vector<Difficulty> strengths;
    for (const ClashSeat& seat : roster_.seats) {
        if (seat.rival) {
            strengths.push_back(*seat.rival);
        }
    }
    for (int category = 0; category < puzzle_.per_round; ++category) {
        int turn = roster_.people();
        for (std::string& text :
             clash_rival_answers(strengths, listed_[category], rivals_random_)) {
            answers_[{seat_of_turn(turn++), category}].text = std::move(text);
        }
    }
}

void ClashState::doubt_unlisted_answers() {
    for (const Cell cell : answers_.cells()) {
        answers_[cell].doubted =
            asks_table_ && !is_clash_answer_listed(answers_[cell].text, listed_[cell.col]);
    }
}

void ClashState::end_turn() {
    phase_ = ++turns_ < roster_.people() ? Phase::hand_over : Phase::gather;
}

Event ClashState::reveal(int category) {
    phase_ = Phase::reveal;
    shown_ = category;
    for (int seat = 0; seat < players(); ++seat) {
        if (verdict(seat, category) == ClashVerdict::point && !roster_.is_rival(seat)) {
            return {Event::Kind::found, category};
        }
    }
    return doubted_seat() ? moved : missed;
}

Status ClashState::status() const {
    if (phase_ != Phase::over) {
        return Status::playing;
    }
    int top_person = 0;
    int top_rival = 0;
    for (int seat = 0; seat < players(); ++seat) {
        int& top = roster_.is_rival(seat) ? top_rival : top_person;
        top = std::max(top, total(seat));
    }
    return top_rival > top_person ? Status::failed : Status::cleared;
}

std::string ClashState::ending() const {
    if (phase_ != Phase::over) {
        return {};
    }
    const auto names = leaders();
    return fmt::format("{} {}!", list_in_words(names),
                       names.size() == 1 ? "wins" : "share the win");
}

std::optional<PlannedMove> ClashState::best_move() const {
    if (phase_ == Phase::pens_down || phase_ == Phase::over) {
        return std::nullopt;
    }
    if (phase_ == Phase::lobby) {
        const ClashRoster& ready = roster_.check() ? roster_ : puzzle_.roster;
        return PlannedMove{ClashMove{Verb::start, 0, ready.text()}.text()};
    }
    if (const auto seat = doubted_seat()) {
        return PlannedMove{ClashMove{Verb::allow, *seat}.text()};
    }
    return PlannedMove{best_answer().value_or(ClashMove{Verb::next}).text()};
}

/// A listed answer that nobody else gave, or else a stand-in for a word of the player's own.
std::optional<ClashMove> ClashState::best_answer() const {
    const int people = roster_.people();
    if (phase_ != Phase::writing || people == players() || (round_ + turns_) % people != 0) {
        return std::nullopt;
    }
    for (int category = 0; category < puzzle_.per_round; ++category) {
        const std::vector<std::string>& listed = listed_[category];
        const auto unused = std::ranges::find_if(listed, [&](const std::string& word) {
            bool is_free = true;
            for (int seat = 0; seat < players(); ++seat) {
                is_free = is_free && answer(seat, category).text != word;
            }
            return is_free;
        });
        if (answer(writer(), category).text.empty()) {
            return ClashMove{Verb::write, category,
                             unused != listed.end() ? *unused : round().letter + "…"};
        }
    }
    return std::nullopt;
}

std::optional<Millis> ClashState::deadline() const {
    const bool is_running = phase_ == Phase::writing || phase_ == Phase::pens_down;
    return is_running ? std::optional(ends_at_) : std::nullopt;
}

Outcome ClashState::lapse() {
    if (phase_ == Phase::writing) {
        phase_ = Phase::pens_down;
        ends_at_ += pens_down_time;
    } else {
        end_turn();
    }
    return {{moved}};
}

std::optional<Millis> ClashState::time_left(Millis at) const {
    return phase_ == Phase::writing
               ? std::optional(std::clamp(ends_at_ - at, Millis{0}, puzzle_.turn))
               : std::nullopt;
}

double ClashState::progress() const {
    // The reveal counts as one more turn.
    const double steps = roster_.people() + 1;
    return phase_ == Phase::over ? 1 : (round_ + turns_ / steps) / puzzle_.rounds;
}

int ClashState::seat_of_turn(int turn) const {
    const int people = roster_.people();
    const bool is_rival = turn % players() >= people;
    int before = is_rival ? turn % players() - people : (round_ + turn) % people;
    int seat = 0;
    while (roster_.is_rival(seat) != is_rival || before-- > 0) {
        ++seat;
    }
    return seat;
}

std::optional<int> ClashState::doubted_seat() const {
    for (int seat = 0; phase_ == Phase::reveal && seat < players(); ++seat) {
        if (verdict(seat, shown_) == ClashVerdict::unlisted) {
            return seat;
        }
    }
    return std::nullopt;
}

int ClashState::round_points(int seat) const {
    int points = 0;
    for (int category = 0; category <= shown_; ++category) {
        points += verdict(seat, category) == ClashVerdict::point ? 1 : 0;
    }
    return points;
}

std::vector<std::string> ClashState::leaders() const {
    std::vector<PlayerScore> scores(players());
    for (int seat = 0; seat < players(); ++seat) {
        scores[seat] = {name(seat), total(seat)};
    }
    return detail::top_scorers(scores);
}

} // namespace wonderland

#include "engine/games/category_clash/state.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/scattergories.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// In the order of `ClashMove::Verb`.
constexpr std::array<std::string_view, 7> verbs{"next",   "back", "join", "leave",
                                                "strike", "name", "write"};

using Verb = ClashMove::Verb;

constexpr Event moved{Event::Kind::moved};
constexpr Event missed{Event::Kind::missed};

} // namespace

std::optional<ClashMove> ClashMove::parse(std::string_view move) {
    const auto opening = move.find('"');
    const auto head = split(move.substr(0, opening), " ");
    const auto* verb = head.empty() ? verbs.end() : std::ranges::find(verbs, head.front());
    if (verb == verbs.end()) {
        return std::nullopt;
    }
    ClashMove parsed{static_cast<Verb>(verb - verbs.begin())};
    if (head.size() > 1 && is_digit(head[1].front())) {
        parsed.index = head[1].front() - '0';
    }
    if (opening != std::string_view::npos) {
        parsed.words = printable(move.substr(opening + 1, move.size() - opening - 2));
    }
    // Whatever the above passed over or mended makes the two differ.
    return parsed.text() == move ? std::optional(parsed) : std::nullopt;
}

Move ClashMove::text() const {
    const std::string_view word = verbs[static_cast<std::size_t>(verb)];
    if (verb == Verb::name || verb == Verb::write) {
        return fmt::format("{} {} \"{}\"", word, index, words);
    }
    return verb == Verb::strike ? fmt::format("{} {}", word, index) : Move(word);
}

ClashState::ClashState(const ClashPuzzle& puzzle, std::string_view seed)
    : puzzle_(puzzle), rounds_(puzzle.deal(seed)), typed_names_(puzzle.players),
      banked_(ClashPuzzle::players_allowed.high) {}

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
        return strike(move.index);
    case Verb::join:
    case Verb::leave:
    case Verb::name:
        break;
    }
    return seat_players(move);
}

Result<Event> ClashState::seat_players(const ClashMove& move) {
    constexpr Range allowed = ClashPuzzle::players_allowed;
    if (phase_ != Phase::lobby) {
        return failure("the players are settled once the match has begun");
    }
    if (move.verb != Verb::name) {
        const int seats = players() + (move.verb == Verb::join ? 1 : -1);
        if (!allowed.contains(seats)) {
            return failure("a match takes {} to {} players", allowed.low, allowed.high);
        }
        typed_names_.resize(seats);
        return moved;
    }
    if (move.index >= players()) {
        return failure("nobody sits in seat {}", move.index);
    }
    if (count_code_points(move.words) > ClashPuzzle::longest_name) {
        return failure("a name has at most {} characters", ClashPuzzle::longest_name);
    }
    typed_names_[move.index] = move.words;
    return moved;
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

Result<Event> ClashState::strike(int seat) {
    if (phase_ != Phase::reveal) {
        return failure("only an answer on show can be struck out");
    }
    if (seat >= players() || verdict(seat, shown_) == ClashVerdict::blank) {
        return failure("there is no answer there to strike out");
    }
    bool& struck = answers_[{seat, shown_}].struck;
    struck = !struck;
    verdicts_ = judge_clash_round(answers_, round().letter);
    return moved;
}

Result<Event> ClashState::go_on(Millis at) {
    switch (phase_) {
    case Phase::lobby:
        for (int seat = 0; seat < players(); ++seat) {
            if (shares_name(seat)) {
                return failure("two players are called {}: rename one", name(seat));
            }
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
        verdicts_ = judge_clash_round(answers_, round().letter);
        return reveal(0);
    case Phase::reveal:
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
}

void ClashState::end_turn() {
    phase_ = ++turns_ < players() ? Phase::hand_over : Phase::gather;
}

Event ClashState::reveal(int category) {
    phase_ = Phase::reveal;
    shown_ = category;
    for (int seat = 0; seat < players(); ++seat) {
        if (verdict(seat, category) == ClashVerdict::point) {
            return {Event::Kind::found, category};
        }
    }
    return missed;
}

Status ClashState::status() const {
    return phase_ == Phase::over ? Status::cleared : Status::playing;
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
    for (int seat = 0; phase_ == Phase::lobby && seat < players(); ++seat) {
        if (shares_name(seat) && !typed_names_[seat].empty()) {
            return PlannedMove{ClashMove{Verb::name, seat}.text()};
        }
    }
    return PlannedMove{ClashMove{Verb::next}.text()};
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
    const double steps = players() + 1;
    return phase_ == Phase::over ? 1 : (round_ + turns_ / steps) / puzzle_.rounds;
}

bool ClashState::shares_name(int seat) const {
    for (int other = 0; other < players(); ++other) {
        if (other != seat && clash_key(name(other)) == clash_key(name(seat))) {
            return true;
        }
    }
    return false;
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

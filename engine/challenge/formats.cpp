#include "engine/base/digest.hpp"
#include "engine/base/unicode.hpp"
#include "engine/challenge/boards.hpp"
#include "engine/challenge/challenge.hpp"
#include "engine/run/act_text.hpp"
#include "engine/run/keyed_lines.hpp"

#include <array>

// A result is who played, then the lines of its challenge, then each play, and then a hash of all
// that. Hashes are cut short, since they don't compress and a result must fit in a message.

namespace wonderland {
namespace {

using namespace keyed_lines;

constexpr std::array<std::string_view, 2> no_or_yes{"no", "yes"};
/// In the order of `Status`.
constexpr std::array<std::string_view, 3> ending_keys{"left", "cleared", "lost"};

std::string short_hash(std::string_view hash) {
    constexpr std::size_t digits = 8;
    return std::string(hash.substr(0, digits));
}

std::string dealt_hash(std::string_view content_id, std::string_view seed) {
    return short_hash(digest(fmt::format("{} {}", content_id, seed)));
}

/// Of all the lines from here on, but for spacing.
std::string seal_of(const Lines& lines) {
    return short_hash(digest(lines.text_before("seal")));
}

std::string_view ending_key(const Playthrough& play) {
    return ending_keys[static_cast<std::size_t>(play.state().status())];
}

std::string challenge_lines(const Challenge& challenge) {
    const auto flag = [](std::string_view key, bool is_on) {
        return line(key, no_or_yes[is_on ? 1 : 0]);
    };
    std::string text = line("wonderland-challenge", std::to_string(challenge_version)) +
                       line("title", one_line(challenge.title)) +
                       flag("timed", challenge.is_timed) + flag("hints", challenge.allows_hints) +
                       flag("twins", challenge.has_twins) + line("seed", one_line(challenge.seed));
    for (int place = 0; place < count_of(challenge.levels); ++place) {
        const Level& level = challenge.levels[place];
        const bool has_text = place < count_of(challenge.texts) && !challenge.texts[place].empty();
        text += "\n" + line("level", std::to_string(place + 1)) +
                line("rules", std::to_string(level.game->rules_version)) +
                behind_margin(has_text ? challenge.texts[place] : write_level(level));
    }
    return text + "\n" + line("id", short_hash(challenge.id()));
}

/// All that comes before the id.
Challenge take_challenge(Lines& lines) {
    const Position start = lines.here();
    lines.take_version("challenge", challenge_version);
    Challenge challenge;
    challenge.title = one_line(lines.take("title").text);
    challenge.is_timed = read_choice<bool>(lines.take("timed"), no_or_yes);
    challenge.allows_hints = read_choice<bool>(lines.take("hints"), no_or_yes);
    challenge.has_twins = read_choice<bool>(lines.take("twins"), no_or_yes);
    challenge.seed = one_line(lines.take("seed").text);
    while (challenge.levels.empty() || lines.is_at("level")) {
        if (count_of(challenge.levels) == most_challenge_levels) {
            refuse(lines.here(), "a challenge has at most {} levels", most_challenge_levels);
        }
        take_numbered(lines, "level", count_of(challenge.levels) + 1);
        const Snippet rules = lines.take("rules");
        MarginLevel listed = take_level(lines, rules, "challenge");
        challenge.levels.push_back(std::move(listed.level));
        challenge.texts.push_back(std::move(listed.text));
    }
    if (const auto sound = challenge.check(); !sound) {
        refuse(start, "{}", sound.error());
    }
    return challenge;
}

void take_id(Lines& lines, std::string_view id) {
    if (const Snippet claimed = lines.take("id"); claimed.text != short_hash(id)) {
        refuse(claimed.at, "the challenge was changed after it was set");
    }
}

bool is_at_ending(const Lines& lines) {
    return std::ranges::any_of(ending_keys, [&](auto key) { return lines.is_at(key); });
}

void take_acts(Lines& lines, Playthrough& play, bool allows_hints, int& acts) {
    const Perform perform = [&](const Act& act) -> Result<Instant> {
        if (!allows_hints && is_help(act.kind)) {
            return failure("this challenge allows no hints");
        }
        return play.perform(act).map([&](const Outcome&) { return play.history().back().at; });
    };
    for (Instant latest{}; !is_at_ending(lines);) {
        if (++acts > limits::acts) {
            refuse(lines.here(), "a result has at most {} acts", limits::acts);
        }
        take_act(lines, latest, perform);
    }
    const auto [ending, time] = cut_word(lines.take_line());
    if (ending.text != ending_key(play)) {
        refuse(ending.at, "this level is claimed as {}, but by its moves it was {}", ending.text,
               ending_key(play));
    }
    if (time.text != format_time(time_spent(play))) {
        refuse(time.at, "the claimed time is {}, but the moves give {}", quote(time.text),
               format_time(time_spent(play)));
    }
}

Playthrough begin_play(Lines& lines, const ChallengeResult& result, ResultReader::Known& known) {
    const int place = count_of(result.plays);
    if (place == count_of(result.challenge.levels)) {
        refuse(lines.here(), "the challenge has only {}", plural(place, "level"));
    }
    take_numbered(lines, "play", place + 1);
    ChallengeDraw draw = draw_for(result.challenge, result.entry, result.attempt, place);
    auto& board = known.boards[{place, draw.twin}];
    if (board.content_id.empty()) {
        board.level = challenge_board(result.challenge, place, draw.twin);
        board.content_id = content_id(board.level);
    }
    if (const Snippet dealt = lines.take("dealt");
        dealt.text != dealt_hash(board.content_id, draw.seed)) {
        refuse(dealt.at, "this isn't the board that this entry gets at level {}", place + 1);
    }
    return {board.level, std::move(draw.seed), Instant{}};
}

ChallengeResult take_entrant(Lines& lines) {
    ChallengeResult result;
    const Snippet player = lines.take("player");
    result.player = one_line(player.text);
    if (!Range{1, longest_entrant_name}.contains(count_of(split_characters(result.player)))) {
        refuse(player.at, "a name has 1 to {} characters", longest_entrant_name);
    }
    result.entry = one_line(lines.take("entry").text);
    result.attempt = read_number(lines.take("attempt"));
    return result;
}

bool starts_as(std::string_view text, std::string_view key) {
    constexpr std::size_t enough = 256;
    return Lines(text.substr(0, enough)).is_at(key);
}

} // namespace

std::string write_challenge(const Challenge& challenge) {
    return challenge_lines(challenge) + line(last_line, "");
}

std::optional<Challenge> read_challenge(std::string_view text, Diagnostics& diagnostics) {
    return read_guarded(text, diagnostics, [](Lines& lines) {
        Challenge challenge = take_challenge(lines);
        take_id(lines, challenge.id());
        lines.take_end();
        return challenge;
    });
}

std::string write_result(const ChallengeResult& result) {
    std::string text = line("wonderland-result", std::to_string(result_version)) +
                       line("player", one_line(result.player)) + line("entry", result.entry) +
                       line("attempt", std::to_string(result.attempt)) + "\n" +
                       challenge_lines(result.challenge);
    for (int place = 0; place < count_of(result.plays); ++place) {
        const Playthrough& play = result.plays[place];
        text += "\n" + line("play", std::to_string(place + 1)) +
                line("dealt", dealt_hash(content_id(play.level()), play.seed()));
        for (const Act& act : play.history()) {
            text += write_act(act, play.started()) + "\n";
        }
        text += line(ending_key(play), format_time(time_spent(play)));
    }
    return text + "\n" + line("seal", seal_of(Lines(text))) + line(last_line, "");
}

std::optional<ChallengeResult> ResultReader::read(std::string_view text, Diagnostics& diagnostics) {
    return read_guarded(text, diagnostics, [&](Lines& lines) {
        if (lines.is_at("wonderland-challenge")) {
            refuse(lines.here(), "this is a challenge, and not a result of one");
        }
        const std::string seal = seal_of(lines);
        lines.take_version("result", result_version);
        ChallengeResult result = take_entrant(lines);

        const std::string setting = lines.text_before("id");
        auto known = known_.find(setting);
        if (known == known_.end()) {
            const Challenge challenge = take_challenge(lines);
            if (!lines.is_at("id")) {
                lines.take("id"); // Refuses what stands in its place, before any of this is kept.
            }
            known = known_.emplace(setting, Known{challenge, challenge.id()}).first;
        }
        lines.skip_to("id");
        take_id(lines, known->second.id);
        result.challenge = known->second.challenge;

        for (int acts = 0; lines.is_at("play");) {
            Playthrough play = begin_play(lines, result, known->second);
            take_acts(lines, play, result.challenge.allows_hints, acts);
            result.plays.push_back(std::move(play));
        }
        if (const Snippet claimed = lines.take("seal"); claimed.text != seal) {
            refuse(claimed.at, "the name or the play was changed after this result was made");
        }
        lines.take_end();
        return result;
    });
}

std::optional<ChallengeResult> read_result(std::string_view text, Diagnostics& diagnostics) {
    return ResultReader().read(text, diagnostics);
}

bool is_challenge_text(std::string_view text) {
    return starts_as(text, "wonderland-challenge");
}

bool is_result_text(std::string_view text) {
    return starts_as(text, "wonderland-result");
}

} // namespace wonderland

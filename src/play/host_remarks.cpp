#include "play/host_remarks.hpp"

#include "play/play_layout.hpp"
#include "ui/render/motion.hpp"

#include <array>

namespace wonderland {

namespace {

constexpr std::array praise{"That's it!",
                            "Sharp!",
                            "Lovely!",
                            "Right you are!",
                            "Bravo!",
                            "Spot on!",
                            "Neatly done!",
                            "Eagle eyes!",
                            "Ring the bell!",
                            "Just so!",
                            "Hats off!",
                            "Splendid!",
                            "You make it look easy!"};
constexpr std::array comfort{
    "Not quite!",    "Ooh, no.",    "So close, maybe?",           "Shake it off!",
    "Whoopsie!",     "Oh, bother.", "Happens to the best of us.", "Nearly, nearly.",
    "Not this time!"};
constexpr std::array reminders{"You have that one already.", "Once is plenty!",
                               "An old friend, that one."};
constexpr std::array finales{"You did it!", "Ta-da!", "What a show!", "And the crowd goes wild!",
                             "Take a bow!"};
constexpr int notable_streak = 5;

} // namespace

HostRemarks::HostRemarks(Instant now)
    : first_line_(static_cast<std::size_t>(now.time_since_epoch().count())) {}

void HostRemarks::react(Event event, Instant now) {
    const std::size_t turn = first_line_ + turns_[static_cast<std::size_t>(event.kind)]++;
    switch (event.kind) {
    case Event::Kind::found:
        if (++streak_ % notable_streak == 0) {
            say(Mood::wow, fmt::format("{} in a row!", streak_), now);
        } else {
            say(turn % 3 == 0 ? Mood::wink : Mood::cheer, praise[turn % praise.size()], now);
        }
        break;
    case Event::Kind::missed:
        streak_ = 0;
        say(Mood::oops, comfort[turn % comfort.size()], now);
        break;
    case Event::Kind::repeated:
        say(Mood::think, reminders[turn % reminders.size()], now);
        break;
    case Event::Kind::combo:
        say(Mood::wow, fmt::format("A chain of {}!", event.subject), now);
        break;
    case Event::Kind::bonus:
        break;
    case Event::Kind::moved:
    case Event::Kind::hinted:
    case Event::Kind::undone:
    case Event::Kind::redone:
        said_at_.reset();
        break;
    case Event::Kind::cleared:
        say(Mood::cheer, finales[turn % finales.size()], now);
        break;
    case Event::Kind::failed:
        say(Mood::oops, "And that's the end of that.", now);
        break;
    }
}

void HostRemarks::say(Mood mood, std::string words, Instant now) {
    mood_ = mood;
    words_ = std::move(words);
    said_at_ = now;
}

void HostRemarks::draw(Canvas& canvas, Rect box, std::string_view standing, Instant now) const {
    const bool is_fresh = said_at_ && now - *said_at_ < duration::remark;
    if (canvas.viewport().is_upright()) {
        draw_host_strip(canvas, box, is_fresh ? mood_ : Mood::smile, is_fresh ? words_ : standing);
    } else if (is_fresh) {
        draw_host(canvas, box, mood_, words_, progress(now - *said_at_, duration::quick));
    } else {
        draw_host(canvas, box, Mood::smile, standing);
    }
}

} // namespace wonderland

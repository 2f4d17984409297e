#include "scenes/play/patter.hpp"

#include "ui/motion.hpp"

#include <array>

namespace wonderland {

void Patter::react(Event event, Instant now) {
    constexpr std::array praise{"That's it!", "Sharp!", "Lovely!", "Right you are!", "Bravo!"};
    constexpr std::array comfort{"Not quite!", "Ooh, no.", "So close, maybe?", "Shake it off!"};
    constexpr int notable_streak = 3;

    const std::size_t turn = remarks_++;
    switch (event.kind) {
    case Event::Kind::found:
        ++streak_;
        say(Mood::cheer,
            streak_ % notable_streak == 0 ? fmt::format("{} in a row!", streak_)
                                          : praise[turn % praise.size()],
            now);
        break;
    case Event::Kind::missed:
        streak_ = 0;
        say(Mood::oops, comfort[turn % comfort.size()], now);
        break;
    case Event::Kind::repeated:
        say(Mood::think, "You have that one already.", now);
        break;
    case Event::Kind::combo:
        say(Mood::cheer, fmt::format("A chain of {}!", event.subject), now);
        break;
    case Event::Kind::moved:
    case Event::Kind::hinted:
    case Event::Kind::undone:
    case Event::Kind::redone:
        said_at_.reset();
        break;
    case Event::Kind::cleared:
        say(Mood::cheer, "You did it!", now);
        break;
    case Event::Kind::failed:
        say(Mood::oops, "And that's the end of that.", now);
        break;
    }
}

void Patter::say(Mood mood, std::string words, Instant now) {
    mood_ = mood;
    words_ = std::move(words);
    said_at_ = now;
}

void Patter::draw(Canvas& canvas, Rect box, std::string_view standing, Instant now) const {
    if (said_at_ && now - *said_at_ < duration::remark) {
        draw_host(canvas, box, mood_, words_, progress(now - *said_at_, duration::quick));
    } else {
        draw_host(canvas, box, Mood::smile, standing);
    }
}

} // namespace wonderland

#include "play/driver.hpp"
#include "ui/text/description.hpp"

// A play, as a screen reader has it.

namespace wonderland {

std::string PlayDriver::last_act_in_words() const {
    switch (last_act_.kind) {
    case Act::Kind::move:
    case Act::Kind::lapse:
        return last_outcome_ ? view_->describe_move(last_act_.move, *last_outcome_)
                             : last_outcome_.error();
    case Act::Kind::undo:
        return last_outcome_ ? "Undone" : "Nothing to undo";
    case Act::Kind::redo:
        return last_outcome_ ? "Redone" : "Nothing to redo";
    case Act::Kind::check:
        return coaching_; // Its answer may be the same as the last one.
    default:
        return {};
    }
}

void PlayDriver::describe(Description& words, std::string_view standing, Instant now) const {
    if (play_->is_paused()) {
        return;
    }
    for (Description::Text& text : words.texts) {
        text.is_quiet = text.is_quiet || !board_.contains(text.box.center());
    }
    words.host.clear();
    words.remarks.push_back({std::string(standing)});
    words.remarks.push_back({coaching_});
    advice_.describe(words, *play_);

    words.events.push_back({last_act_in_words(), acts_shown_});
    if (last_outcome_ && last_outcome_->penalty > Millis{0}) {
        words.events.push_back(
            {fmt::format("{} seconds added", format_seconds(last_outcome_->penalty)), acts_shown_});
    }
    if (const auto finish = play_->finish()) {
        words.events.push_back({finish->cleared ? "Level cleared" : "Game over"});
    }
    words.events.push_back({std::string(remarks_.said_since(last_act_.at)), acts_shown_});

    view_->describe(words, {now, play_->play_time(now)});
    if (play_->is_over()) {
        words.focus = {lingers() ? "Continue, button" : ""};
    }
}

} // namespace wonderland

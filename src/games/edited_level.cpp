#include "games/edited_level.hpp"

#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/import/import.hpp"

#include <utility>

namespace wonderland {

EditedLevel::EditedLevel(std::string text) : text_(std::move(text)) {
    read();
}

void EditedLevel::change(std::string text, std::string_view gesture) {
    if (text == text_) {
        return;
    }
    if (gesture.empty() || gesture != gesture_) {
        past_.push_back(text_);
    }
    gesture_ = gesture;
    future_.clear();
    text_ = std::move(text);
    read();
}

void EditedLevel::set(std::string_view key, std::string_view value) {
    change(with_setting(text_, key, value));
}

std::string_view EditedLevel::value(std::string_view key) const {
    const Entry* entry = document_.find(key);
    return entry == nullptr || entry->lines.empty() ? ""
                                                    : std::string_view(entry->lines.front().text);
}

bool EditedLevel::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    if (from.empty()) {
        return false;
    }
    to.push_back(std::exchange(text_, std::move(from.back())));
    from.pop_back();
    pause();
    read();
    return true;
}

void EditedLevel::read() {
    ++revision_;
    Diagnostics ignored; // Reading the level finds them again.
    document_ = parse_document(text_, ignored);
    for (Entry& entry : document_.entries) {
        if (!entry.lines.empty()) {
            entry.lines.front().text = printable(entry.lines.front().text); // `value` is for show.
        }
    }
    diagnostics_ = {};
    level_ = read_any_level(text_, diagnostics_, Strictness::playable);
    if (const Game* game = level_ ? level_->game : guess_game(text_)) {
        game_ = game;
    }
    if (level_ && level_->title.empty()) {
        level_->title = "Untitled";
    }
}

} // namespace wonderland

#include "app/narrator.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <span>

namespace wonderland {
namespace {

using Lines = std::vector<Description::Line>;

/// Shorter than any stone of a trail is shown.
constexpr Millis between_looks{50};

bool has_line(const Lines& lines, const Description::Line& line) {
    return std::ranges::find(lines, line) != lines.end();
}

/// Whether it is one of the lines with other digits, as a countdown is.
bool only_counts_on(const Lines& lines, const Description::Line& line) {
    const auto without_digits = [](Description::Line other) {
        std::erase_if(other.words, is_digit);
        return other;
    };
    return has_line(map_to_vector(lines, without_digits), without_digits(line));
}

std::string typed_in_words(std::string_view typed) {
    if (typed.find_first_not_of(' ') == std::string_view::npos) {
        return typed.empty() ? "empty" : "space";
    }
    constexpr std::size_t longest_number = 4;
    return typed.size() > longest_number && is_digits(typed) ? spelled_out(typed)
                                                             : std::string(typed);
}

/// What was added to a text, or else what was erased.
std::string edit_in_words(std::string_view before, std::string_view after) {
    const auto old = split_characters(before);
    const auto now = split_characters(after);
    const auto [old_from, new_from] = std::ranges::mismatch(old, now);
    const auto [old_to, new_to] = std::mismatch(old.rbegin(), std::make_reverse_iterator(old_from),
                                                now.rbegin(), std::make_reverse_iterator(new_from));
    const std::string added = join(std::span(new_from, new_to.base()), "");
    return added.empty() ? "Erased " + typed_in_words(join(std::span(old_from, old_to.base()), ""))
                         : typed_in_words(added);
}

std::string focus_in_words(const Description& words) {
    return words.typed ? fmt::format("{}, {}", words.focus.words, typed_in_words(*words.typed))
                       : words.focus.words;
}

std::string line_in_words(const Description::Board& board, int index, bool is_column) {
    std::vector<std::string> cells(is_column ? board.size.rows : board.size.cols);
    for (int along = 0; along < count_of(cells); ++along) {
        cells[along] = board.words_at(is_column ? Cell{along, index} : Cell{index, along});
    }
    return fmt::format("{} {}: {}", is_column ? "Column" : "Row", index + 1, join(cells, ", "));
}

std::vector<std::string> board_in_words(const Description::Board& board, Action request) {
    if (!board.words_at) {
        return {"No board is showing"};
    }
    if (request != Action::read_board && board.cursor) {
        const bool is_column = request == Action::read_column;
        return {line_in_words(board, is_column ? board.cursor->col : board.cursor->row, is_column)};
    }
    std::vector<std::string> lines{
        fmt::format("{}, {}", plural(board.size.rows, "row"), plural(board.size.cols, "column"))};
    for (int row = 0; row < board.size.rows; ++row) {
        lines.push_back(line_in_words(board, row, false));
    }
    return lines;
}

} // namespace

/// Sentences, one after another.
class Narrator::Speech {
public:
    void add(std::string_view words) {
        if (std::string sentence = sentence_of(words); !sentence.empty()) {
            sentences_.push_back(std::move(sentence));
        }
    }
    /// The same, unless it has been said already.
    void add_once(std::string_view words) {
        if (std::ranges::count(sentences_, sentence_of(words)) == 0) {
            add(words);
        }
    }

    [[nodiscard]] bool is_empty() const { return sentences_.empty(); }
    [[nodiscard]] std::string text() const { return join(sentences_, " "); }

private:
    static std::string sentence_of(std::string_view words) {
        std::string sentence(words);
        std::ranges::replace(sentence, '\n', ' ');
        sentence = printable(trim(sentence));
        if (sentence.empty()) {
            return sentence;
        }
        if (sentence.front() >= 'a' && sentence.front() <= 'z') {
            sentence.front() = static_cast<char>(to_upper(sentence.front()));
        }
        return std::string_view(".!?:").find(sentence.back()) == std::string_view::npos
                   ? sentence + '.'
                   : sentence;
    }

    std::vector<std::string> sentences_;
};

void Narrator::notice(const Input& input) {
    const auto* action = input.as<ActionInput>();
    const auto* key = input.as<Key>();
    const auto* pointer = input.as<PointerInput>();
    if (action != nullptr && action->down && asks_for_reading(action->action)) {
        request_ = action->repeat ? request_ : action->action;
    }
    const bool is_release = (action != nullptr && !action->down) || (key != nullptr && !key->down);
    if (pointer != nullptr && pointer->phase == PointerInput::Phase::move) {
        has_pointed_ = true;
    } else if (!is_release && input.as<WindowChange>() == nullptr) {
        is_prompted_ = true;
        followed_at_.reset();
    }
}

bool Narrator::is_due(Instant now) const {
    return !followed_at_ || last_.title.words.empty() || now - *followed_at_ >= between_looks;
}

void Narrator::follow(Description words, Instant now) {
    if (!words.host.empty()) {
        words.remarks.insert(words.remarks.begin(), {words.host});
    }
    // A mouse that only drifts must not cut off a stone's number.
    is_prompted_ |= std::exchange(has_pointed_, false) && words.focus != last_.focus;
    Speech speech;
    if (request_ == Action::read_screen || words.title != last_.title) {
        tell_screen(speech, words, request_ == Action::read_screen);
    } else {
        tell_changes(speech, words);
    }
    if (request_ && request_ != Action::read_screen) {
        for (const std::string& line : board_in_words(words.board, *request_)) {
            speech.add(line);
        }
    }
    if (!speech.is_empty()) {
        said_.push_back({speech.text(), is_prompted_ ? Urgency::at_once : Urgency::in_turn});
    }
    last_ = std::move(words);
    last_.board = {}; // It looks at a scene that may go.
    followed_at_ = now;
    is_prompted_ = false;
    request_.reset();
}

void Narrator::tell_screen(Speech& speech, const Description& words, bool in_full) {
    speech.add(words.title.words);
    for (const std::string& line : words.summary) {
        speech.add_once(line);
    }
    for (const auto& remark : words.remarks) {
        if (in_full || !has_line(last_.remarks, remark)) {
            speech.add_once(remark.words);
        }
    }
    for (const auto& event : words.events) {
        speech.add(event.words);
    }
    speech.add_once(focus_in_words(words));
    for (const Description::Text& text : words.texts) {
        if (in_full || !text.is_quiet) {
            speech.add_once(text.words);
        }
    }
    tell_keys(speech, words, in_full);
}

void Narrator::tell_changes(Speech& speech, const Description& words) const {
    for (const auto& event : words.events) {
        if (!has_line(last_.events, event)) {
            speech.add(event.words);
        }
    }
    if (words.focus != last_.focus) {
        speech.add_once(focus_in_words(words));
    } else if (words.typed && last_.typed && words.typed != last_.typed) {
        speech.add(edit_in_words(*last_.typed, *words.typed));
    }
    for (const auto& remark : words.remarks) {
        if (is_prompted_ ? !has_line(last_.remarks, remark)
                         : !only_counts_on(last_.remarks, remark)) {
            speech.add_once(remark.words);
        }
    }
    if (!is_prompted_) {
        return;
    }
    for (const Description::Text& text : words.texts) {
        if (!text.is_quiet &&
            std::ranges::count(last_.texts, text.words, &Description::Text::words) == 0) {
            speech.add_once(text.words);
        }
    }
    // A key that is a switch may show it by nothing but its own label.
    for (const auto& key : words.keys) {
        if (speech.is_empty() && !request_ && !has_line(last_.keys, key)) {
            speech.add(key.words);
        }
    }
}

void Narrator::tell_keys(Speech& speech, const Description& words, bool in_full) {
    if (in_full) {
        for (const auto& key : words.keys) {
            speech.add(key.words);
        }
    }
    if (!std::exchange(has_named_screen_key_, true)) {
        speech.add(fmt::format("{} reads the screen and its keys",
                               bindings_.key_name(Action::read_screen)));
    }
    if (words.board.cursor && (!std::exchange(has_named_board_keys_, true) || in_full)) {
        speech.add(fmt::format("{} reads the board, {} the row, and with Shift the column",
                               bindings_.key_name(Action::read_board),
                               bindings_.key_name(Action::read_row)));
    }
}

} // namespace wonderland

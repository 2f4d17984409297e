#pragma once

#include "games/search/board_picture.hpp"
#include "games/search/target_list.hpp"
#include "platform/sdl.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// Lights the cells where a target could start. The player points at one in the list, steps
/// through the list, or types the digit that it starts with.
class StartLights {
public:
    void handle(const Input& input, TargetList& list) {
        if (const auto* pointer = input.as<PointerInput>()) {
            // The lights stay on while the pointer goes to the board.
            const auto pointed = list.target_at(pointer->at);
            const bool has_come = std::exchange(pointed_, pointed) != pointed;
            if (pointed && has_come && !pointer->is_finger) {
                choose(pointed);
            } else if (pointed && input.press()) {
                choose(target_ == pointed ? std::nullopt : pointed);
            }
        } else if (input.repeats(Action::next) || input.repeats(Action::previous)) {
            choose(list.step_from(target_, input.repeats(Action::next) ? 1 : -1));
        } else if (const auto digit = digit_of(input)) {
            digit_ = digit_ == digit ? std::nullopt : digit;
            target_.reset();
        }
    }

    /// They go out for a hint, which may be about another target.
    void react(const Act& act) {
        if (act.kind == Act::Kind::nudge || act.kind == Act::Kind::hint) {
            choose(std::nullopt);
        }
    }

    /// Works the cells out again, from either kind of state.
    void follow(const auto& state, const Board& board, const TargetList& list) {
        if (state.status() != Status::playing || (target_ && !list.can_choose(*target_))) {
            choose(std::nullopt);
        }
        cells_.clear();
        if (target_) {
            cells_ = state.possible_starts(*target_);
        } else if (digit_ && state.puzzle().alphabet != Alphabet::letters) {
            cells_ = filter_to_vector(board.cells(), [&](Cell cell) {
                return board[cell] && std::to_string(*board[cell]).front() == *digit_;
            });
        }
    }

    void draw(Canvas& canvas, const BoardPicture& picture) const {
        constexpr float opacity = 0.4F;
        constexpr float share_of_cell = 0.86F;
        const float side = picture.cell_size() * share_of_cell;
        for (const Cell cell : cells_) {
            canvas.box(Rect::around(picture.center_of(cell), side, side), side / 4,
                       canvas.theme().accent(Accent::sky).faded(opacity));
        }
    }

    void describe(Description& words, const TargetList& list) const {
        if (target_ || !cells_.empty()) {
            words.remarks.push_back(
                {fmt::format("{} could start at {}", target_ ? list.spoken(*target_) : "It",
                             cells_in_words(cells_))});
        }
    }

    [[nodiscard]] std::optional<int> target() const { return target_; }

private:
    /// By the keys above the letters, so that the numpad still moves the cursor.
    static std::optional<char> digit_of(const Input& input) {
        const auto* key = input.as<Key>();
        if (key == nullptr || !key->down || key->repeat ||
            !Range{SDL_SCANCODE_1, SDL_SCANCODE_0}.contains(key->scancode)) {
            return std::nullopt;
        }
        return std::string_view("1234567890")[key->scancode - SDL_SCANCODE_1];
    }

    void choose(std::optional<int> target) {
        target_ = target;
        digit_.reset();
    }

    std::optional<int> pointed_;
    std::optional<int> target_;
    std::optional<char> digit_;
    std::vector<Cell> cells_;
};

} // namespace wonderland

#pragma once

#include "engine/games/registry.hpp"
#include "engine/speedrun/board_code.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {

/// A row of a form that takes a friend's code, of either a board or a Night.
class CodeField {
public:
    explicit CodeField(bool is_for_night) : is_for_night_(is_for_night) {}

    /// Pasted text is entered as the code, unless it is a link.
    Transition handle(const Input& input) {
        const auto* pasted = input.as<Pasted>();
        Transition onward = pasted != nullptr ? follow_links(pasted->text) : Transition{};
        if (pasted != nullptr && onward.stays()) {
            code_ = line_of(*pasted);
            is_pasted_ = true;
        }
        return onward;
    }

    /// Gives what the code is for, once one of the right sort has been entered.
    std::optional<FreeBoard> fill(Form& form) {
        form.row({3, 1});
        const bool entered = form.field("A friend's code", code_).entered;
        if (form.button("Paste")) {
            request_paste();
        }
        if (std::exchange(is_pasted_, false) || entered) {
            const auto board = read_board_code(code_);
            if (board && (board->kind.game == &night_game) == is_for_night_) {
                return *board;
            }
            complaint_ = board ? where_to_paste(board->kind) : board.error();
        }
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
        return std::nullopt;
    }

private:
    bool is_for_night_;
    std::string code_;
    bool is_pasted_ = false;
    std::string complaint_;
};

} // namespace wonderland

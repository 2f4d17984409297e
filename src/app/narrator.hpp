#pragma once

#include "platform/announce.hpp"
#include "platform/bindings.hpp"
#include "platform/input.hpp"
#include "ui/text/description.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {

struct Utterance {
    std::string text;
    Urgency urgency = Urgency::in_turn;
};

/// Compares each description of the screen with the last, and says what has changed. What the
/// player brought about cuts off what is being said. What came by itself waits its turn, so that no
/// number of a trail is lost to the next.
class Narrator {
public:
    /// The bindings must outlive it.
    explicit Narrator(const Bindings& bindings) : bindings_(bindings) {}

    /// Tell it of each input, once keys have become actions.
    void notice(const Input& input);
    /// Another scene is on top, though it may have the same title.
    void forget_screen() { last_ = {}; }

    /// Whether there was an input, or enough time has passed, for anything to have changed.
    [[nodiscard]] bool is_due(Instant now) const;
    void follow(Description words, Instant now);

    /// What it has said since the last call.
    [[nodiscard]] std::vector<Utterance> take() { return std::exchange(said_, {}); }

private:
    class Speech;

    void tell_screen(Speech& speech, const Description& words, bool in_full);
    void tell_changes(Speech& speech, const Description& words) const;
    void tell_keys(Speech& speech, const Description& words, bool in_full);

    const Bindings& bindings_;
    Description last_;
    std::optional<Instant> followed_at_; ///< Nothing if there has been an input since.
    bool is_prompted_ = false;           ///< Whether the player has done something since then.
    bool has_pointed_ = false;           ///< Whether they have moved the pointer.
    std::optional<Action> request_;      ///< What they asked to have read.
    bool has_named_screen_key_ = false;
    bool has_named_board_keys_ = false;
    std::vector<Utterance> said_;
};

/// Whether the action asks for something to be read.
[[nodiscard]] constexpr bool asks_for_reading(Action action) {
    return action >= Action::read_screen && action <= Action::read_column;
}

} // namespace wonderland

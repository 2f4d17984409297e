#pragma once

#include "engine/speedrun/run.hpp"
#include "games/advice_marks.hpp"
#include "games/registry.hpp"
#include "play/celebration.hpp"
#include "play/host_remarks.hpp"
#include "play/play_sounds.hpp"

#include <functional>

namespace wonderland {

/// Puts one play on the screen, in any mode: it turns input and passing time into acts, and keeps
/// the game's view, the sounds and the host in step with what comes of them.
class PlayDriver {
public:
    /// Of a play that stands alone.
    PlayDriver(Playthrough play, Audience audience, Instant now);
    /// Of the level that a run has begun last. The run must outlive it.
    PlayDriver(Run& run, Instant now);
    /// Of a play whose acts are made elsewhere, and come through `show`. It must outlive this.
    explicit PlayDriver(const Playthrough& watched);

    [[nodiscard]] const Playthrough& play() const { return *play_; }

    /// Null unless it stands alone.
    [[nodiscard]] std::shared_ptr<const Playthrough> shared_play() const { return owned_; }
    /// The game whose board is on show.
    [[nodiscard]] const Game* game() const {
        return view_->inner_game() != nullptr ? view_->inner_game() : play_->level().game;
    }

    void arrange(const Viewport& viewport, Rect board);
    /// Performs the lapses that have come due. Call it before each input and each frame.
    void catch_up(Instant now);
    /// Pauses, resumes, hints, undoes, redoes or moves. The play must not be over.
    void handle(const Input& input);
    void perform(const Act& act);
    /// Animates an act, and asks for its sounds.
    void show(const Act& act, const Result<Outcome>& outcome);
    /// Drops whatever the player has half done.
    void cancel() { view_->cancel(); }

    /// Tells the view the name of whoever is signed in.
    void introduce(std::string_view player) { view_->meet(player); }
    void recall(std::string_view notes, Instant now);
    [[nodiscard]] std::optional<std::string> notes() const { return view_->notes(); }

    /// Whether the play is over, and its last move has played out.
    [[nodiscard]] bool has_played_out(Instant now) const;
    /// Whether there is something to read at the end, so that the results must wait to be asked
    /// for.
    [[nodiscard]] bool lingers() const { return view_->lingers(); }
    /// Whether the input, once the play is over, asks for the results.
    [[nodiscard]] bool asks_to_go_on(const Input& input);

    /// `play_now` is on the play's own clock, which differs in a replay.
    void draw(Canvas& canvas, Instant now, Instant play_now) const;
    /// Her latest remark, or else the game's coaching, or else these words.
    void draw_host(Canvas& canvas, Rect box, std::string_view standing, Instant now) const;
    /// For a screen reader: the board, the last act, and the host. She says the `standing` words
    /// only once.
    void describe(Description& words, std::string_view standing, Instant now) const;
    /// How to play this board.
    [[nodiscard]] std::string rules() const;
    [[nodiscard]] const std::string& coaching() const { return coaching_; }
    [[nodiscard]] std::vector<KeyHint> key_hints() const;
    [[nodiscard]] Typing typing() const;
    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const {
        return view_->pointer_path(move);
    }

    /// The sounds since the last call.
    [[nodiscard]] std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }
    /// Whether it has needed arranging since the last call.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }

private:
    using Perform = std::function<Result<Outcome>(const Act&)>;

    [[nodiscard]] std::string last_act_in_words() const;

    std::shared_ptr<Playthrough> owned_;
    const Playthrough* play_;
    Perform perform_;
    std::unique_ptr<GameView> view_;
    HostRemarks remarks_;
    Celebration celebration_;
    Ticker ticker_;
    std::vector<Cue> cues_;
    std::string coaching_;
    Instant ended_at_;
    AdviceMarks advice_;
    Rect board_;
    /// The last act that was shown, what came of it, and how many there have been.
    Act last_act_{Act::Kind::resume};
    Result<Outcome> last_outcome_;
    int acts_shown_ = 0;
    bool has_changed_ = true;
    bool has_few_keys_ = false; ///< Whether the key bar is a row of buttons.
};

} // namespace wonderland

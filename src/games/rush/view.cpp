#include "games/has_cursor.hpp"
#include "games/rush/status_bar.hpp"
#include "games/state_view.hpp"
#include "ui/board/upright.hpp"
#include "ui/text/description.hpp"

namespace wonderland {
namespace {

constexpr float status_bar_height = 76;
constexpr float upright_status_bar_height = 58;
/// Long enough to see where the next number was.
constexpr Millis finale_time{2500};

/// A status bar over the view of Numbers Search, which it makes anew for each board.
class RushView final : public StateView<RushState> {
public:
    RushView(const RushState& state, Audience audience) : StateView(state, audience) {
        open_board();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        const float extra = viewport.has_large_text() ? space::m : 0;
        status_bar_ =
            viewport.is_upright()
                ? area.cut_top(sparing(viewport, upright_status_bar_height), upright_gap)
                : area.cut_top(viewport.roomy(status_bar_height) + extra, space::s + space::xs);
        const bool is_new = board_ != state_.board();
        if (is_new) {
            open_board();
        }
        search_->arrange(viewport, area);
        if (is_new && pointer_) {
            // So that the keyboard's cursor doesn't come back for someone who uses the mouse.
            search_->handle({{}, PointerInput{.at = *pointer_}}, Millis{0});
        }
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        if (const auto* pointer = input.as<PointerInput>()) {
            pointer_ = pointer->at;
        } else if (input.direction() || input.picks()) {
            pointer_.reset();
        }
        return is_playing() ? search_->handle(input, board_time(play_time)) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::move && outcome) {
            last_move_ = MoveFeedback::of(act, outcome);
            // In a replay, the next board is up by the time that `react` hears of the last one's
            // end.
            if (const auto& payout = state_.payout();
                !payout || payout->board != board_->round.number) {
                return;
            }
        }
        if (!is_playing()) {
            search_->cancel();
        }
        search_->react(act, outcome);
    }

    bool cancel() override { return search_->cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_rush_status_bar(canvas, status_bar_, state_, last_move_, moment);
        search_->draw(canvas, {moment.now, board_time(moment.play_time)});
    }

    void describe(Description& words, Moment moment) const override {
        words.title.words += fmt::format(", board {}", board_->round.number);
        search_->describe(words, {moment.now, board_time(moment.play_time)});
    }

    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        return search_->pointer_path(move);
    }

    [[nodiscard]] std::string coaching() const override {
        if (std::string words = search_->coaching(); !words.empty()) {
            return words;
        }
        return is_learning() ? "Each find adds time. Find the next before the combo drains, and it "
                               "is worth more!"
                             : rush_lesson(board_->round);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints = search_->key_hints();
        for (KeyHint& hint : hints) {
            if (hint.action == Action::peek) {
                hint.label =
                    fmt::format("Look again (−{} s)", format_seconds(state_.rules().penalty));
            }
        }
        return hints;
    }

    [[nodiscard]] int held_cells() const override { return search_->held_cells(); }
    [[nodiscard]] Millis finale() const override { return finale_time; }

private:
    [[nodiscard]] bool is_learning() const { return is_learner() && board_->round.number == 1; }
    [[nodiscard]] Millis board_time(Millis play_time) const {
        return std::max(play_time - board_->began, Millis{0});
    }

    void open_board() {
        const Cell cursor = search_ ? dynamic_cast<HasCursor&>(*search_).cursor() : Cell{};
        search_.reset();
        board_ = state_.board();
        // Rush is a race, so after the lesson it has none of the aids of casual play.
        const bool races = !is_spectator() && !is_learning();
        search_ = attraction_of(numbers_search)
                      .make_view(board_->search, races ? Audience::runner : audience_);
        dynamic_cast<HasCursor&>(*search_).put_cursor_near(cursor);
    }

    Rect status_bar_;
    MoveFeedback last_move_;
    std::shared_ptr<const RushBoard> board_; ///< What `search_` looks at.
    std::unique_ptr<GameView> search_;
    std::optional<Point> pointer_; ///< Where it is, if it was used more lately than the keys.
};

} // namespace

const Attraction rush_attraction{
    .game = &rush,
    .accent = Accent::orange,
    .ride = Ride::rockets,
    .sign = "3 2 1 !",
    .blurb = "Every find buys more time",
    .how_to_play = "Drag across each listed number before the clock runs out. A find adds time, a "
                   "miss costs some, and quick finds build a combo.",
    .make_view = make_view<RushView>,
    .motto = "Beat the clock",
};

} // namespace wonderland

#include "games/registry.hpp"
#include "games/rush/marquee.hpp"

#include <memory>
#include <optional>
#include <string>

namespace wonderland {
namespace {

/// Long enough to see where the next number was.
constexpr Millis last_look{2500};

/// A marquee over the view of Numbers Search, which it makes anew for each board.
class RushView final : public GameView {
public:
    RushView(const RushState& state, Audience role) : state_(state), role_(role), marquee_(state) {
        open_board();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        marquee_.arrange(viewport, area);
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
        return state_.status() == Status::playing ? search_->handle(input, board_time(play_time))
                                                  : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::move && outcome) {
            marquee_.pop(act.at);
            // In a replay, the next board is up by the time that the last one's end is told.
            if (const auto& payout = state_.payout();
                !payout || payout->board != board_->round.number) {
                return;
            }
        }
        if (state_.status() != Status::playing) {
            search_->cancel();
        }
        search_->react(act, outcome);
    }

    bool cancel() override { return search_->cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        marquee_.draw(canvas, moment);
        search_->draw(canvas, {moment.now, board_time(moment.play_time)});
    }

    [[nodiscard]] std::string coaching() const override {
        if (std::string words = search_->coaching(); !words.empty()) {
            return words;
        }
        return is_learning() ? "Each find adds time. Find the next before the combo drains, and it "
                               "is worth more!"
                             : lesson_;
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
    [[nodiscard]] Millis finale() const override { return last_look; }

private:
    [[nodiscard]] bool is_learning() const {
        return role_ == Audience::learner && board_->round.number == 1;
    }
    [[nodiscard]] Millis board_time(Millis play_time) const {
        return std::max(play_time - board_->began, Millis{0});
    }

    void open_board() {
        search_.reset();
        board_ = state_.board();
        const Audience role =
            role_ == Audience::learner && !is_learning() ? Audience::player : role_;
        search_ = attraction_of(numbers_search).make_view(board_->search, role);
        lesson_ = rush_lesson(board_->round);
        marquee_.announce();
    }

    const RushState& state_;
    Audience role_;
    RushMarquee marquee_;
    std::shared_ptr<const RushBoard> board_; ///< What `search_` looks at.
    std::unique_ptr<GameView> search_;
    std::string lesson_;
    std::optional<Point> pointer_; ///< Where it is, if it was used more lately than the keys.
};

std::unique_ptr<GameView> make_view(const GameState& state, Audience role) {
    return std::make_unique<RushView>(dynamic_cast<const RushState&>(state), role);
}

} // namespace

const Attraction rush_attraction{
    .game = &rush,
    .accent = Accent::orange,
    .sign = "3 2 1 !",
    .blurb = "Every find buys more time",
    .how_to_play = "Drag across each listed number before the clock runs out. A find adds time, a "
                   "miss costs some, and quick finds build a combo.",
    .make_view = make_view,
    .motto = "Beat the clock",
};

} // namespace wonderland

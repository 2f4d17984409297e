#pragma once

#include "app/park.hpp"
#include "games/pointer_clicks.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"

#include <algorithm>
#include <stdexcept>

namespace wonderland::test {

/// The game on the smallest phone, with nothing but a finger to play it. Places are in pixels.
class FingerPlayer : public Park {
public:
    static constexpr Point phone{360, 640};

    FingerPlayer() : Park(phone) { enter(); }

    void touch(Point at) { send(PointerInput{Phase::press, at, true, true}); }
    void slide(Point at) { send(PointerInput{Phase::move, at, true, true}); }
    void lift(Point at) { send(PointerInput{Phase::release, at, false, true}); }
    void tap_at(Point at) {
        touch(at);
        lift(at);
    }
    void drag(std::span<const Point> path) {
        touch(path.front());
        std::ranges::for_each(path, [&](Point at) { slide(at); });
        lift(path.back());
    }

    /// The last thing drawn that starts with these words.
    [[nodiscard]] Rect place_of(std::string_view start) {
        const auto all = skim();
        const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Words& words) {
            return words.text.starts_with(start);
        });
        if (found == all.rend()) {
            throw std::runtime_error(fmt::format("'{}' is not on the screen", start));
        }
        return found->lettering.pixels;
    }
    void tap_on(std::string_view start) { tap_at(place_of(start).center()); }

    /// Starts the play, and a copy of it that says what to do and where.
    void begin(go::Play request) {
        request.seed = "finger";
        request.board = go::Play::Board::written;
        const Level level =
            request.make_level ? request.make_level(request.seed).value() : *request.listing.level;
        go(std::move(request));
        copy_.emplace(Playthrough(level, "finger", now()), Audience::player, now());
        catch_up();
    }
    [[nodiscard]] const Playthrough& copy() const { return copy_->play(); }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }

    [[nodiscard]] std::vector<Point> path_of(const Move& move) const {
        return map_to_vector(copy_->pointer_path(move),
                             [&](Point at) { return at * viewport_.pixels_per_unit; });
    }

    /// Waits until there is a move to make, and gives the best. Nothing once the play is over.
    std::optional<Move> next_move() {
        while (!copy().is_over()) {
            let_play_run(Millis{600});
            catch_up();
            const auto planned = copy().is_over() ? std::nullopt : copy().state().best_move();
            if (planned && planned->not_before <= copy().play_time(now())) {
                return planned->move;
            }
        }
        return std::nullopt;
    }

    /// Makes the move in both plays. `gesture` is given the places where it is made.
    void make(const Move& move, const auto& gesture) {
        gesture(path_of(move));
        copy_->perform({Act::Kind::move, now(), move});
        catch_up();
    }
    void make(const Move& move) {
        make(move, [&](const std::vector<Point>& path) {
            is_drag(path) ? drag(path) : tap_each(clicked_places(path));
        });
    }
    void tap_each(const std::vector<Point>& places, Point aside = {}) {
        std::ranges::for_each(places, [&](Point at) { tap_at(at + aside); });
    }

private:
    using Phase = PointerInput::Phase;

    void catch_up() {
        stage().update(now());
        copy_->catch_up(now());
        copy_->arrange(viewport_, PlayLayout::of(viewport_).board);
    }

    Fonts fonts_{resource_folder() / "fonts", false};
    Viewport viewport_ = Viewport::of(phone, 1, fonts_);
    std::optional<PlayDriver> copy_;
};

} // namespace wonderland::test

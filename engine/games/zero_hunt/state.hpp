#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"
#include "engine/games/zero_hunt/rings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// `drag ROW COL ROW COL`, the only move. Any two opposite corners may be written.
[[nodiscard]] Move zero_drag_move(SubRect rect);
[[nodiscard]] std::optional<SubRect> zero_rect_of(std::string_view move, Size board);

/// Help toward one rectangle, which stays until that one is found.
struct ZeroHint {
    enum class Step { area, corner, whole };

    SubRect rect;
    SubRect area; ///< A little more than the rectangle, with it anywhere inside.
    Step step = Step::area;
    std::string words;
};

/// A hunt in progress. The subject of a find or a repeat is its index in `found`.
/// A find never harms the player, so there is no undo.
class ZeroState final : public GameState {
public:
    /// The puzzle must be playable.
    explicit ZeroState(const ZeroPuzzle& puzzle);

    Result<Outcome> apply(std::string_view move, Millis at) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] std::optional<PlannedMove> best_move() const override;
    [[nodiscard]] double progress() const override;
    [[nodiscard]] bool offers_hints() const override { return true; }
    bool hint() override;

    [[nodiscard]] const ZeroPuzzle& puzzle() const { return puzzle_; }
    /// In the order of finding. The rings allow only for each other, so they give nothing away.
    [[nodiscard]] const std::vector<ZeroRing>& found() const { return rings_; }
    /// The smallest first. A hint is always about the first.
    [[nodiscard]] const std::vector<SubRect>& hidden() const { return hidden_; }
    [[nodiscard]] const std::optional<ZeroHint>& shown_hint() const { return hint_; }

private:
    const ZeroPuzzle& puzzle_;
    std::vector<SubRect> hidden_;
    std::vector<SubRect> found_;
    std::vector<ZeroRing> rings_;
    std::optional<ZeroHint> hint_;
};

} // namespace wonderland

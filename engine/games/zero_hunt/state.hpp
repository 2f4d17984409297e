#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"
#include "engine/games/zero_hunt/rings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// `drag ROW COL ROW COL`. Any two opposite corners may be written.
[[nodiscard]] Move zero_drag_move(SubRect rect);
[[nodiscard]] std::optional<SubRect> zero_rect_of(std::string_view move, Size board);

/// `mark ROW COL` strikes a cell out, or brings it back. A mark is the player's own note, and
/// changes no sum.
[[nodiscard]] Move zero_mark_move(std::vector<Cell> cells);
/// Takes off every mark.
inline constexpr std::string_view zero_wipe_move = "wipe";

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
    [[nodiscard]] std::optional<Advice> advice() const override;
    bool hint() override;

    [[nodiscard]] const ZeroPuzzle& puzzle() const { return puzzle_; }
    /// In the order of finding. The rings allow only for each other, so they give nothing away.
    [[nodiscard]] const std::vector<ZeroRing>& found() const { return rings_; }
    /// The smallest first. A hint is always about the first.
    [[nodiscard]] const std::vector<SubRect>& hidden() const { return hidden_; }
    /// It stays until it is found.
    [[nodiscard]] const std::optional<SubRect>& shown_hint() const { return hint_; }
    [[nodiscard]] bool is_struck(Cell cell) const { return struck_[cell]; }
    [[nodiscard]] bool has_marks() const;

private:
    const ZeroPuzzle& puzzle_;
    std::vector<SubRect> hidden_;
    std::vector<SubRect> found_;
    std::vector<ZeroRing> rings_;
    Grid<bool> struck_;
    std::optional<SubRect> hint_;
};

} // namespace wonderland

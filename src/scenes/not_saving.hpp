#pragma once

#include "store/saves.hpp"
#include "ui/render/canvas.hpp"

namespace wonderland {

/// To follow "because" or a colon.
[[nodiscard]] std::string_view reason_of(const StoreError& trouble);

/// Of the strip, or 0 if there is none.
[[nodiscard]] float not_saving_height(const Viewport& viewport, const Saves& saves, bool is_guest,
                                      std::string_view unkept);

/// A strip along the top of the window, over the lights, if results aren't going into the store. It
/// says why, and what becomes of them. `unkept` is the `storage_trouble`. Gives its height.
float draw_not_saving(Canvas& canvas, const Saves& saves, bool is_guest, std::string_view unkept);

} // namespace wonderland

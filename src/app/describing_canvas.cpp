#include "app/describing_canvas.hpp"

#include "ui/render/draw_list.hpp"

#include <cmath>
#include <utility>

namespace wonderland {

void DescribingCanvas::label(LabelRole role, std::string_view words, Rect box) {
    if (role == LabelRole::focus) {
        ring_ = box;
        return;
    }
    if (words.empty()) {
        return;
    }
    if (role != LabelRole::text && role != LabelRole::figure) {
        words_.drop_texts(box);
    }
    if (role == LabelRole::host) {
        words_.host = words;
    } else if (role == LabelRole::remark) {
        words_.remarks.push_back({std::string(words)});
    } else {
        words_.texts.push_back({std::string(words) + (role == LabelRole::button ? ", button" : ""),
                                box, role == LabelRole::figure || role == LabelRole::button});
    }
}

Description DescribingCanvas::description(std::optional<Rect> focus_box) && {
    if (const auto box = focus_box ? focus_box : ring_) {
        // Two boxes may have the same words, so the place is the id.
        const auto place = stir(static_cast<std::uint64_t>(std::lround(box->x)) << 16U,
                                static_cast<std::uint64_t>(std::lround(box->y)));
        words_.focus = {words_.texts_in(*box), static_cast<std::int64_t>(place)};
        words_.hush(box);
    }
    return std::move(words_);
}

} // namespace wonderland

#pragma once

#include "platform/folders.hpp"
#include "scenes/preferences.hpp"
#include "ui/render/atlas.hpp"
#include "ui/render/canvas.hpp"
#include "ui/render/draw_list.hpp"

namespace wonderland::test {

/// How a line of text would look.
struct TextLook {
    Rect pixels; ///< Around its digits and capitals.
    Color color;
    float size = 0;   ///< In layout units.
    float wanted = 0; ///< The size before it shrank to fit. 0 for a symbol, which has none.
    bool is_cut = false;
};

struct Words {
    std::string text;
    TextLook lettering;
};

/// All that a canvas needs.
struct CanvasParts {
    CanvasParts(SDL_Renderer* renderer, const Preferences& preferences)
        : theme_name(preferences.theme), is_dyslexic(preferences.dyslexic_font),
          fonts(resource_folder() / "fonts", is_dyslexic), atlas(renderer, fonts, art) {}

    ThemeName theme_name;
    bool is_dyslexic;
    Art art{resource_folder() / "assets" / "art"};
    Fonts fonts;
    Atlas atlas;
    DrawList list;
    Theme theme = theme_of(theme_name);
    Canvas canvas{list, atlas, theme};
};

/// Draws all but the text, and keeps what no overlay dims of that.
class ReadingCanvas final : public Canvas {
public:
    explicit ReadingCanvas(CanvasParts& parts) : Canvas(parts.list, parts.atlas, parts.theme) {}

    void veil() override {
        Canvas::veil();
        words.clear();
    }

    void write(const Lettering& lettering) override {
        const auto& [text, pen, width, size, style] = lettering;
        const float scale = viewport().pixels_per_unit;
        const float height = viewport().fonts->digit_height(style.face) * size * style.zoom;
        const Rect pixels{pen.x * scale, (pen.y - height) * scale, width * scale, height * scale};
        const float wanted = style.size * viewport().text_scale;
        // A text shrinks before it is cut, and a sum or an initial may have an ellipsis of its own.
        const bool is_cut = size < wanted - 1 / std::min(scale, 1.0F) && text.ends_with("…") &&
                            !text.ends_with("+ …") && text.size() > std::string_view("H…").size();
        words.push_back({std::string(text), {pixels, style.color, size, wanted, is_cut}});
    }

    std::vector<Words> words;
};

} // namespace wonderland::test

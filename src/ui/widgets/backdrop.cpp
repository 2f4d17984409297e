#include "ui/widgets/backdrop.hpp"

#include "engine/base/text.hpp"
#include "platform/asset.hpp"
#include "ui/render/motion.hpp"

#include <charconv>

namespace wonderland {
namespace {

constexpr float swag_width = 320;
constexpr float swag_sag = 16;
constexpr int places_per_swag = 7;
/// High enough to lie behind the key bar.
constexpr float ground_height = 64;
constexpr float ground_period = 640;
constexpr Millis twinkle{5000};

/// Exactly `count` of them, if the key is given and right.
std::vector<Color> read_colors(Settings& settings, std::string_view key, int count) {
    const Snippet* line = settings.value(key);
    if (line == nullptr) {
        return {};
    }
    const auto words = split(line->text, " ");
    std::vector<Color> colors;
    for (const std::string_view word : words) {
        std::uint32_t rgb = 0;
        const char* end = word.data() + word.size();
        if (word.size() == 6 && std::from_chars(word.data(), end, rgb, 16).ptr == end) {
            colors.push_back(Color::hex(rgb));
        }
    }
    if (count_of(words) != count || count_of(colors) != count) {
        settings.error(key, "'{}' takes {}, written like ff8fba", key, plural(count, "color"));
        return {};
    }
    return colors;
}

int swag_count(Rect sky) {
    return std::max(static_cast<int>(std::lround(sky.w / swag_width)), 1);
}

/// A point of the wire across the top, `along` swags from the left.
Point on_wire(Rect sky, float along) {
    return {sky.w * along / to_float(swag_count(sky)),
            1 + swag_sag * std::abs(std::sin(along * full_turn / 2))};
}

/// For the `place`th thing on the wire, whose light is `glow` from 0 to 1.
SceneryColors colors_of(const Theme& theme, const Backdrop& backdrop, int place = 0,
                        float glow = 0.5F) {
    const Color own = backdrop.tint ? backdrop.tint->color : theme.highlight();
    const Color accent = theme.accent_at(place);
    const float haze = 0.08F + 0.1F * glow;
    const bool is_day = is_daylight(theme);
    return {theme.hills,
            mix(theme.hills, theme.sky_middle, 0.35F),
            mix(theme.sky_middle, is_day ? theme.chalk : theme.sky_bottom, 0.7F),
            theme.shadow,
            is_day ? theme.chalk : own.faded(0.4F),
            is_day ? mix(own, theme.brand, 0.3F) : own,
            own.faded(haze),
            accent,
            accent.faded(haze)};
}

/// They keep below the titles, where they would pass for punctuation.
void paint_stars(Canvas& canvas, Rect sky) {
    const int stars = static_cast<int>(sky.w * sky.h / 9000);
    for (int star = 0; star < stars; ++star) {
        const float depth = scatter(star, 2);
        canvas.disc(sky.at(scatter(star, 1), 0.18F + depth * 0.62F), 0.7F + scatter(star, 3),
                    canvas.theme().chalk.faded(0.55F * (1 - depth * 0.8F) * scatter(star, 4)));
    }
}

void paint_landscape(Canvas& canvas, const Backdrop& backdrop, Rect sky) {
    const Theme& theme = canvas.theme();
    const Rect ground = sky.cut_bottom(ground_height);
    Rect lower = sky.inset(0, -1);
    canvas.gradient(lower.cut_top(sky.h * 0.62F), theme.sky_top, theme.sky_middle);
    canvas.gradient(lower, theme.sky_middle, theme.sky_bottom);
    paint_stars(canvas, sky);

    const SceneryColors colors = colors_of(theme, backdrop);
    draw_scenery(canvas, backdrop.left, ground.at(0, 0), colors);
    draw_scenery(canvas, backdrop.right, ground.at(1, 0), colors);
    for (int period = 0; to_float(period) * ground_period < ground.w; ++period) {
        draw_scenery(canvas, backdrop.ground, {to_float(period) * ground_period, ground.y}, colors);
    }
    canvas.box(ground, 0, theme.hills);
}

void paint_wire(Canvas& canvas, Rect sky) {
    for (int swag = 0; swag < swag_count(sky); ++swag) {
        std::array<Point, 13> wire;
        for (std::size_t index = 0; index < wire.size(); ++index) {
            wire[index] =
                on_wire(sky, to_float(swag) + to_float(index) / to_float(wire.size() - 1));
        }
        canvas.curve(wire, stroke::thin, canvas.theme().shadow);
    }
}

} // namespace

Backdrop read_backdrop(const std::filesystem::path& file) {
    Backdrop backdrop;
    read_asset(file, [&](Settings& settings) {
        const auto color = read_colors(settings, "color", 1);
        const auto sky = read_colors(settings, "sky", 3);
        if (!color.empty() && !sky.empty()) {
            backdrop.tint = {color[0], {sky[0], sky[1], sky[2]}};
        } else if (settings.has("color") != settings.has("sky")) {
            settings.error("color", "give both 'color' and 'sky', or neither");
        }
        backdrop.left = read_scenery(settings, "left");
        backdrop.right = read_scenery(settings, "right");
        backdrop.ground = read_scenery(settings, "ground");
        backdrop.garland = read_scenery(settings, "garland");
    });
    return backdrop;
}

Backdrops::Backdrops(const std::filesystem::path& folder)
    : park_(read_backdrop(folder / "park.txt")) {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        if (file.extension() == ".txt" && file.stem() != "park") {
            by_game_[file.stem().string()] = read_backdrop(file);
        }
    }
}

const Backdrop& Backdrops::of(std::string_view game_id) const {
    const auto own = by_game_.find(game_id);
    return own != by_game_.end() ? own->second : park_;
}

void draw_backdrop(Canvas& canvas, const Backdrop& backdrop, Instant now) {
    const Theme& theme = canvas.theme();
    const Rect sky = canvas.viewport().bounds;
    if (is_plain(theme)) {
        canvas.box(sky, 0, theme.sky_top);
    } else {
        paint_landscape(canvas, backdrop, sky);
    }
    if (canvas.viewport().is_upright()) {
        return; // Titles need the room of the lights.
    }
    if (!is_plain(theme)) {
        paint_wire(canvas, sky);
    }
    for (int place = 0; place < swag_count(sky) * places_per_swag; ++place) {
        const float glow =
            0.5F + (pulse(now, twinkle, scatter(place, 1)) - 0.5F) * canvas.liveliness();
        draw_scenery(canvas, backdrop.garland,
                     on_wire(sky, (to_float(place) + 0.5F) / places_per_swag),
                     colors_of(theme, backdrop, place, glow));
    }
}

} // namespace wonderland

// The page sets the type and draws. It is given each page as JSON, in the shape of page/paper.ts.

#include "files/print/back_end.hpp"
#include "files/print/png.hpp"
#include "platform/web/page.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstring>
#include <numbers>

namespace wonderland::print {
namespace {

using emscripten::val;
using nlohmann::json;

std::string as_text(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json to_json(const Text& text) {
    return {{"text", text.text},
            {"face", text.font.face},
            {"size", text.font.size},
            {"width", text.width ? json(*text.width) : json()},
            {"centers", text.fit == Text::Fit::center},
            {"shortens", text.fit == Text::Fit::shorten}};
}

/// In SVG's notation, which a canvas reads too.
std::string outline_of(const Path& path) {
    std::string outline;
    for (const Arc& arc : path.arcs) {
        const auto point_at = [&](double angle) {
            return fmt::format("{:.2f} {:.2f}", arc.x + arc.radius * arc.stretch * std::cos(angle),
                               arc.y + arc.radius * std::sin(angle));
        };
        outline += (outline.empty() ? "M" : "L") + point_at(arc.from);
        // SVG finds a center from two ends, which is exact only for a short arc.
        constexpr int parts = 4;
        const double sweep = arc.to - arc.from + (arc.to < arc.from ? 2 * std::numbers::pi : 0);
        for (int part = 1; arc.radius != 0 && part <= parts; ++part) {
            outline += fmt::format("A{:.2f} {:.2f} 0 0 1 {}", arc.radius * arc.stretch, arc.radius,
                                   point_at(arc.from + sweep * part / parts));
        }
    }
    return path.is_closed && !outline.empty() ? outline + "Z" : outline;
}

json to_json(const Write& write) {
    return {{"write", to_json(write.text())}, {"x", write.x}, {"y", write.y}, {"gray", write.gray}};
}

json to_json(const Stroke& stroke) {
    std::string outline;
    for (const Path& path : stroke.paths) {
        outline += outline_of(path);
    }
    return {{"outline", outline}, {"pen", stroke.width}, {"gray", stroke.gray}};
}

json to_json(const Fill& fill) {
    return {{"outline", outline_of(fill.path)}, {"gray", fill.gray}};
}

std::string described(const Page& page) {
    json operations = json::array();
    for (const Operation& operation : page.operations) {
        operations.push_back(std::visit([](const auto& step) { return to_json(step); }, operation));
    }
    const auto& [x, y, width, height] = page.area;
    return as_text({{"area", {{"x", x}, {"y", y}, {"width", width}, {"height", height}}},
                    {"operations", std::move(operations)}});
}

class PageMeasurer final : public TextMeasurer {
public:
    TextSize measure(const Text& text) override {
        const val size = browser().call<val>("measure", as_text(to_json(text)));
        return {size["width"].as<double>(), size["height"].as<double>(),
                size["midline"].as<double>()};
    }
};

/// The file has a line for each page. Handed over, it opens the browser's print dialog, which makes
/// the real PDF.
class PagesForPrinting final : public PdfWriter {
public:
    void add(const Page& page) override { lines_ += described(page) + "\n"; }
    Result<std::string> finish(const PdfProperties& /*unused*/) override { return lines_; }

private:
    std::string lines_;
};

} // namespace

std::unique_ptr<TextMeasurer> make_text_measurer() {
    return std::make_unique<PageMeasurer>();
}

std::unique_ptr<PdfWriter> make_pdf_writer() {
    return std::make_unique<PagesForPrinting>();
}

Box ink_box(const Page& page) {
    const val box = browser().call<val>("inkBox", described(page));
    return {box["x"].as<double>(), box["y"].as<double>(), box["width"].as<double>(),
            box["height"].as<double>()};
}

Result<std::string> to_svg(const Page& page) {
    return browser().call<std::string>("toSvg", described(page));
}

Result<std::string> to_png(const Page& page) {
    auto bytes = browser().call<std::string>("toPng", described(page), png_pixels_per_point);
    if (bytes.empty()) {
        return failure("this browser can't make a picture so large");
    }
    return with_resolution(std::move(bytes));
}

Pixels to_pixels(const Page& page, int height) {
    // In shades of gray, the order of the colors is of no account.
    const auto bytes =
        browser().call<std::string>("toPixels", described(page), height / page.area.height);
    Pixels pixels{.height = height};
    pixels.argb.resize(bytes.size() / sizeof(std::uint32_t));
    pixels.width = static_cast<int>(pixels.argb.size()) / height;
    std::memcpy(pixels.argb.data(), bytes.data(), bytes.size());
    return pixels;
}

} // namespace wonderland::print

#include "files/print/challenge_card.hpp"

#include "engine/base/unicode.hpp"
#include "files/print/surface.hpp"

#include <qrencode.h>

#include <algorithm>
#include <array>
#include <memory>

namespace wonderland {
namespace {

using QrCode = std::unique_ptr<QRcode, decltype(&QRcode_free)>;

constexpr std::size_t most_code_letters = 2953;

constexpr std::array<std::string_view, 4> card_steps{
    "Point a camera at the code, and open the link.", "Type your name, and press Start.",
    "Play each level.", "Press Copy my result, and paste it into a message."};

/// A long link gives up some error correction for larger squares.
QrCode encode_link(std::string_view link) {
    constexpr std::size_t long_link = 800;
    return {QRcode_encodeString8bit(std::string(link).c_str(), 0,
                                    link.size() < long_link ? QR_ECLEVEL_M : QR_ECLEVEL_L),
            QRcode_free};
}

/// The box includes the white border that a scanner needs.
void draw_code(print::Surface& surface, const QRcode& code, print::Box box) {
    constexpr int border = 4;
    // Or a hairline of paper would show between one row and the next.
    constexpr double overlap = 0.03;
    const double unit = box.width / (code.width + 2 * border);
    const auto is_dark = [&](int row, int col) {
        return col < code.width && (code.data[row * code.width + col] & 1U) != 0;
    };
    const auto corner = [&](double row, double col) {
        return print::Arc{box.x + (border + col) * unit, box.y + (border + row) * unit};
    };
    for (int row = 0; row < code.width; ++row) {
        const double bottom = row + 1 + overlap;
        for (int col = 0; col < code.width; ++col) {
            const int first = col;
            while (is_dark(row, col)) {
                ++col;
            }
            if (col > first) {
                surface.fill({{corner(row, first), corner(row, col), corner(bottom, col),
                               corner(bottom, first)}},
                             0);
            }
        }
    }
}

} // namespace

Result<print::Page> challenge_card(const Challenge& challenge, std::string_view link) {
    if (link.starts_with('#')) {
        return failure("a card's code needs the address at which the game is published: give "
                       "that, or hand out the page instead");
    }
    const QrCode code = encode_link(link);
    if (!code) {
        return failure("this link has {} characters, and a card's code holds {}: set fewer "
                       "levels, or hand out the link or the page instead",
                       link.size(), most_code_letters);
    }
    using Face = print::Font::Face;
    constexpr double margin = 48;
    constexpr double gap = 10;
    constexpr double step_height = 27;
    constexpr int short_title = 24;
    print::Surface surface(a4_paper);
    const double width = a4_paper.width - 2 * margin;
    double top = margin;
    const auto write_centered = [&](std::string_view words, print::Font font) {
        const print::Text text{words, font, width, print::Text::Fit::center};
        const print::TextSize size = surface.measure(text);
        surface.write(text, (a4_paper.width - size.width) / 2, top, 0);
        top += size.height + gap;
    };
    write_centered(challenge.title,
                   {Face::display, display_width(challenge.title) > short_title ? 24.0 : 36.0});
    write_centered(challenge.terms(), {Face::medium, 16});

    // It all fits on Letter paper too, which is shorter.
    const double side =
        std::min(width, letter_paper.height - margin - step_height * card_steps.size() - gap - top);
    draw_code(surface, *code, {(a4_paper.width - side) / 2, top, side, side});
    top += side + gap;
    for (int number = 1; const std::string_view step : card_steps) {
        surface.write({fmt::format("{}.  {}", number++, step), {Face::medium, 16}}, 1.5 * margin,
                      top, 0);
        top += step_height;
    }
    return surface.take_page();
}

Result<std::string> challenge_card_pdf(const Challenge& challenge, std::string_view link) {
    return challenge_card(challenge, link).and_then([&](const print::Page& page) {
        const auto writer = print::make_pdf_writer();
        writer->add(page);
        return writer->finish({.title = challenge.title});
    });
}

} // namespace wonderland

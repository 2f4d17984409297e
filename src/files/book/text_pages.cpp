#include "files/book/text_pages.hpp"

#include "engine/base/language.hpp"
#include "files/print/draw.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland::print {
namespace {

/// The word tables' steps are written for the examples that each kind names. A search's example
/// differs by language, so its steps are told which target is ringed first, and where.
std::vector<std::string> steps_of(const Paper& example, const PrintedWords& words) {
    const std::string key = example.kind + "-steps";
    const Sheet& answer = example.answer;
    if (answer.capsules.empty() || answer.capsules.front().length < 2) {
        return words.forms(key, {});
    }
    const Line line = answer.capsules.front();
    const std::string& first = answer.cells[line.at(0)].value().text;
    const std::string& second = answer.cells[line.at(1)].value().text;
    const auto& items = example.puzzle.items;
    const auto item = std::ranges::find_if(items, [&](const SheetItem& listed) {
        return in_capitals(without_accents(listed.text), "")
            .starts_with(in_capitals(without_accents(first + second), ""));
    });
    return words.forms(key, {item != items.end() ? item->text : first + second + "…", first,
                             words.place(line.start), second});
}

} // namespace

TextPage::TextPage(Surface& surface, const BookRecipe& recipe, int number)
    : surface_(surface), recipe_(recipe), words_(*recipe.options.words), number_(number),
      style_(style_of(Share::whole, recipe.options)), body_{Font::Face::regular, style_.item.size},
      rest_(share_box(recipe.options, Share::whole, 0, number)) {}

Result<void> TextPage::title_page(int puzzle_count) {
    const Box page = rest_;
    skip(page.height * 0.18);
    if (auto written = title(recipe_.options.title, 2.2); !written) {
        return written;
    }
    ornament();
    centered(recipe_.subtitle.empty() ? words_.count("puzzles", puzzle_count) : recipe_.subtitle,
             {Font::Face::regular, body_.size * 1.3});
    skip(std::max(rest_.height - page.height * 0.3, style_.gap()));
    centered(recipe_.author, {Font::Face::display, body_.size * 1.6});
    skip(std::max(rest_.height - 2 * style_.gap(), 0.0));
    centered(recipe_.publisher, style_.note);
    return check_room("what the title page says");
}

Result<void> TextPage::copyright_page() {
    const Font small{Font::Face::regular, std::max(style_.caption.size, 8.0)};
    const Text text{recipe_.copyright, small, rest_.width * 0.85};
    skip(rest_.height - std::min(surface_.measure(text).height, rest_.height));
    surface_.write(text, rest_.x, rest_.y, ink::black);
    skip(surface_.measure(text).height);
    return check_room("the copyright notice");
}

Result<void> TextPage::introduction() {
    skip(style_.caption_height());
    heading(words_.say("introduction"));
    paragraph(recipe_.introduction, body_);
    return check_room("the introduction");
}

int TextPage::contents_capacity() const {
    const double top = style_.caption_height() + style_.title.size * 1.4 + style_.gap();
    return std::max(static_cast<int>((rest_.height - top) / line_height()), 1);
}

void TextPage::contents(std::span<const ContentsLine> lines) {
    skip(style_.caption_height());
    heading(words_.say("contents"));
    for (const auto& [text, page, is_minor] : lines) {
        const Font font = is_minor ? style_.note : Font{Font::Face::bold, body_.size};
        const double indent = is_minor ? style_.gap() : 0;
        // A minor line keeps close to the one that it belongs to.
        const double y = rest_.y - (is_minor ? line_height() * 0.2 : 0);
        const std::string number = std::to_string(page);
        const double number_x = rest_.x + rest_.width - surface_.measure({number, font}).width;
        const Text label{text, font, number_x - rest_.x - indent - style_.gap(),
                         Text::Fit::shorten};
        const TextSize size = surface_.measure(label);
        surface_.write(label, rest_.x + indent, y, ink::black);
        surface_.write({number, font}, number_x, y, ink::black);

        constexpr double pitch = 4;
        const double baseline = y + size.midline + font.size * 0.3;
        std::vector<Path> dots;
        for (int dot = static_cast<int>((indent + size.width) / pitch) + 2;
             rest_.x + (dot + 1) * pitch < number_x; ++dot) {
            dots.push_back(horizontal_line(rest_.x + dot * pitch, baseline, 0.01));
        }
        surface_.stroke(dots, ink::faint, 0.9);
        skip(line_height());
    }
}

Result<void> TextPage::opener(std::string_view over, std::string_view title_text,
                              std::string_view under, std::string_view about) {
    skip(rest_.height * 0.26);
    centered(over, style_.item);
    skip(style_.gap() / 2);
    if (auto written = title(title_text, 1.7); !written) {
        return written;
    }
    ornament();
    centered(under, style_.item);
    skip(style_.gap() * 1.5);
    rest_.x += rest_.width * 0.1;
    rest_.width *= 0.8;
    centered(about, body_);
    return check_room("what opens this section");
}

Result<void> TextPage::how_to_play(const Paper& example) {
    surface_.write({words_.say("how-to-play"), style_.caption}, rest_.x, rest_.y, ink::quiet);
    surface_.stroke(
        {horizontal_line(rest_.x, rest_.y + style_.caption_height() * 0.75, rest_.width)},
        ink::black, hairline);
    skip(style_.caption_height());
    heading(words_.say(example.kind));
    paragraph(words_.say(example.kind + "-how"), body_);
    paragraph(words_.say("tip", {words_.say(example.kind + "-tip")}), body_);
    if (auto fits = check_room("how to play"); !fits) {
        return fits;
    }
    return example.example.empty() || worked_example(example)
               ? Result<void>{}
               : failure("its example is left out, as it doesn't fit");
}

bool TextPage::worked_example(const Paper& example) {
    if (example.puzzle.cells.rows() == 0) {
        return false;
    }
    Style style = style_of(Share::half, recipe_.options);
    style.title = {Font::Face::display, body_.size * 1.2};
    style.caption.size = 0.1; // These panels have none.
    style.fills = false;
    style.comfortable_cell = style.smallest_cell;
    Sheet before = example.puzzle;
    Sheet after = example.answer;
    before.note.clear();
    after.note.clear();

    const auto steps = steps_of(example, words_);
    const Font font{Font::Face::regular, style_.note.size};
    const double indent = font.size * 1.6;
    const auto text_of = [&](const std::string& step) {
        return Text{step, font, rest_.width - indent};
    };
    const auto height_of = [&](const std::string& step) {
        return surface_.measure(text_of(step)).height + font.size * 0.4;
    };
    Box left{rest_.x, rest_.y + style_.gap() * 0.7, (rest_.width - style_.gap() * 1.5) / 2,
             rest_.height - style_.gap() * 1.5};
    for (const std::string& step : steps) {
        left.height -= height_of(step);
    }
    const Box right{rest_.x + rest_.width - left.width, left.y, left.width, left.height};
    auto puzzle = lay_out_in(surface_, before, words_.say("example"), style, left);
    auto answer = lay_out_in(surface_, after, words_.say("solution"), style, right);
    if (!puzzle || !answer) {
        return false;
    }
    style.tallest_board = std::min(puzzle->board->framed_height(), answer->board->framed_height());
    puzzle = lay_out_in(surface_, before, words_.say("example"), style, left).value_or(*puzzle);
    answer = lay_out_in(surface_, after, words_.say("solution"), style, right).value_or(*answer);
    surface_.stroke({horizontal_line(rest_.x, rest_.y, rest_.width)}, ink::rule, hairline);
    draw_panel(surface_, before, *puzzle, {.title = words_.say("example")}, style, left);
    draw_panel(surface_, after, *answer, {.title = words_.say("solution")}, style, right);

    skip(std::max(puzzle->bottom(), answer->bottom()) + style_.gap() * 1.5);
    for (int number = 1; const std::string& step : steps) {
        surface_.write({fmt::format("{}.", number++), {Font::Face::bold, font.size}}, rest_.x,
                       rest_.y, ink::black);
        surface_.write(text_of(step), rest_.x + indent, rest_.y, ink::black);
        skip(height_of(step));
    }
    return true;
}

void TextPage::folio(std::string_view running_title) {
    const Box box = footer_box(recipe_.options, number_);
    const std::string digits = std::to_string(number_);
    const Text number{digits, {Font::Face::bold, style_.note.size}};
    const TextSize size = surface_.measure(number);
    const double taken = size.width + style_.gap();
    const Text running{running_title, style_.caption, box.width - taken, Text::Fit::shorten};
    const TextSize running_size = surface_.measure(running);
    const bool is_right = is_right_hand(number_);
    surface_.write(number, is_right ? box.x + box.width - size.width : box.x, box.y, ink::black);
    surface_.write(running,
                   is_right ? box.x + box.width - taken - running_size.width : box.x + taken,
                   box.y + size.midline - running_size.midline, ink::quiet);
}

void TextPage::skip(double height) {
    rest_.y += height;
    rest_.height -= height;
}

void TextPage::heading(std::string_view text) {
    paragraph(text, style_.title);
}

void TextPage::paragraph(std::string_view text, Font font) {
    surface_.write({text, font, rest_.width}, rest_.x, rest_.y, ink::black);
    skip(surface_.measure({text, font, rest_.width}).height + style_.gap() * 0.7);
}

void TextPage::centered(std::string_view text, Font font) {
    skip(write_centered_in(surface_, text, font, rest_));
}

/// A row of cells, every other one shaded.
void TextPage::ornament() {
    constexpr int cells = 5;
    const double side = body_.size;
    const double pitch = side * 1.5;
    skip(style_.gap() * 1.2);
    for (int cell = 0; cell < cells; ++cell) {
        const double x = rest_.x + (rest_.width - side) / 2 + (cell - (cells - 1) / 2.0) * pitch;
        const Path square = rectangle({x, rest_.y, side, side}, side / 5);
        surface_.fill(square, cell % 2 == 0 ? ink::white : ink::rule);
        surface_.stroke({square}, ink::black, hairline * 1.5);
    }
    skip(side + style_.gap() * 1.4);
}

Result<void> TextPage::title(std::string_view text, double scale) {
    const auto font =
        fit_title(surface_, text, {Font::Face::display, std::round(style_.title.size * scale)},
                  {0, 0, rest_.width, rest_.height * 0.45});
    if (!font) {
        return failure("this title is too long for its page: shorten it");
    }
    centered(text, *font);
    return {};
}

Result<void> TextPage::check_room(std::string_view what) const {
    return rest_.height > -style_.gap()
               ? Result<void>{}
               : failure("{} is longer than a page: shorten it, or use larger paper", what);
}

} // namespace wonderland::print

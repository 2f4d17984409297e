#include "engine/games/search/editing.hpp"

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"
#include "engine/games/search/target_text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr auto board_keys = std::to_array<std::string_view>(
    {"grid",      "find",    "directions", "secret",        "language", "secret-step",
     "generator", "winding", "tiled",      "self-checking", "riddles",  "size",
     "shape",     "seed",    "cells",      "difficulty",    "targets",  "length",
     "overlap",   "decoys",  "sums",       "hide"});
constexpr auto generating_keys = std::span(board_keys).subspan(10);

/// Reads only the keys that make the board, so that a fault in any other doesn't hide the board.
std::shared_ptr<const Puzzle> read_board_keys(Document document, Diagnostics& diagnostics) {
    const Entry* named = document.find("game");
    const auto names = [&](const Game& game) {
        return named != nullptr && !named->lines.empty() && named->lines.front().text == game.id;
    };
    const Entry* find = document.find("find");
    const bool has_cells = document.find("grid") != nullptr || find != nullptr;
    const bool are_riddles = names(numbers_search) && find != nullptr && has_riddles(*find);
    const bool letters =
        has_cells ? word_search_game.claims(document) && !are_riddles : names(word_search_game);
    std::erase_if(document.entries, [&](const Entry& entry) {
        return std::ranges::count(board_keys, entry.key) == 0;
    });
    Settings settings(document, diagnostics);
    return (letters ? word_search_game : numbers_search).read(settings);
}

std::string without_generating_keys(std::string text) {
    for (const std::string_view key : generating_keys) {
        text = with_setting(text, key, "");
    }
    return text;
}

std::string with_list_revised(std::string_view text, Alphabet alphabet,
                              const std::function<void(std::vector<Target>&)>& revise) {
    const Document document = parse_document(text);
    const Entry* list = document.find("find");
    return list != nullptr ? with_block(text, "find", revised_list(*list, alphabet, revise))
                           : std::string(text);
}

/// Writes down what the generator chose, which would be lost with its settings.
std::string with_choices_of(std::string text, const Puzzle& puzzle) {
    Writer written;
    puzzle.write(written);
    for (const std::string_view key : {"directions", "secret-step", "tiled", "self-checking"}) {
        text = with_setting(text, key, value_of(written.text(), key));
    }
    text = with_block(without_generating_keys(text), "grid", lines_of(written.text(), "grid"));
    return lines_of(text, "find").empty()
               ? with_block(text, "find", lines_of(written.text(), "find"))
               : text;
}

std::string written_out(std::string_view text, const SearchPuzzle& sketch) {
    return lines_of(text, "grid").empty() ? with_choices_of(std::string(text), sketch)
                                          : std::string(text);
}

std::vector<std::string> drawing_of(const Mask& mask) {
    std::vector<std::string> rows(mask.rows());
    for (const Cell cell : mask.cells()) {
        rows[cell.row] += mask[cell] ? 'x' : '.';
    }
    return rows;
}

} // namespace

std::optional<SearchPuzzle> sketch_of(std::string_view text) {
    Diagnostics ignored;
    const auto puzzle = std::dynamic_pointer_cast<const SearchPuzzle>(
        read_board_keys(parse_document(text), ignored));
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

std::string with_board(std::string_view text, const SearchPuzzle& sketch, const Board& board) {
    const Alphabet alphabet =
        sketch.alphabet == Alphabet::letters ? Alphabet::letters : alphabet_of_numbers(board);
    std::string changed = with_block(with_setting(written_out(text, sketch), "size", ""), "grid",
                                     write_board(board, alphabet));
    if (alphabet != sketch.alphabet) {
        // The first wide cell, or the loss of the last, changes how targets are spelled.
        changed = with_list_revised(changed, sketch.alphabet, [&](std::vector<Target>& targets) {
            for (Target& target : targets) {
                target.text = spell(target.series, alphabet);
            }
        });
    }
    return changed;
}

Board reshaped(const SearchPuzzle& sketch, const Mask& mask) {
    Series symbols;
    for (const auto& symbol : sketch.board) {
        if (symbol) {
            symbols.push_back(*symbol);
        }
    }
    if (symbols.empty()) {
        symbols.push_back(sketch.alphabet == Alphabet::letters ? 'A' : 0);
    }
    Random random(join_numbers(symbols, " "));
    return make_grid(mask.size(), [&](Cell cell) -> std::optional<Symbol> {
        if (!mask[cell]) {
            return std::nullopt;
        }
        return sketch.board.contains(cell) && sketch.board[cell] ? sketch.board[cell]
                                                                 : random.pick(symbols);
    });
}

bool is_mark_key(std::string_view key, const SearchPuzzle& sketch,
                 std::optional<std::string_view> entry) {
    if (sketch.alphabet == Alphabet::letters || !marked_symbol(key)) {
        return false;
    }
    const bool is_listed = std::ranges::any_of(sketch.targets, [&](const Target& target) {
        return std::ranges::any_of(target.series, [&](Symbol cell) {
            return figures_of(cell).find(key) != std::string::npos;
        });
    });
    return entry ? parse_integer(*entry) && key != "-" && (key != "," || is_listed) : is_listed;
}

Mask mask_of(const Board& board) {
    return board.map([](const std::optional<Symbol>& symbol) { return symbol.has_value(); });
}

std::optional<Shape> shape_of(const Mask& mask) {
    for (int index = 0; index < count_of(shape_names); ++index) {
        if (mask == mask_of(static_cast<Shape>(index), mask.size())) {
            return static_cast<Shape>(index);
        }
    }
    return std::nullopt;
}

Result<std::string> with_target_toggled(std::string_view text, const SearchPuzzle& sketch,
                                        Line line) {
    Series series;
    for (int index = 0; index < line.length; ++index) {
        if (!sketch.board[line.at(index)]) {
            return failure("A target can't cross a hole.");
        }
        series.push_back(*sketch.board[line.at(index)]);
    }
    const std::string base = written_out(text, sketch);
    const auto is_marked = [&](const Target& target) {
        return target.series == series ||
               std::ranges::equal(target.series, Series(series.rbegin(), series.rend()));
    };
    const auto marked = std::ranges::find_if(sketch.targets, is_marked);
    if (marked == sketch.targets.end()) {
        // Added as a line, so that lines which can't be read yet stay as they are.
        auto lines = lines_of(base, "find");
        lines.push_back(spell(series, sketch.alphabet));
        const bool is_allowed = sketch.twists.allows(line.direction);
        return with_block(is_allowed
                              ? base
                              : with_setting(base, "directions",
                                             fmt::format("{} {}", value_of(base, "directions"),
                                                         name_of(line.direction))),
                          "find", lines);
    }
    if (marked->riddle) {
        return failure("That answers a riddle. Change it in the list.");
    }
    return with_list_revised(base, sketch.alphabet, [&](std::vector<Target>& targets) {
        // The board may spell it another way than the list does.
        std::erase_if(targets, [&](const Target& target) {
            return is_marked(target) || target.written == marked->written;
        });
    });
}

Result<std::string> regenerated(std::string_view text, const Mask& mask, Difficulty difficulty,
                                std::string_view seed) {
    std::string request = with_block(without_generating_keys(std::string(text)), "grid", {});
    request = with_setting(request, "seed", seed);
    request = with_setting(request, "riddles", value_of(text, "riddles"));
    request = with_setting(request, "hide", value_of(text, "hide"));
    request = with_block(request, "sums", lines_of(text, "sums"));
    if (!word_search_game.claims(parse_document(text)) && !lines_of(text, "find").empty()) {
        // With their grid gone, riddles would be taken for words.
        request = with_setting(request, "game", numbers_search.id);
    }
    request = with_setting(request, "generator", "2");
    request = with_setting(request, "difficulty", name_of(difficulty));
    request = with_setting(request, "size", fmt::format("{}x{}", mask.rows(), mask.cols()));
    const auto shape = shape_of(mask);
    request = shape ? with_setting(request, "shape", shape_names[static_cast<std::size_t>(*shape)])
                    : with_block(request, "shape", drawing_of(mask));

    Diagnostics diagnostics;
    auto puzzle = read_board_keys(parse_document(request, diagnostics), diagnostics);
    if (Diagnostics unsized; !puzzle && shape) {
        // Left to choose, the generator takes a size that holds the list.
        puzzle =
            read_board_keys(parse_document(with_setting(request, "size", ""), unsized), unsized);
    }
    if (!puzzle) {
        return tl::unexpected(diagnostics.first_error().message);
    }
    Writer written;
    puzzle->write(written);
    const Game& game =
        word_search_game.claims(parse_document(written.text())) ? word_search_game : numbers_search;
    return with_choices_of(with_setting(text, "game", game.id), *puzzle);
}

} // namespace wonderland

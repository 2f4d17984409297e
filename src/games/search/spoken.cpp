#include "games/search/spoken.hpp"

#include "engine/base/text.hpp"

namespace wonderland {
namespace {

std::string spoken_symbol(const Board& board, Alphabet alphabet, Cell cell) {
    return board[cell] ? spell(*board[cell], alphabet) : "hole";
}

} // namespace

std::string spoken_target(const Target& target, Alphabet alphabet) {
    return alphabet == Alphabet::digits && is_digits(target.text) ? spelled_out(target.text)
                                                                  : target.text;
}

std::string spoken_symbols(const Board& board, Alphabet alphabet, std::span<const Cell> cells) {
    return join(
        map_to_vector(cells, [&](Cell cell) { return spoken_symbol(board, alphabet, cell); }), " ");
}

void describe_search_board(Description& words, const Board& board, Alphabet alphabet,
                           std::optional<Cell> cursor, bool is_found,
                           std::span<const Cell> selected) {
    std::string more = is_found ? ", found" : "";
    if (!selected.empty()) {
        more += ". Selected " + spoken_symbols(board, alphabet, selected);
    }
    words.show_board(
        {board.size(), cursor,
         [&board, alphabet](Cell cell) { return spoken_symbol(board, alphabet, cell); }},
        more);
    words.hush();
}

std::string spoken_try(const Outcome& outcome, std::string_view tried,
                       std::span<const Target> targets, Alphabet alphabet, int left) {
    const Event event = outcome.events.empty() ? Event{Event::Kind::moved} : outcome.events.front();
    switch (event.kind) {
    case Event::Kind::found:
        return fmt::format("Found {}. {} left", spoken_target(targets[event.subject], alphabet),
                           left > 0 ? std::to_string(left) : "None");
    case Event::Kind::missed:
        return fmt::format("Miss: {}", tried);
    case Event::Kind::repeated:
        return "Already found";
    default:
        return {};
    }
}

std::vector<Cell> cells_along(const std::optional<Line>& line) {
    std::vector<Cell> cells;
    for (int index = 0; line && index < line->length; ++index) {
        cells.push_back(line->at(index));
    }
    return cells;
}

} // namespace wonderland

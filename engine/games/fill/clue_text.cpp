#include "engine/games/fill/clue_text.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/wording.hpp"
#include "engine/grid/direction.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace wonderland {
namespace {

constexpr std::string_view no_part = ".";
constexpr Range cage_totals{1, 999'999};

/// The items of a list, which has one or more on a line, between commas.
std::vector<Snippet> list_items_of(const Entry& entry) {
    std::vector<Snippet> items;
    for (const Snippet& line : entry.lines) {
        for (const std::string_view item : split(line.text, ",;")) {
            if (!trim(item).empty()) {
                items.push_back(line.slice(trim(item)));
            }
        }
    }
    return items;
}

/// `r2c5`.
Result<Cell> read_cell_name(std::string_view text, Size size) {
    const std::string name = ascii_lower(trim(text));
    const auto middle = name.find('c');
    if (name.starts_with('r') && middle != std::string::npos) {
        const auto row = parse_within(name.substr(1, middle - 1), {1, size.rows});
        const auto col = parse_within(name.substr(middle + 1), {1, size.cols});
        if (row && col) {
            return Cell{*row - 1, *col - 1};
        }
    }
    return failure("{} is not a cell of this board: write its row and column, from r1c1 to r{}c{}",
                   quote(trim(text)), size.rows, size.cols);
}

/// A cell of the part that can't be reached from its first by sides, if there is one.
std::optional<Cell> stray_cell(const std::vector<Cell>& part) {
    std::vector<Cell> joined{part.front()};
    std::vector<Cell> rest(part.begin() + 1, part.end());
    for (int index = 0; index < count_of(joined); ++index) {
        for (const Direction side : side_directions) {
            if (const Cell next = step(joined[index], side); std::erase(rest, next) > 0) {
                joined.push_back(next);
            }
        }
    }
    return rest.empty() ? std::nullopt : std::optional(rest.front());
}

using NamedParts = std::map<std::string_view, std::vector<Cell>>;

/// The cells that bear each name in a grid of names.
std::optional<NamedParts> read_parts(const Entry& entry, Size size, Diagnostics& diagnostics) {
    const auto names = read_cells(entry, diagnostics);
    if (!names) {
        return std::nullopt;
    }
    if (names->size() != size) {
        diagnostics.error(entry.at, "'{}' is {}x{}, and the board is {}x{}: make the two agree",
                          entry.key, names->rows(), names->cols(), size.rows, size.cols);
        return std::nullopt;
    }
    NamedParts parts;
    for (const Cell cell : names->cells()) {
        parts[(*names)[cell]].push_back(cell);
    }
    for (const auto& [name, cells] : parts) {
        if (const auto stray = name == no_part ? std::nullopt : stray_cell(cells)) {
            diagnostics.error(source_of(entry).of(*stray),
                              "this {} is not joined by sides to the one in {}: give it a name of "
                              "its own",
                              quote(name), cell_in_words(cells.front()));
        }
    }
    return parts;
}

/// `a = 12x`. It takes the cage's cells out of `parts`.
Result<FillCage> read_total(std::string_view text, NamedParts& parts) {
    const auto words = split(text, " \t=");
    if (words.size() < 2) {
        return failure("{} is not a total: write a cage's name and its total, such as a = 7+ or "
                       "b = 12x",
                       quote(text));
    }
    const auto part = parts.find(words.front());
    if (part == parts.end()) {
        return failure("{} is no cage, or already has a total: use a name from 'cages', once",
                       quote(words.front()));
    }
    FillCage cage{std::move(part->second)};
    parts.erase(part);
    const std::string total = ascii_lower(join(std::span(words).subspan(1), ""));
    const auto digits = std::min(total.find_first_not_of("0123456789"), total.size());
    const auto number = parse_within(total.substr(0, digits), cage_totals);
    const std::string sign = total.substr(digits);
    const bool is_product = sign == "x" || sign == "×" || sign == "*";
    const bool is_sum = sign == "+" || (sign.empty() && cage.cells.size() == 1);
    if (!number || (!is_product && !is_sum)) {
        return failure("{} is not a total: write a sum such as 7+, or a product such as 12x",
                       quote(total));
    }
    if (count_of(cage.cells) > FillCage::most_cells) {
        return failure("cage {} has {} cells, and may have {}: split it", quote(words.front()),
                       cage.cells.size(), FillCage::most_cells);
    }
    cage.kind = is_product ? FillCage::Kind::product : FillCage::Kind::sum;
    cage.total = *number;
    return cage;
}

} // namespace

Result<FillSign> read_fill_sign(std::string_view text, Size size,
                                const std::vector<FillSign>& earlier) {
    const auto at = text.find_first_of("<>");
    if (at == std::string_view::npos || at != text.find_last_of("<>")) {
        return failure("{} is not a sign: write two cells around one < or >, such as r1c1 < r1c2",
                       quote(text));
    }
    const auto left = read_cell_name(text.substr(0, at), size);
    const auto right = read_cell_name(text.substr(at + 1), size);
    if (!left || !right) {
        return failure("{}", left ? right.error() : left.error());
    }
    if (std::abs(left->row - right->row) + std::abs(left->col - right->col) != 1) {
        return failure("the cells of {} share no side: a sign stands between neighbors",
                       quote(text));
    }
    if (std::ranges::count(earlier, FillSign{*left, *right}) > 0 ||
        std::ranges::count(earlier, FillSign{*right, *left}) > 0) {
        return failure("the cells of {} already have a sign: keep one of the two", quote(text));
    }
    return text[at] == '<' ? FillSign{*left, *right} : FillSign{*right, *left};
}

std::string fill_part_name(int number) {
    constexpr int letters = 26;
    std::string name;
    for (; number > 0; number = (number - 1) / letters) {
        name.insert(name.begin(), static_cast<char>('a' + (number - 1) % letters));
    }
    return name.empty() ? std::string(no_part) : name;
}

std::string fill_sign_text(FillSign sign) {
    const Cell first = std::min(sign.lesser, sign.greater);
    const Cell second = std::max(sign.lesser, sign.greater);
    return fmt::format("r{}c{} {} r{}c{}", first.row + 1, first.col + 1,
                       first == sign.lesser ? '<' : '>', second.row + 1, second.col + 1);
}

std::optional<FillClues> read_fill_signs(Settings& settings, Size size) {
    FillClues clues;
    bool is_sound = true;
    for (const Snippet& item : list_items_of(*settings.block("signs"))) {
        if (const auto sign = read_fill_sign(item.text, size, clues.signs)) {
            clues.signs.push_back(*sign);
        } else {
            settings.diagnostics().error(item.at, "{}", sign.error());
            is_sound = false;
        }
    }
    clues.sort();
    return is_sound ? std::optional(std::move(clues)) : std::nullopt;
}

std::optional<FillClues> read_fill_cages(Settings& settings, Size size) {
    Diagnostics& diagnostics = settings.diagnostics();
    const int errors_before = diagnostics.error_count();
    const Entry& entry = *settings.block("cages");
    auto parts = read_parts(entry, size, diagnostics);
    if (!parts) {
        return std::nullopt;
    }
    parts->erase(no_part);
    FillClues clues;
    const Entry* totals = settings.block("totals");
    for (const Snippet& item : list_items_of(totals != nullptr ? *totals : Entry{})) {
        if (auto cage = read_total(item.text, *parts)) {
            clues.cages.push_back(std::move(*cage));
        } else {
            diagnostics.error(item.at, "{}", cage.error());
        }
    }
    for (const auto& [name, cells] : *parts) {
        diagnostics.error(source_of(entry).of(cells.front()),
                          "cage {} has no total: give it one under 'totals:', such as 7+ or 12x",
                          quote(name));
    }
    clues.sort();
    return diagnostics.error_count() == errors_before ? std::optional(std::move(clues))
                                                      : std::nullopt;
}

std::optional<FillClues> read_fill_regions(Settings& settings, Size size) {
    Diagnostics& diagnostics = settings.diagnostics();
    const int errors_before = diagnostics.error_count();
    const Entry& entry = *settings.block("regions");
    const auto parts = read_parts(entry, size, diagnostics);
    if (parts && parts->contains(no_part)) {
        diagnostics.error(source_of(entry).of(parts->at(no_part).front()),
                          "a map has no holes: write the name of this cell's region");
    }
    if (!parts || diagnostics.error_count() > errors_before) {
        return std::nullopt;
    }
    Grid<int> regions(size);
    int number = 0;
    for (const auto& [name, cells] : *parts) {
        ++number;
        for (const Cell cell : cells) {
            regions[cell] = number;
        }
    }
    return FillClues::map_of(regions);
}

void FillClues::write(Writer& writer, Size size) const {
    if (!signs.empty()) {
        writer.block("signs", map_to_vector(signs, fill_sign_text));
    }
    if (is_map() || !cages.empty()) {
        writer.block(is_map() ? "regions" : "cages", write_cells(parts(size).map(fill_part_name)));
    }
    if (!cages.empty()) {
        int number = 0;
        writer.block("totals", map_to_vector(cages, [&](const FillCage& cage) {
                         return fmt::format("{} = {}{}", fill_part_name(++number), cage.total,
                                            cage.kind == FillCage::Kind::sum ? '+' : 'x');
                     }));
    }
}

} // namespace wonderland

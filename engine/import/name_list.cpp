#include "engine/import/name_list.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/source_line.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int longest_pupil_name = 100;
constexpr std::size_t most_name_list_bytes = std::size_t{1} << 20U;
/// A heading row may stand under this many rows of titles.
constexpr int most_rows_above_heading = 8;

// Headings, as `heading_key` spells them.
constexpr std::string_view forename_headings =
    "forename first firstname given givenname christianname knownas prenom vorname rufname "
    "voornaam imie имя 名";
constexpr std::string_view surname_headings =
    "surname last lastname family familyname nomdefamille nachname familienname apellido "
    "apellidos cognome sobrenome apelido achternaam nazwisko soyad soyadı фамилия 姓";
constexpr std::string_view whole_name_headings =
    "name names namen nom noms nombre nombres nome naam eleve eleves schuler alumno alumnos "
    "surnameforename lastfirst lastnamefirstname nomprenom nometprenom nomcomplet nombrecompleto "
    "apellidosynombre adsoyad isim фио ονομα ονοματεπωνυμο الاسم שם 姓名 氏名 名前 이름";
/// These say whose name it is, or which: "Pupil's legal surname". Alone, they head whole names.
constexpr std::string_view heading_qualifiers =
    "pupil pupils student students child children learner learners legal preferred full of s";

bool is_among(std::string_view word, std::string_view words) {
    const auto all = split(words, " ");
    return std::ranges::find(all, word) != all.end();
}

std::string heading_key(std::string_view heading) {
    const Snippet plain{without_accents(folded(heading))};
    std::string key;
    bool is_qualified = false;
    for (const Field& word : split_words(plain, ",:_-'()/*")) {
        const std::string_view bare = std::string_view(word.text).substr(0, word.text.find("’"));
        is_qualified = is_qualified || is_among(bare, heading_qualifiers);
        key += is_among(bare, heading_qualifiers) ? "" : bare;
    }
    return key.empty() && is_qualified && heading.size() > 2 ? "name" : key;
}

/// Which columns of a heading row hold names.
struct NameColumns {
    std::optional<int> forename;
    std::optional<int> surname;
    std::optional<int> whole;

    [[nodiscard]] static NameColumns of(const SourceLine& row) {
        const auto column = [&](std::string_view headings) {
            const auto found = std::ranges::find_if(row.fields, [&](const Field& field) {
                return is_among(heading_key(field.text), headings);
            });
            return found == row.fields.end() ? std::nullopt : std::optional(found->slot);
        };
        const NameColumns found{column(forename_headings), column(surname_headings),
                                column(whole_name_headings)};
        if (!found.forename && !found.surname) {
            return found;
        }
        // Beside "Vorname", "Name" is the surname, and beside "Apellidos", "Nombre" is the other.
        return {found.forename ? found.forename : found.whole,
                found.surname ? found.surname : found.whole};
    }

    [[nodiscard]] bool any() const { return forename || surname || whole; }
};

std::string cell_in(const SourceLine& row, std::optional<int> column) {
    const auto field = std::ranges::find(row.fields, column.value_or(-1), &Field::slot);
    return field == row.fields.end() ? "" : field->text;
}

/// Chinese, Japanese and Korean put the surname first.
std::string full_name(std::string_view forename, std::string_view surname) {
    const bool is_east_asian = display_width(surname) == 2 * count_code_points(surname);
    return is_east_asian ? fmt::format("{} {}", surname, forename)
                         : fmt::format("{} {}", forename, surname);
}

/// A name that stands in one cell, perhaps as "Surname, Forename".
std::string name_in_cell(std::string_view cell) {
    const auto parts = split(cell, ",");
    const bool is_turned =
        parts.size() == 2 && !is_among(folded(strip(parts[1], U".")), "jr sr ii iii iv");
    return is_turned ? full_name(parts[1], parts[0]) : std::string(cell);
}

bool has_digits(std::string_view text) {
    return std::ranges::any_of(text, is_digit);
}

/// The cells that are no number, class, date, address or sex.
std::vector<std::string> name_cells(const SourceLine& row) {
    std::vector<std::string> cells;
    for (const Field& field : row.fields) {
        if (tally(field.text).letters > 0) {
            cells.push_back(field.text);
        }
    }
    const auto is_data = [&](const std::string& cell) {
        return has_digits(cell) || cell.find('@') != std::string::npos ||
               (row.fields.size() > 2 && is_among(folded(cell), "m f male female boy girl"));
    };
    if (!std::ranges::all_of(cells, is_data)) {
        std::erase_if(cells, is_data);
    }
    return cells;
}

std::string name_without_headings(const SourceLine& row, Diagnostics& diagnostics) {
    const auto cells = name_cells(row);
    if (cells.size() > 2) {
        diagnostics.error(row.at,
                          "{} columns here could be names: put one pupil on each line, or add a "
                          "heading row with 'Name', or 'First name' and 'Surname'",
                          cells.size());
    }
    if (cells.size() < 2) {
        return cells.empty() ? "" : name_in_cell(cells.front());
    }
    // People type a space after a comma, and spreadsheets don't.
    if (row.delimiter == ',' && row.text.find(", ") != std::string::npos &&
        cells[0].find(',') == std::string::npos) {
        return name_in_cell(join(cells, ", "));
    }
    return cells[0].find(',') == std::string::npos ? join(cells, " ") : name_in_cell(cells[0]);
}

std::string name_under(const SourceLine& heading, const NameColumns& columns, const SourceLine& row,
                       Diagnostics& diagnostics) {
    if (heading.slots > 1 && row.slots > 1 && row.delimiter != heading.delimiter &&
        row.text.find(heading.delimiter) != std::string::npos) {
        diagnostics.error(row.at, "this row's columns are parted otherwise than the heading's: "
                                  "put quotes around a name that has a tab or a semicolon");
    }
    if (heading.slots == 1 || row.slots == 1) {
        return name_without_headings(row, diagnostics);
    }
    return columns.whole ? name_in_cell(cell_in(row, columns.whole))
                         : full_name(cell_in(row, columns.forename), cell_in(row, columns.surname));
}

/// Without "1.", "12)" or a bullet before it.
std::string_view unnumbered(std::string_view line) {
    const auto end = line.find_first_not_of("0123456789");
    if (end > 0 && end != std::string_view::npos &&
        std::string_view(".) ").find(line[end]) != std::string_view::npos) {
        return line.substr(end + 1);
    }
    for (const std::string_view bullet : {"- ", "* ", "•", "– "}) {
        if (line.starts_with(bullet)) {
            return line.substr(bullet.size());
        }
    }
    return line;
}

std::vector<SourceLine> name_rows(std::string_view text) {
    std::vector<SourceLine> rows;
    for (const Snippet& record : split_records(text)) {
        SourceLine row = split_fields(record.slice(unnumbered(record.text)));
        if (tally(record.text).letters > 0 && !record.text.starts_with("sep=")) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// Takes off rows such as "Class 4B" and "Red group:", which stand over a list with no heading.
Lines below_titles(Lines rows, Diagnostics& diagnostics) {
    const auto is_title = [](const SourceLine& row) {
        return row.fields.size() == 1 && (has_digits(row.text) || row.text.ends_with(':'));
    };
    if (2 * std::ranges::count_if(rows, is_title) > count_of(rows)) {
        return rows;
    }
    for (; !rows.empty() && is_title(rows.front()); rows = rows.subspan(1)) {
        diagnostics.warn(rows.front().at, "{} is taken for a title, and gets no sheet",
                         quote(rows.front().text));
    }
    return rows;
}

void add_name(std::vector<std::string>& names, std::string_view written, Position at,
              Diagnostics& diagnostics) {
    std::string name = composed(printable(join(split(written, " \t"), " ")));
    if (name.empty()) {
        diagnostics.warn(at, "this row has no name, and gets no sheet");
    } else if (count_code_points(name) > longest_pupil_name) {
        diagnostics.error(at, "{} is too long for a name", quote(name));
    } else {
        names.push_back(std::move(name));
    }
}

} // namespace

std::vector<std::string> read_names(std::string_view text, Diagnostics& diagnostics) {
    if (text.size() > most_name_list_bytes) {
        diagnostics.error({}, "this is too long for a list of names");
        return {};
    }
    const std::vector<SourceLine> rows = name_rows(text);
    const Lines top = Lines(rows).first(std::min(count_of(rows), most_rows_above_heading + 1));
    const auto heading =
        std::ranges::find_if(top, [](const SourceLine& row) { return NameColumns::of(row).any(); });
    std::vector<std::string> names;
    if (heading != top.end()) {
        const NameColumns columns = NameColumns::of(*heading);
        for (const SourceLine& row : Lines(rows).subspan(heading - top.begin() + 1)) {
            if (row.text != heading->text) { // A printed register repeats it on each page.
                add_name(names, name_under(*heading, columns, row, diagnostics), row.at,
                         diagnostics);
            }
        }
    } else if (const Lines list = below_titles(rows, diagnostics);
               list.size() == 1 && name_cells(list.front()).size() > 2) {
        for (const std::string& cell : name_cells(list.front())) {
            add_name(names, name_in_cell(cell), list.front().at, diagnostics);
        }
    } else {
        for (const SourceLine& row : list) {
            add_name(names, name_without_headings(row, diagnostics), row.at, diagnostics);
        }
    }
    if (names.empty() && !diagnostics.has_errors()) {
        diagnostics.error({}, "there are no names here: write one on each line");
    }
    return diagnostics.has_errors() ? std::vector<std::string>{} : names;
}

} // namespace wonderland

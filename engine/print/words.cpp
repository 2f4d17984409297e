#include "engine/print/words.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <stdexcept>

namespace wonderland {

/// Each language's tag and table. The build makes this of `assets/words`.
std::map<std::string_view, std::string_view> word_table_texts();

namespace {

/// The highest `{N}` in a phrase, or 0.
int last_argument_of(std::string_view phrase) {
    int last = 9;
    while (last > 0 && phrase.find(fmt::format("{{{}}}", last)) == std::string_view::npos) {
        --last;
    }
    return last;
}

/// French sets a space before some marks, where a line must not break.
std::string phrase_of(const Entry& entry) {
    std::string phrase = printable(join(map_to_vector(entry.lines, &Snippet::text), " "));
    for (const std::string_view mark : {" :", " ;", " !", " ?"}) {
        for (auto at = phrase.find(mark); at != std::string::npos; at = phrase.find(mark, at)) {
            phrase.replace(at, 1, "\u00A0");
        }
    }
    return phrase;
}

std::string primary_tag(std::string_view language) {
    return ascii_lower(language.substr(0, language.find_first_of("-_")));
}

} // namespace

std::string PrintedWords::form(std::string_view key, int index, Arguments arguments) const {
    const auto found = phrases_.find(key);
    if (found == phrases_.end()) {
        throw std::logic_error(fmt::format("no printed phrase has the key '{}'", key));
    }
    const auto all = split(found->second, "|");
    std::string_view rest = all.empty() ? "" : trim(all[std::min(index, count_of(all) - 1)]);
    std::string text;
    while (!rest.empty()) {
        const bool is_argument = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}' &&
                                 Range{1, std::ssize(arguments)}.contains(rest[1] - '0');
        text += is_argument ? std::data(arguments)[rest[1] - '1'] : rest.substr(0, 1);
        rest.remove_prefix(is_argument ? 3 : 1);
    }
    return text;
}

std::vector<std::string> PrintedWords::forms(std::string_view key, Arguments arguments) const {
    std::vector all{say(key, arguments)};
    while (all.size() < split(phrases_.find(key)->second, "|").size()) {
        all.push_back(form(key, count_of(all), arguments));
    }
    return all;
}

std::string PrintedWords::count(std::string_view key, std::int64_t number) const {
    return form(key, number == 1 ? 0 : 1, {std::to_string(number)});
}

std::string PrintedWords::place(Cell cell) const {
    return fmt::format("{}, {}", say("rows", {std::to_string(cell.row + 1)}),
                       say("columns", {std::to_string(cell.col + 1)}));
}

std::string PrintedWords::choices(std::span<const std::string> words) const {
    return words.size() < 2 ? join(words, "")
                            : say("or", {join(words.first(words.size() - 1), ", "), words.back()});
}

void PrintedWords::respell_colors(Sheet& sheet) const {
    constexpr std::string_view initials = "RGBY";
    for (const Cell cell : sheet.cells.cells()) {
        auto& content = sheet.cells[cell];
        if (content && content->text.size() == 1 &&
            initials.find(content->text) != std::string_view::npos) {
            content->text = form("color-letters", static_cast<int>(initials.find(content->text)));
        }
    }
}

void PrintedWords::reword(const Document& table, Diagnostics& diagnostics) {
    const auto& english = english_words().phrases_;
    const auto keys =
        map_to_vector(english, [](const auto& phrase) { return std::string_view(phrase.first); });
    for (const Entry& entry : table.entries) {
        const auto usual = english.find(entry.key);
        const std::string phrase = phrase_of(entry);
        if (usual == english.end()) {
            const auto nearest = nearest_word(entry.key, keys);
            diagnostics.error(entry.at, "no printed phrase is called {}: {}", quote(entry.key),
                              nearest ? fmt::format("did you mean '{}'?", *nearest)
                                      : "assets/words/en.txt lists them");
        } else if (last_argument_of(phrase) > last_argument_of(usual->second)) {
            diagnostics.error(entry.at, "nothing fills {{{}}} in '{}', whose English is {}",
                              last_argument_of(phrase), entry.key, quote(usual->second));
        } else {
            phrases_[entry.key] = phrase;
        }
    }
}

PrintedWords PrintedWords::read(std::string_view table) {
    PrintedWords words;
    for (const Entry& entry : parse_document(table).entries) {
        words.phrases_[entry.key] = phrase_of(entry);
    }
    return words;
}

const PrintedWords* shipped_words(std::string_view language) {
    static const auto tables = [] {
        std::map<std::string_view, PrintedWords> read;
        for (const auto& [tag, text] : word_table_texts()) {
            read[tag] = PrintedWords::read(text);
        }
        return read;
    }();
    const auto found = tables.find(language.empty() ? "en" : primary_tag(language));
    return found == tables.end() ? nullptr : &found->second;
}

const PrintedWords& english_words() {
    return *shipped_words("en");
}

Result<void> check_has_words(std::string_view language) {
    if (shipped_words(language) != nullptr) {
        return {};
    }
    std::vector<std::string_view> tags;
    for (const auto& [tag, text] : word_table_texts()) {
        tags.push_back(tag);
    }
    return failure("there are no printed words in {}: choose {}, or give a table of your own",
                   quote(language), list_choices(tags));
}

void warn_of_english(Settings& settings, std::string_view what, std::string_view key) {
    const Entry* language = settings.block("language");
    if (language != nullptr && !language->lines.empty() &&
        primary_tag(language->lines.front().text) != "en") {
        settings.warn("language", "{} are English: list your own under '{}:'", what, key);
    }
}

} // namespace wonderland

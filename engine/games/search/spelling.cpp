#include "engine/games/search/spelling.hpp"

#include "engine/base/language.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/occurrences.hpp"
#include "engine/games/search/target_text.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace wonderland {
namespace {

using Letters = std::unordered_set<Symbol>;

/// What stands for a letter in a grid that lacks it, where that is more than losing an accent.
struct StandIn {
    Symbol letter;
    std::string_view plain;
    std::string_view spelled_out = plain;
};

constexpr auto stand_ins = std::to_array<StandIn>({
    {U'Ä', "A", "AE"},
    {U'Ö', "O", "OE"},
    {U'Ü', "U", "UE"},
    {U'Å', "A", "AA"},
    {U'Ø', "O", "OE"},
    {U'Æ', "AE"},
    {U'Œ', "OE"},
    {U'ẞ', "SS"},
    {U'Þ', "TH"},
    {U'Ð', "D"},
    {U'Đ', "D", "DJ"},
    {U'Ł', "L"},
    {U'Ħ', "H"},
    {U'Ĳ', "IJ"},
    // Hebrew's final forms, and Arabic's alef with hamza or madda.
    {0x05DA, "\u05DB"},
    {0x05DD, "\u05DE"},
    {0x05DF, "\u05E0"},
    {0x05E3, "\u05E4"},
    {0x05E5, "\u05E6"},
    {0x0622, "\u0627"},
    {0x0623, "\u0627"},
    {0x0625, "\u0627"},
});

Letters letters_of(const Board& board) {
    Letters letters;
    for (const auto& symbol : board) {
        letters.insert(symbol.value_or(0));
    }
    return letters;
}

std::string in_plain_letters(std::string_view text, const Letters& letters, bool spell_out) {
    std::string plain;
    for (const std::string_view character : split_characters(text)) {
        const auto letter = letter_symbol(character);
        if (character.size() == 1 || (letter && letters.contains(*letter))) {
            plain += character;
        } else if (const auto other = std::ranges::find(stand_ins, letter, &StandIn::letter);
                   other != stand_ins.end()) {
            plain += spell_out ? other->spelled_out : other->plain;
        } else {
            plain += without_accents(in_capitals(character, ""));
        }
    }
    return plain;
}

/// The likeliest first.
std::vector<std::string> spellings_of(const std::string& written, const Letters& letters,
                                      std::string_view language) {
    const bool has_dotted_i = letters.contains(U'İ');
    std::vector<std::string> texts;
    if (!language.empty() || has_dotted_i) {
        texts.push_back(in_capitals(written, language.empty() ? "tr" : language));
    }
    if (language.empty() || !has_dotted_i) {
        texts.push_back(written);
    }
    if (language.empty() && has_dotted_i) {
        texts.push_back(in_capitals(ascii_lower(written), "tr")); // For Izmir, typed with no İ.
    }
    if (count_code_points(written) < count_of(written)) {
        for (const std::string& exact : std::vector(texts)) {
            texts.push_back(in_plain_letters(exact, letters, false));
            texts.push_back(in_plain_letters(exact, letters, true));
        }
    }
    return texts;
}

Target spelled(Target target, const std::string& text) {
    Diagnostics ignored;
    if (auto read = read_target({text, target.at}, Alphabet::letters, ignored)) {
        target.series = std::move(read->series);
        target.text = std::move(read->text);
    }
    return target;
}

} // namespace

void spell_in_language(std::span<Target> words, std::string_view language) {
    for (Target& word : language.empty() ? std::span<Target>() : words) {
        word = spelled(word, in_capitals(word.written, language));
    }
}

void drop_accents(std::span<Target> words, std::string_view language) {
    // In other languages, such as German and Turkish, a marked letter is one of its own.
    const std::string tag = ascii_lower(language.substr(0, language.find_first_of("-_")));
    if (std::ranges::count(split("es fr it nl pt", " "), tag) == 0) {
        return;
    }
    const Letters kept = tag == "es" ? Letters{U'Ñ'} : Letters{};
    for (Target& word : words) {
        word = spelled(word, in_plain_letters(word.text, kept, false));
    }
}

std::string word_in_print(const Target& word, bool keeps_case) {
    std::string typed = composed(printable(trim(with_plain_spaces(word.written))));
    if (keeps_case && !typed.empty() && typed != in_capitals(typed, "")) {
        return typed;
    }
    // Other letters' capitals may depend on the language, so the board's are kept.
    const auto is_plain = [](std::string_view text) {
        return std::ranges::all_of(code_points(text),
                                   [](char32_t one) { return one < 0x80 || one == U'Ñ'; });
    };
    return is_plain(word.text) && !is_plain(typed) ? in_capitals(typed, "") : word.text;
}

void spell_as_board(std::span<Target> words, const Board& board, std::string_view language) {
    const Letters letters = letters_of(board);
    std::vector<Target> choices;
    std::vector<Target*> owners;
    for (Target& word : words) {
        const auto texts = spellings_of(word.written, letters, language);
        if (texts != std::vector{word.written}) {
            for (const std::string& text : texts) {
                choices.push_back(spelled(word, text));
                owners.push_back(&word);
            }
        }
    }
    if (!language.empty()) {
        spell_in_language(words, language);
    }
    const auto held = find_held(series_of(choices), board);
    // Backward, so that a word's first spelling is assigned last.
    for (auto index = choices.size(); index-- > 0;) {
        if (held[index]) {
            *owners[index] = std::move(choices[index]);
        }
    }
}

void spell_secret_as_board(Target& secret, const Board& board, std::string_view language) {
    const Letters letters = letters_of(board);
    for (const std::string& text : spellings_of(secret.written, letters, language)) {
        Target choice = spelled(secret, text);
        if (std::ranges::all_of(choice.series, [&](Symbol one) { return letters.contains(one); })) {
            secret = std::move(choice);
            return;
        }
    }
}

} // namespace wonderland

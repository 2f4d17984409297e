#include "engine/level/free_play.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// A choice's name as a code has it.
std::string word_for(const DealChoice& choice) {
    std::string word = ascii_lower(choice.name);
    if (const auto times = word.find("×"); times != std::string::npos) {
        word[times] = 'x';
    }
    std::erase_if(word, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return word;
}

std::vector<DealChoice> chosen_in(const BoardKind& kind) {
    std::vector<DealChoice> chosen;
    for (std::size_t option = 0; option < kind.choices.size(); ++option) {
        if (const int place = kind.choices[option]; place > 0) {
            chosen.push_back(kind.game->deal_options[option].choices[place - 1]);
        }
    }
    return chosen;
}

} // namespace

std::string BoardKind::text() const {
    std::string text = fmt::format("{}.{}", game->id, name_of(difficulty));
    for (const DealChoice& choice : chosen_in(*this)) {
        text += "." + word_for(choice);
    }
    return text;
}

std::optional<BoardKind> BoardKind::parse(std::string_view text) {
    const auto words = split(text, ".");
    if (words.size() < 2) {
        return std::nullopt;
    }
    const Game* game = find_game(words[0]);
    const auto difficulty = std::ranges::find(difficulty_names, words[1]);
    if (game == nullptr || difficulty == difficulty_names.end()) {
        return std::nullopt;
    }
    BoardKind kind{game, static_cast<Difficulty>(difficulty - difficulty_names.begin())};
    for (std::size_t option = 0; option < kind.choices.size(); ++option) {
        const auto choices = kind.game->deal_options[option].choices;
        const auto chosen =
            std::ranges::find_first_of(choices, std::span(words).subspan(2), {}, word_for);
        kind.choices[option] =
            chosen != choices.end() ? static_cast<int>(chosen - choices.begin()) + 1 : 0;
    }
    return kind.text() == text ? std::optional(kind) : std::nullopt;
}

std::string BoardKind::name() const {
    std::string name = std::string(difficulty_labels[static_cast<std::size_t>(difficulty)]);
    for (const DealChoice& choice : chosen_in(*this)) {
        name += fmt::format(", {}", choice.name);
    }
    return name;
}

std::string BoardKind::id() const {
    return digest(fmt::format("free play {} {}", game->rules_version, text()));
}

Result<Level> FreeBoard::deal() const {
    std::string text =
        fmt::format("title: {}: {}\ngame: {}\ngenerator: 2\ndifficulty: {}\nseed: {}\n",
                    kind.game->name, kind.name(), kind.game->id, name_of(kind.difficulty), seed);
    for (const DealChoice& choice : chosen_in(kind)) {
        text += fmt::format("{}\n", choice.settings);
    }
    Diagnostics diagnostics;
    auto level = read_level(text, diagnostics, Strictness::playable);
    if (!level) {
        return tl::unexpected(diagnostics.first_error().message);
    }
    if (const Difficulty rated = level->puzzle->rating().difficulty;
        level->puzzle->is_timed() && rated != kind.difficulty) {
        level->tip = fmt::format("I found no {} board of this kind, so this one is {}.",
                                 name_of(kind.difficulty), name_of(rated));
    }
    return std::move(*level);
}

} // namespace wonderland

#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/registry.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/level/level.hpp"
#include "files/text_file.hpp"
#include "platform/entropy.hpp"

#include <algorithm>

// The options become the settings of a level with no grid, and reading that level generates it.
// So whatever `generate` can make, a level file can ask for too.

namespace wonderland {
namespace {

namespace fs = std::filesystem;

Document document_of(const Arguments& given, const std::string& seed) {
    Document document;
    const auto set = [&](const std::string& key, std::string_view value) {
        const Position at{count_of(document.entries) + 1, 1};
        document.entries.push_back({key, at, {{std::string(trim(value)), at}}});
    };
    set("game", given.text("GAME"));
    set("seed", seed);
    for (const std::string key : {"size", "difficulty", "targets", "length"}) {
        if (const auto& value = given.texts.at("--" + key)) {
            set(key, *value);
        }
    }
    for (const std::string_view setting : given.lists.at("--set")) {
        const auto equals = setting.find('=');
        set(ascii_lower(trim(setting.substr(0, equals))),
            equals == std::string_view::npos ? "" : setting.substr(equals + 1));
    }
    if (document.find("generator") == nullptr) {
        set("generator", std::to_string(generator_version));
    }
    if (const auto& typed = given.texts.at("--find")) {
        Entry& find =
            document.entries.emplace_back(Entry{"find", {count_of(document.entries) + 1, 1}});
        for (const std::string_view line : split(*typed, "\r\n")) {
            for (std::string& target :
                 given.texts.at("--list") ? std::vector{std::string(line)} : unfold_list(line)) {
                find.lines.push_back({std::move(target), find.at});
            }
        }
        const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
        const auto unsuited = {"self-checking", "hide", "winding", "riddles", "secret", "cells"};
        if (are_all_sums(map_to_vector(find.lines, &Snippet::text)) &&
            std::ranges::none_of(unsuited, has) &&
            document.find("generator")->lines.front().text != "1") {
            set("self-checking", "yes");
        }
    }
    return document;
}

/// Whether the options are well formed. One that isn't is wrong usage, not a failed generation.
void check_usage(const Arguments& given, const Document& document, Diagnostics& diagnostics) {
    Settings settings(document, diagnostics);
    settings.choice("game", game_ids());
    settings.choice("difficulty", difficulty_names);
    settings.size("size");
    if (given.texts.at("--targets")) {
        settings.integer("targets", {1, limits::targets});
    }
    settings.range("length", {1, limits::board_side});
}

void report(const Diagnostics& diagnostics, const Console& console) {
    for (const Diagnostic& diagnostic : diagnostics.list()) {
        console.report(diagnostic.severity == Severity::error ? "error" : "warning",
                       diagnostic.message);
    }
}

std::optional<std::string> make_level(const Arguments& given, const std::string& seed,
                                      std::string_view number, const Console& console) {
    Diagnostics diagnostics;
    const Document document = document_of(given, seed);
    auto level = read_level(document, diagnostics, Strictness::playable);
    report(diagnostics, console);
    if (!level) {
        return std::nullopt;
    }
    level->title =
        trim(fmt::format("{} {}", level->title.empty() ? level->game->name : level->title, number));
    if (level->puzzle->is_timed()) {
        level->written_medals = level->medals();
    }
    Writer heading;
    heading.comment(fmt::format("Made by generator {} from the seed: {}",
                                document.find("generator")->lines.front().text, seed));
    return heading.text() + write_level(*level);
}

Exit write_folder(const Arguments& given, const std::string& seed, const Console& console) {
    const std::string folder = given.text("--out");
    const int count = given.numbers.at("--count").value_or(1);
    const auto path_of = [&](int number) {
        return fs::path(folder) / fmt::format("{}-{:0{}}.txt", given.text("GAME"), number,
                                              std::max(count_of(std::to_string(count)), 3));
    };
    for (int number = 1; number <= count; ++number) {
        if (std::error_code error; fs::exists(path_of(number), error)) {
            return console.fail(
                fmt::format("{} already exists: choose another folder, or remove it",
                            path_of(number).string()));
        }
    }
    for (int number = 1; number <= count; ++number) {
        const auto text =
            make_level(given, fmt::format("{}-{}", seed, number), std::to_string(number), console);
        if (!text) {
            return console.fail(
                fmt::format("stopped after {} of {}", plural(number - 1, "level"), count));
        }
        if (const auto written = write_file_atomically(path_of(number), *text); !written) {
            return console.fail(written.error());
        }
    }
    console.out << fmt::format("Wrote {} to {}\n", plural(count, "level"), printable(folder));
    return Exit::success;
}

/// The arguments with the targets of its `--list` as if they had been typed, one to a line.
Result<Arguments> with_list_read(Arguments given) {
    const auto text = read_text_file(given.text("--list"));
    const BareList list = read_list_file(text.value_or(""));
    if (list.targets.empty()) {
        return failure("{}: {}", printable(given.text("--list")),
                       text ? "there is no list here: write one target on each line"
                            : text.error());
    }
    given.texts.at("--find") = join(list.targets, "\n");
    const auto is_title = [](const std::string& setting) {
        return ascii_lower(trim(setting)).starts_with("title");
    };
    if (!list.title.empty() && std::ranges::none_of(given.lists.at("--set"), is_title)) {
        given.lists.at("--set").push_back("title=" + list.title);
    }
    return given;
}

Exit run_generate(const Arguments& given, const Console& console) {
    if (given.texts.at("--list") && !given.texts.at("--find")) {
        const auto complete = with_list_read(given);
        return complete ? run_generate(*complete, console) : console.fail(complete.error());
    }
    const std::string seed = given.texts.at("--seed").value_or(fresh_seed());
    Diagnostics misuse;
    check_usage(given, document_of(given, seed), misuse);
    if (misuse.has_errors()) {
        report(misuse, console);
        return Exit::usage;
    }
    if (given.texts.at("--out")) {
        return write_folder(given, seed, console);
    }
    const auto text = make_level(given, seed, "", console);
    console.out << text.value_or("");
    return text ? Exit::success : Exit::failure;
}

} // namespace

Command generate_command() {
    using Match = Parameter::Match;
    const auto option = [](const char* name, const char* value_name, const char* help) {
        return Parameter{.name = name, .help = help, .value_name = value_name};
    };
    const auto games = game_ids();
    return {"generate",
            "Write a new level to standard output",
            run_generate,
            {{.name = "GAME",
              .help = list_choices(games),
              .is_required = true,
              .choices = {games.begin(), games.end()},
              .match = Match::none},
             option("--seed", "TEXT", "Any text. The same seed gives the same level"),
             option("--size", "ROWSxCOLS", "The board's size"),
             {.name = "--difficulty",
              .help = list_choices(difficulty_names),
              .choices = {difficulty_names.begin(), difficulty_names.end()},
              .match = Match::none},
             option("--targets", "N", "How many targets, or trails"),
             option("--length", "L", "Their length, such as 5 or 4..6"),
             option("--find", "A,B,C", "Your own targets"),
             {.name = "--list",
              .help = "A file that lists your own targets",
              .value_name = "FILE",
              .excludes = "--find"},
             {.name = "--set",
              .help = "Any other level setting, such as shape=heart",
              .kind = Parameter::Kind::list,
              .value_name = "KEY=VALUE"},
             option("--out", "DIR", "Write numbered files into this folder"),
             {.name = "--count",
              .help = "How many levels to write",
              .kind = Parameter::Kind::number,
              .most = limits::generated_levels,
              .needs = "--out"}}};
}

} // namespace wonderland

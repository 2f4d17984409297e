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
#include <ostream>

// The options become the settings of a level with no grid, and reading that level generates it.
// So whatever `generate` can make, a level file can ask for too.

namespace wonderland {
namespace {

namespace fs = std::filesystem;

Document order_of(const GenerateCommand& command, const std::string& seed) {
    Document order;
    const auto set = [&](const std::string& key, std::string_view value) {
        const Position at{count_of(order.entries) + 1, 1};
        order.entries.push_back({key, at, {{std::string(trim(value)), at}}});
    };
    set("game", command.game);
    set("seed", seed);
    for (const auto& [key, value] : {std::pair{"size", &command.size},
                                     {"difficulty", &command.difficulty},
                                     {"targets", &command.targets},
                                     {"length", &command.length}}) {
        if (*value) {
            set(key, **value);
        }
    }
    for (const std::string_view setting : command.settings) {
        const auto equals = setting.find('=');
        set(ascii_lower(trim(setting.substr(0, equals))),
            equals == std::string_view::npos ? "" : setting.substr(equals + 1));
    }
    if (command.find) {
        Entry& find = order.entries.emplace_back(Entry{"find", {count_of(order.entries) + 1, 1}});
        for (const std::string_view line : split(*command.find, "\r\n")) {
            for (std::string& target :
                 command.list ? std::vector{std::string(line)} : unfold_list(line)) {
                find.lines.push_back({std::move(target), find.at});
            }
        }
    }
    return order;
}

/// Whether the options are well formed. One that isn't is wrong usage, not a failed generation.
void check_usage(const GenerateCommand& command, const Document& order, Diagnostics& diagnostics) {
    Settings settings(order, diagnostics);
    settings.choice("game", game_ids());
    settings.choice("difficulty", difficulty_names);
    settings.size("size");
    if (command.targets) {
        settings.integer("targets", {1, limits::targets});
    }
    settings.range("length", {1, limits::board_side});
}

void report(const Diagnostics& diagnostics, const Console& console) {
    for (const Diagnostic& diagnostic : diagnostics.list()) {
        console.err << fmt::format("wonderland: {}: {}\n",
                                   diagnostic.severity == Severity::error ? "error" : "warning",
                                   printable(diagnostic.message));
    }
}

std::optional<std::string> make_level(const GenerateCommand& command, const std::string& seed,
                                      std::string_view number, const Console& console) {
    Diagnostics diagnostics;
    auto level = read_level(order_of(command, seed), diagnostics, Strictness::playable);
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
    heading.comment(fmt::format("Made by generator {} from the seed: {}", generator_version, seed));
    return heading.text() + write_level(*level);
}

Exit write_folder(const GenerateCommand& command, const std::string& seed, const Console& console) {
    const auto path_of = [&](int number) {
        return fs::path(*command.out) /
               fmt::format("{}-{:0{}}.txt", command.game, number,
                           std::max(count_of(std::to_string(command.count)), 3));
    };
    for (int number = 1; number <= command.count; ++number) {
        if (std::error_code error; fs::exists(path_of(number), error)) {
            return console.fail(
                fmt::format("{} already exists: choose another folder, or remove it",
                            path_of(number).string()));
        }
    }
    for (int number = 1; number <= command.count; ++number) {
        const auto text = make_level(command, fmt::format("{}-{}", seed, number),
                                     std::to_string(number), console);
        if (!text) {
            return console.fail(
                fmt::format("stopped after {} of {}", plural(number - 1, "level"), command.count));
        }
        if (const auto written = write_file_atomically(path_of(number), *text); !written) {
            return console.fail(written.error());
        }
    }
    console.out << fmt::format("Wrote {} to {}\n", plural(command.count, "level"),
                               printable(*command.out));
    return Exit::success;
}

/// The command with the targets of its `--list` as if they had been typed, one to a line.
Result<GenerateCommand> with_list_read(GenerateCommand command) {
    const auto text = read_text_file(*command.list);
    const BareList list = read_list_file(text.value_or(""));
    if (list.targets.empty()) {
        return failure("{}: {}", printable(*command.list),
                       text ? "there is no list here: write one target on each line"
                            : text.error());
    }
    command.find = join(list.targets, "\n");
    const auto is_title = [](const std::string& setting) {
        return ascii_lower(trim(setting)).starts_with("title");
    };
    if (!list.title.empty() && std::ranges::none_of(command.settings, is_title)) {
        command.settings.push_back("title=" + list.title);
    }
    return command;
}

} // namespace

Exit run(const GenerateCommand& command, const Console& console) {
    if (command.list && !command.find) {
        const auto complete = with_list_read(command);
        return complete ? run(*complete, console) : console.fail(complete.error());
    }
    const std::string seed = command.seed.value_or(fresh_seed());
    Diagnostics misuse;
    check_usage(command, order_of(command, seed), misuse);
    if (misuse.has_errors()) {
        report(misuse, console);
        return Exit::usage;
    }
    if (command.out) {
        return write_folder(command, seed, console);
    }
    const auto text = make_level(command, seed, "", console);
    console.out << text.value_or("");
    return text ? Exit::success : Exit::failure;
}

} // namespace wonderland

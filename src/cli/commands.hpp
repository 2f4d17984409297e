#pragma once

#include "cli/console.hpp"

#include <optional>
#include <string>
#include <vector>

/// Each subcommand is a struct of its options and a `run`, in a file of its name.

namespace wonderland {

struct OpenCommand {};
Exit run(const OpenCommand& command, const Console& console);

struct PlayCommand {
    std::string file;
    std::optional<std::string> record; ///< Where to write the replay.
};
Exit run(const PlayCommand& command, const Console& console);

struct CheckCommand {
    std::vector<std::string> paths;
};
Exit run(const CheckCommand& command, const Console& console);

struct SolveCommand {
    std::string file;
    bool json = false;
};
Exit run(const SolveCommand& command, const Console& console);

struct RuleCommand {
    std::string name;
    std::vector<std::string> arguments;
    bool batch = false;
};
Exit run(const RuleCommand& command, const Console& console);
/// Each rule with its parameters, one to a line.
[[nodiscard]] std::string list_rules();

struct GenerateCommand {
    std::string game;
    std::optional<std::string> seed;
    std::optional<std::string> size;
    std::optional<std::string> difficulty;
    std::optional<std::string> targets;
    std::optional<std::string> length;
    std::optional<std::string> find;
    std::optional<std::string> list;   ///< A file of targets.
    std::vector<std::string> settings; ///< Each is KEY=VALUE.
    int count = 1;
    std::optional<std::string> out;
};
Exit run(const GenerateCommand& command, const Console& console);

struct ConvertCommand {
    std::string file;
    std::string to; ///< level, csv, json or ipuz.
};
Exit run(const ConvertCommand& command, const Console& console);

struct PrintCommand {
    std::vector<std::string> paths;
    std::string out;
    std::string paper = "a4"; ///< a4 or letter.
    int per_page = 1;
    bool large_print = false;
    bool no_answers = false;
    std::optional<std::string> title;
};
Exit run(const PrintCommand& command, const Console& console);

struct VerifyCommand {
    std::string file;
};
Exit run(const VerifyCommand& command, const Console& console);

struct SplitsCommand {
    enum class Verb { list, save };

    Verb verb = Verb::list;
    std::optional<std::string> player;
    bool marked = false;
    std::string category; ///< Its tag, or part of its name.
    std::optional<std::string> out;
};
Exit run(const SplitsCommand& command, const Console& console);

struct EditionsCommand {
    bool next = false;
};
Exit run(const EditionsCommand& command, const Console& console);

struct AccountCommand {
    enum class Verb { issue, list, revoke, reissue, remove, booth, save, load, restore };

    Verb verb = Verb::list;
    std::string argument;
    std::optional<std::string> out; ///< Where to export to.
    bool afresh = false;
    bool is_confirmed = false;
};
Exit run(const AccountCommand& command, const Console& console);

} // namespace wonderland

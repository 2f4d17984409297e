#pragma once

#include <string>
#include <vector>

namespace wonderland {

/// A command as its help shows it. The manual page and the shells' completions are made from this.
struct Outline {
    struct Parameter {
        std::vector<std::string> names; ///< Such as `-o` and `--out`. An operand has none.
        std::string value;              ///< Such as `FILE`. A flag has none.
        std::string help;
        std::vector<std::string> choices;
        bool is_required = false;
        bool repeats = false;
    };

    std::string name;
    std::string path; ///< Such as `wonderland account list`.
    std::string help;
    std::string footer;
    std::vector<Parameter> options;
    std::vector<Parameter> operands;
    std::vector<Outline> subcommands;
};

/// Of the whole program, read from the definition that parses its arguments.
[[nodiscard]] Outline outline_command_line();

} // namespace wonderland

#include "e2e/desktop.hpp"
#include "engine/base/text.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

// Runs docs/authoring.md from top to bottom in one folder. A fenced block is either a file, named
// by the comment on its first line, or a console with commands after `$ ` and all that they print.

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;

struct Example {
    std::string file; ///< Empty for a command.
    std::string command;
    std::string text; ///< The file's, or the command's output.
};

std::vector<Example> examples_in(std::string_view page) {
    std::vector<Example> examples;
    std::string_view fence;
    bool is_first_line = false;
    for (const std::string_view line : split_lines(page)) {
        if (trim(line).starts_with("```")) {
            fence = fence.empty() ? line : "";
            is_first_line = true;
        } else if (fence == "```console" && line.starts_with("$ ")) {
            examples.push_back({.command = std::string(line.substr(2))});
            is_first_line = false;
        } else if (!fence.empty()) {
            if (std::exchange(is_first_line, false)) {
                INFO(line);
                REQUIRE(line.starts_with("# "));
                examples.push_back({.file = std::string(line.substr(2))});
            }
            examples.back().text.append(line).append("\n");
        }
    }
    return examples;
}

struct Reader : Desktop {
    TempFolder folder;
    /// Stands for `M:SS.mmm` in the guide, once a level has been played.
    std::string time;

    /// Plays the level to its end in the window.
    std::string play(const std::string& command) {
        std::vector<std::string> arguments{"play"};
        const auto words = split(command, " ");
        for (const std::string_view word : std::span(words).subspan(2)) {
            arguments.push_back(word.starts_with('-') ? fs::path(word) : folder.path() / word);
        }
        const Level level = level_of(read_bytes(arguments.at(1)));
        launch(arguments, level.title);
        win_by_dragging(*this, level);
        std::string out = await_output();
        time = split(out, " \n").back();
        return out;
    }

    [[nodiscard]] std::string shell(const std::string& command) const {
        Process shell({"sh", "-c", R"(cd "$1" && PATH="$2:$PATH" && eval "$3" 2>&1)", "sh",
                       folder.path(), fs::path(WONDERLAND_PROGRAM).parent_path(), command},
                      isolated(home().path()));
        const bool failed = shell.wait() != 0;
        std::string out = shell.out();
        INFO(out);
        CHECK(failed == (out.find("error:") != std::string::npos));
        return out;
    }

    [[nodiscard]] std::string with_time(std::string shown) const {
        constexpr std::string_view blank = "M:SS.mmm";
        const auto place = shown.find(blank);
        return place == std::string::npos ? shown : shown.replace(place, blank.size(), time);
    }
};

} // namespace

TEST_CASE_METHOD(Reader, "Every example in the author's guide does what the guide shows") {
    const auto examples = examples_in(read_bytes(source_path("docs/authoring.md")));
    REQUIRE_FALSE(examples.empty());
    for (const auto& [file, command, text] : examples) {
        INFO(file << command);
        if (file.empty()) {
            const std::string out =
                command.starts_with("wonderland play ") ? play(command) : shell(command);
            CHECK(out == with_time(text));
        } else {
            folder.write(file, text);
        }
    }
    // So that no file is shown and then never read.
    for (const Example& example : examples) {
        INFO(example.file);
        const std::string name = example.file.substr(0, example.file.find('/'));
        CHECK(std::ranges::any_of(examples, [&](const Example& other) {
            return other.command.find(name) != std::string::npos;
        }));
    }
}

} // namespace wonderland::test

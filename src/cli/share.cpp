#include "cli/share.hpp"

#include "cli/check.hpp"
#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/level/class_set.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/share/limits.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"
#include "files/categories.hpp"
#include "files/link_page.hpp"
#include "files/run_files.hpp"
#include "platform/folders.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr std::string_view nothing_shared = "nothing was shared, because of the errors above";

/// A bare list becomes the level that hides it.
LevelFile load_to_share(const std::filesystem::path& path) {
    LevelFile file = load_level(path, Strictness::playable);
    if (!file.bare_list || file.bare_list->may_be_grid) {
        return file;
    }
    const std::string text = file.bare_list->as_level();
    const auto made = read_original(
        file.bare_list->title.empty() ? with_setting(text, "title", title_from_name(path)) : text);
    file = {{path}};
    if (made) {
        file.level = made->level;
        file.source = made->text;
    } else {
        file.diagnostics.error({}, "{}", made.error());
    }
    return file;
}

/// A run's code holds no levels, so they must be ones that everybody has.
Result<Shared> share_of_code(std::string_view code) {
    if (const auto board = read_board_code(code)) {
        return Shared{Shared::Kind::board, board_code(*board)};
    }
    const std::filesystem::path shipped = resource_folder() / "levels";
    return read_share_code(code, list_categories(Catalog(std::array{shipped}), shipped))
        .map([](const Course& course) { return Shared{Shared::Kind::board, share_code(course)}; });
}

/// Nothing if the operand is a level, a list or a folder.
std::optional<Result<Shared>> share_of_one(const std::string& operand, const Console& console) {
    if (const auto link = link_in_operand(operand)) {
        return read_link(*link);
    }
    if (std::error_code error;
        !std::filesystem::exists(operand, error) && ascii_lower(operand).starts_with("ww-")) {
        return share_of_code(operand);
    }
    if (!is_replay_file(operand)) {
        return std::nullopt;
    }
    const ReplayFile file = load_replay(operand);
    console.err << file.report();
    if (!file.replay) {
        return failure("{}", nothing_shared);
    }
    return Shared{Shared::Kind::replay, write_replay(*file.replay)};
}

Result<Shared> share_of(std::span<const std::string> operands, const Console& console) {
    for (const std::string& operand : operands) {
        auto shared = share_of_one(operand, console);
        if (shared && operands.size() > 1) {
            return failure("{} is no level, so it needs a link of its own", quote(operand));
        }
        if (shared) {
            return std::move(*shared);
        }
    }
    return gather_levels(operands, console).map(share_levels);
}

Exit run_share(const Arguments& given, const Console& console) {
    if (given.lists.at("PATH").empty() && !given.texts.at("--sums")) {
        return console.fail("name what to share, or for a challenge, give --sums TOPIC",
                            Exit::usage);
    }
    if (asks_for_a_challenge(given)) {
        return share_challenge(given, console);
    }
    const auto link = share_of(given.lists.at("PATH"), console).and_then([&](const Shared& shared) {
        return deliver_link(shared, given, console);
    });
    return link ? Exit::success : console.fail(link.error());
}

} // namespace

std::optional<std::string> link_in_operand(const std::string& operand) {
    if (std::error_code error; std::filesystem::exists(operand, error)) {
        return link_in_page(operand);
    }
    return find_links(operand).empty() ? std::nullopt : std::optional(operand);
}

Result<SharedLevels> gather_levels(std::span<const std::string> paths, const Console& console,
                                   std::vector<std::string>* sources) {
    SharedLevels gathered;
    std::vector<Pack> packs;
    bool is_sound = true;
    const auto report = [&](const SourceFile& file) {
        console.err << file.report();
        is_sound = is_sound && !file.diagnostics.has_errors();
    };
    const auto take_pack = [&](const Pack& pack) { report(packs.emplace_back(pack).file); };
    for_each_input(paths, take_pack, [&](const std::filesystem::path& path) {
        LevelFile file = checked(load_to_share(path));
        if (file.level && !fit_screen(*file.level)) {
            file.diagnostics.error({}, "a link to this level would not play");
        }
        report(file);
        if (file.level) {
            gathered.levels.push_back(std::move(*file.level));
        }
        if (sources != nullptr) {
            sources->push_back(std::move(file.source));
        }
    });
    if (!is_sound) {
        return failure("{}", nothing_shared);
    }
    if (const int count = count_of(gathered.levels); count == 0 || count > limits::link_levels) {
        return failure("these are {} levels, and a link holds from 1 to {}", count,
                       limits::link_levels);
    }
    gathered.title = packs.size() == 1 ? packs.front().info.title : "";
    return gathered;
}

Result<std::string> deliver_link(const Shared& shared, const Arguments& given,
                                 const Console& console) {
    auto link = write_link(shared, given.text("--base"));
    const auto& out = given.texts.at("--out");
    if (link && out) {
        // Which also keeps a level from being written over.
        if (const auto name = ascii_lower(*out);
            !name.ends_with(".html") && !name.ends_with(".htm")) {
            return failure("a browser opens a page only if its name ends with .html");
        }
        const auto written = page_of_link(*link).and_then(
            [&](const std::string& page) { return write_file_atomically(*out, page); });
        if (!written) {
            return tl::unexpected(written.error());
        }
    }
    if (link && (!out || given.texts.at("--base"))) {
        console.out << *link << '\n';
        if (link->size() > limits::message_letters) {
            console.report("note", fmt::format("this link has {} characters, and some messages "
                                               "hold fewer: -o OUT.html makes a page to attach",
                                               link->size()));
        }
    }
    return link;
}

Command share_command() {
    Command command{
        "share",
        "Make a link, or a one-file page, that plays levels, a board or a replay",
        run_share,
        {{.name = "PATH",
          .help = "Levels, lists and folders; or one replay, share code, challenge, link or page",
          .kind = Parameter::Kind::list},
         {.name = "--base",
          .help = "Where the game is published. Without it, only the #fragment is printed",
          .value_name = "URL"},
         {.name = "--out",
          .help = "Write a page that holds the whole game and plays the link, or a .challenge",
          .value_name = "OUT.html",
          .short_name = "-o"}}};
    std::ranges::move(challenge_parameters(), std::back_inserter(command.parameters));
    return command;
}

} // namespace wonderland

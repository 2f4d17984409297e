#include "e2e/desktop.hpp"

#include "engine/games/search/puzzle.hpp"
#include "engine/search/matcher.hpp"

#include <arpa/inet.h>

#include <cstring>
#include <sstream>
#include <thread>
#include <utility>

namespace wonderland::test {
namespace {

constexpr std::string_view title_ending = " - Wacky Wonderland";
/// Larger than the window, to leave somewhere outside it.
constexpr const char* screen_shape = "1400x800x24";

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

} // namespace

Environment isolated(const std::filesystem::path& home) {
    return {{"WONDERLAND_HOME", home.string()},
            {"WONDERLAND_RESOURCES", std::nullopt},
            {"DISPLAY", std::nullopt},
            {"WAYLAND_DISPLAY", std::nullopt},
            {"XDG_RUNTIME_DIR", home.string()},
            {"XMODIFIERS", std::nullopt},
            // Graphics drivers are unloaded before they could be named in a suppression.
            {"ASAN_OPTIONS", "detect_leaks=0"},
            {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
            {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"},
            {"SDL_AUDIODRIVER", "dummy"},
            {"SDL_VIDEODRIVER", std::nullopt}};
}

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               screen_shape, "-fbdir", frames_.path().string()}) {
    const auto is_up = [&] { return server_.out().ends_with('\n'); };
    if (!eventually([&] { return is_up() || !server_.is_running(); }) || !is_up()) {
        throw std::runtime_error("Xvfb did not start\n" + server_.err());
    }
    display_ = ":" + first_line(server_.out());
}

Environment Desktop::environment() const {
    Environment variables = isolated(home_.path());
    variables["DISPLAY"] = display_;
    return variables;
}

std::string Desktop::ask(std::vector<std::string> command) const {
    Process tool(std::move(command), environment());
    return tool.wait() == 0 ? first_line(tool.out()) : "";
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    if (Process tool(arguments, environment()); tool.wait() != 0) {
        throw std::runtime_error("xdotool " + arguments[1] + " failed\n" + tool.err());
    }
}

void Desktop::launch(std::vector<std::string> arguments, const std::string& scene) {
    arguments.insert(arguments.begin(), WONDERLAND_PROGRAM);
    program_.emplace(std::move(arguments), environment());
    const bool settled = eventually([&] {
        window_ = ask({"xdotool", "search", "--onlyvisible", "--name", std::string(title_ending)});
        return !window_.empty() || !program().is_running();
    });
    if (!settled || window_.empty()) {
        throw std::runtime_error("no window opened\n" + program().err());
    }
    give_focus();
    await(scene);
}

std::string Desktop::scene() const {
    const std::string title = ask({"xdotool", "getwindowname", window_});
    return title.substr(0, title.rfind(title_ending));
}

void Desktop::await(const std::string& wanted) {
    std::string seen;
    if (!eventually([&] { return (seen = scene()) == wanted || !program().is_running(); }) ||
        seen != wanted) {
        throw std::runtime_error("waited for '" + wanted + "' but saw '" + seen + "'\n" +
                                 program().err());
    }
}

std::string Desktop::await_output() {
    if (!eventually([&] { return program().out().ends_with('\n') || !program().is_running(); })) {
        throw std::runtime_error("nothing was printed at '" + scene() + "'\n" + program().err());
    }
    return program().out();
}

void Desktop::press(const std::string& key, int times) {
    for (int count = 0; count < times; ++count) {
        xdotool({"key", key});
    }
}

void Desktop::type(const std::string& text) {
    // SDL takes a key that comes straight back down for a held one.
    xdotool({"type", "--delay", "40", "--", text});
}

void Desktop::let_play_run(Millis time) {
    // A pause shows in the title, which proves that the program has caught up with the keys.
    const std::string level = scene();
    press("Escape");
    await("Paused");
    press("Escape");
    await(level);
    std::this_thread::sleep_for(time);
}

void Desktop::move_to(Point point) {
    xdotool(
        {"mousemove", std::to_string(std::lround(point.x)), std::to_string(std::lround(point.y))});
}

void Desktop::hold_button() {
    xdotool({"mousedown", "1"});
}

void Desktop::release_button() {
    xdotool({"mouseup", "1"});
}

void Desktop::click(Point point) {
    move_to(point);
    hold_button();
    release_button();
}

void Desktop::drag(const SeenBoard& board, Line line) {
    move_to(board.center_of(line.start));
    hold_button();
    for (int index = 1; index < line.length; ++index) {
        move_to(board.center_of(line.at(index)));
    }
    release_button();
}

void Desktop::resize(int width, int height) {
    xdotool({"windowsize", window_, std::to_string(width), std::to_string(height)});
}

void Desktop::take_focus_away() {
    const std::string root = ask({"xdotool", "search", "--maxdepth", "0", "--name", ""});
    xdotool({"windowfocus", root});
}

void Desktop::give_focus() {
    xdotool({"windowfocus", "--sync", window_});
}

std::string Desktop::clipboard() const {
    return ask({"xclip", "-out", "-selection", "clipboard"});
}

/// Xvfb keeps its screen in an XWD file: a header of big-endian words, and the pixels last.
Screenshot Desktop::screenshot() const {
    std::ostringstream file;
    file << std::ifstream(frames_.path() / "Xvfb_screen0", std::ios::binary).rdbuf();
    const std::string bytes = std::move(file).str();
    const auto header = [&](std::size_t index) {
        std::uint32_t word = 0;
        std::memcpy(&word, &bytes.at(index * sizeof word), sizeof word);
        return static_cast<int>(ntohl(word));
    };
    Screenshot frame{.width = header(4), .height = header(5)};
    frame.pixels.resize(static_cast<std::size_t>(frame.width) * frame.height);
    const std::size_t size = frame.pixels.size() * sizeof(std::uint32_t);
    std::memcpy(frame.pixels.data(), &bytes.at(bytes.size() - size), size);
    return frame;
}

SeenBoard Desktop::find_board(Size size, Rect not_at) const {
    SeenBoard board;
    if (!eventually([&] {
            const Rect before = std::exchange(board, SeenBoard::in(screenshot(), size)).sheet;
            return board.is_whole() && board.sheet == before && board.sheet != not_at;
        })) {
        throw std::runtime_error("no board showed at '" + scene() + "'");
    }
    return board;
}

void win_by_dragging(Desktop& desktop, const Level& level) {
    const auto& puzzle = dynamic_cast<const SearchPuzzle&>(*level.puzzle);
    const SeenBoard board = desktop.find_board(puzzle.board.size());
    for (const auto& places : find_all(puzzle.board, series_of(puzzle.targets))) {
        desktop.drag(board, places.front());
    }
}

} // namespace wonderland::test

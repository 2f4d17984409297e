#pragma once

#include "e2e/process.hpp"
#include "engine/base/time.hpp"
#include "engine/grid/line.hpp"
#include "engine/level/level.hpp"
#include "support/screenshot.hpp"

namespace wonderland::test {

/// Cuts a child off from the desktop of whoever runs the tests, and gives it a home.
[[nodiscard]] Environment isolated(const std::filesystem::path& home);

/// An X server of the test's own, with a mouse, a keyboard and an empty home for the program.
/// Points are in the screen's pixels. Whatever waits in vain throws, and says what it saw.
class Desktop {
public:
    Desktop();

    [[nodiscard]] const TempFolder& home() const { return home_; }
    /// For a process that should see this desktop.
    [[nodiscard]] Environment environment() const;

    /// Starts the program far from the checkout, and waits for its first scene.
    void launch(std::vector<std::string> arguments, const std::string& scene);
    [[nodiscard]] Process& program() { return program_.value(); }
    /// Waits until the window's title names the scene.
    void await(const std::string& scene);
    /// Waits for a whole line on the program's standard output, and gives all that is there.
    std::string await_output();

    /// An X key name, such as "Return" or "ctrl+v".
    void press(const std::string& key, int times = 1);
    void type(const std::string& text);
    /// Lets at least this much time pass on a level's clock, after all input so far.
    void let_play_run(Millis time);

    void move_to(Point point);
    void hold_button();
    void release_button();
    void click(Point point);
    void drag(const SeenBoard& board, Line line);

    void resize(int width, int height);
    void take_focus_away();
    void give_focus();

    [[nodiscard]] std::string clipboard() const;
    [[nodiscard]] Screenshot screenshot() const;
    /// Waits until a board of this size stands still on the screen, anywhere but on `not_at`.
    [[nodiscard]] SeenBoard find_board(Size size, Rect not_at = {}) const;

private:
    /// The first line that a tool prints, which is empty if it fails.
    [[nodiscard]] std::string ask(std::vector<std::string> command) const;
    void xdotool(std::vector<std::string> arguments) const;
    [[nodiscard]] std::string scene() const;

    TempFolder home_;
    TempFolder frames_;
    Process server_;
    std::string display_;
    std::optional<Process> program_;
    std::string window_;
};

/// Drags over every target of a rectangular search level that is on the screen.
void win_by_dragging(Desktop& desktop, const Level& level);

} // namespace wonderland::test

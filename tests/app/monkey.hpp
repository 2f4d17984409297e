#pragma once

#include "app/park.hpp"
#include "engine/base/random.hpp"

#include <vector>

namespace wonderland::test {

/// Does at random all that a player and a desktop can do to the park.
class Monkey {
public:
    /// It drops the files on the window, and pastes what is in them.
    Monkey(Park& park, Random& random, std::vector<std::filesystem::path> files)
        : park_(park), random_(random), files_(std::move(files)) {}

    /// Lets some time pass, and sends an input or a few.
    void act();

    /// How many inputs it has sent.
    [[nodiscard]] int sent() const { return sent_; }

private:
    void send(decltype(Input::what) what);
    void strike(Key key);
    void press_key();
    void type();
    void press_pad();
    void point(PointerInput::Phase phase, Point at);
    void click(Point at);
    void drag();
    void use_mouse();
    void meddle();
    void change_look();
    void run_frame();
    [[nodiscard]] Point anywhere();
    [[nodiscard]] Point somewhere_likely();

    Park& park_;
    Random& random_;
    std::vector<std::filesystem::path> files_;
    Point window_ = Park::size;
    Point pointer_;
    bool held_ = false;
    /// Where the words of the last frame were, since most things to click have some.
    std::vector<Point> words_;
    int sent_ = 0;
};

} // namespace wonderland::test

#include "games/memory_trail/answer_pad.hpp"
#include "platform/bindings.hpp"
#include "support/catch.hpp"
#include "ui/board/drag_selection.hpp"
#include "ui/widgets/menu.hpp"

namespace wonderland {
namespace {

using Phase = PointerInput::Phase;

Input key(Action action, bool repeat = false) {
    return {{}, ActionInput{action, true, repeat}};
}

Input pointer(Phase phase, Point at) {
    return {{}, PointerInput{phase, at, phase != Phase::release}};
}

struct Selecting {
    static constexpr Line diagonal{{1, 1}, Direction::down_right, 3};

    BoardFrame frame{{5, 5}, {0, 0, 500, 500}};
    DragSelection selection{snap_to_line};

    std::optional<Line> give(const Input& input) {
        const auto span = selection.handle(input, frame);
        return span ? span->line() : std::nullopt;
    }
    std::optional<Line> at(Phase phase, Cell cell) {
        return give(pointer(phase, frame.center_of(cell)));
    }
    std::optional<Line> click(Cell cell) {
        at(Phase::press, cell);
        return at(Phase::release, cell);
    }
    std::optional<Line> drag(Cell from, Cell to) {
        at(Phase::press, from);
        at(Phase::move, to);
        return at(Phase::release, to);
    }
};

/// Two boxes over one that is as wide as both.
struct ThreeBoxes {
    Menu menu;

    ThreeBoxes() { menu.arrange({{0, 0, 90, 90}, {100, 0, 90, 90}, {0, 100, 190, 90}}); }
    int after(Action action) {
        menu.handle(key(action));
        return menu.focus();
    }
};

struct Answering {
    AnswerPad pad;

    Answering() { pad.arrange({0, 500, 400, 50}, {0, 0, 400, 400}); }
    void type(const std::string& text) { pad.handle({{}, TextInput{text}}); }
};

} // namespace

TEST_CASE_METHOD(Selecting, "A drag selects the line between its ends") {
    CHECK(drag({1, 1}, {3, 3}) == diagonal);
    CHECK(drag({3, 3}, {1, 1}) == diagonal.reversed());
    CHECK_FALSE(selection.line());
}

TEST_CASE_METHOD(Selecting, "A drag past the edge stops at the edge") {
    CHECK(drag({2, 2}, {2, 40}) == Line{{2, 2}, Direction::right, 3});
}

TEST_CASE_METHOD(Selecting, "Two clicks select a line, even from a cell's corner") {
    CHECK_FALSE(click({1, 1}));
    const Point corner = frame.box_of({3, 3}).at(0.97F, 0.03F);
    give(pointer(Phase::press, corner));
    CHECK(give(pointer(Phase::release, corner)) == diagonal);
}

TEST_CASE_METHOD(Selecting, "A drag after a stray click is a selection of its own") {
    click({0, 4});
    CHECK(drag({1, 1}, {3, 3}) == diagonal);
}

TEST_CASE_METHOD(Selecting, "The keys select a line, which a nudge of the mouse doesn't spoil") {
    give(key(Action::up));
    give(key(Action::down_right));
    CHECK_FALSE(give(key(Action::select)));
    give(key(Action::down_right));
    give(key(Action::down));
    give(key(Action::right));
    give({{}, PointerInput{Phase::move, frame.center_of({1, 4}), false}});
    CHECK(give(key(Action::confirm)) == diagonal);
}

TEST_CASE_METHOD(Selecting, "A drag that is interrupted selects nothing") {
    at(Phase::press, {1, 1});
    at(Phase::move, {3, 3});
    REQUIRE(selection.line() == diagonal);
    SECTION("by losing the focus") {
        give({{}, WindowChange::focus_lost});
    }
    SECTION("by a resize") {
        give({{}, WindowChange::resized});
    }
    SECTION("by a release that the window never saw") {
        give({{}, PointerInput{Phase::move, frame.center_of({3, 3}), false}});
    }
    SECTION("by cancelling") {
        CHECK(selection.cancel());
    }
    CHECK_FALSE(at(Phase::release, {3, 3}));
    CHECK_FALSE(selection.cancel());
}

TEST_CASE_METHOD(Selecting, "A selection can be taken back") {
    SECTION("by dragging back to its start") {
        at(Phase::press, {1, 1});
        at(Phase::move, {3, 3});
        CHECK_FALSE(at(Phase::release, {1, 1}));
    }
    SECTION("by clicking off the board") {
        click({1, 1});
        CHECK_FALSE(click({9, 9}));
    }
    CHECK_FALSE(selection.line());
}

TEST_CASE_METHOD(ThreeBoxes, "The arrows move through a menu by place, and stop at its edge") {
    CHECK(after(Action::left) == 0);
    CHECK(after(Action::right) == 1);
    CHECK(after(Action::right) == 1);
    CHECK(after(Action::down) == 2);
    CHECK(menu.handle(key(Action::confirm)) == 2);
    CHECK_FALSE(menu.handle(key(Action::confirm, true)));
}

TEST_CASE_METHOD(ThreeBoxes, "Tab goes round a menu in order") {
    CHECK(after(Action::previous) == 2);
    CHECK(after(Action::next) == 0);
    CHECK(after(Action::next) == 1);
}

TEST_CASE_METHOD(ThreeBoxes, "A click chooses only the box that it both began and ended in") {
    menu.handle(pointer(Phase::press, menu.box(0).center()));
    CHECK_FALSE(menu.handle(pointer(Phase::release, menu.box(1).center())));
    menu.handle(pointer(Phase::press, menu.box(1).center()));
    CHECK(menu.handle(pointer(Phase::release, menu.box(1).center())) == 1);
}

TEST_CASE_METHOD(ThreeBoxes, "A menu that shrinks keeps its focus on a box") {
    menu.set_focus(2);
    menu.arrange({menu.box(0)});
    CHECK(menu.handle(key(Action::select)) == 0);
    menu.arrange({});
    CHECK_FALSE(menu.handle(key(Action::select)));
}

TEST_CASE("Typing takes from the actions only the keys that it needs") {
    const auto action = [](SDL_Scancode scancode, Typing typing) {
        return Bindings().action_of({.scancode = scancode, .down = true}, typing);
    };
    CHECK(action(SDL_SCANCODE_KP_7, Typing::nothing) == Action::up_left);
    CHECK(action(SDL_SCANCODE_SPACE, Typing::nothing) == Action::select);
    CHECK_FALSE(action(SDL_SCANCODE_KP_7, Typing::digits));
    CHECK_FALSE(action(SDL_SCANCODE_SPACE, Typing::digits));
    CHECK(action(SDL_SCANCODE_R, Typing::digits) == Action::restart);
    CHECK_FALSE(action(SDL_SCANCODE_R, Typing::text));
    CHECK(action(SDL_SCANCODE_LEFT, Typing::text) == Action::left);
    CHECK(action(SDL_SCANCODE_ESCAPE, Typing::text) == Action::back);
}

TEST_CASE("Plain keys go by position, and shortcuts by letter") {
    // On a French keyboard, Z is where W would be.
    Key z{.scancode = SDL_SCANCODE_W, .keycode = SDLK_z, .down = true};
    CHECK(Bindings().action_of(z, Typing::nothing) == Action::up);
    z.control = true;
    CHECK(Bindings().action_of(z, Typing::text) == Action::undo);
    z.shift = true;
    CHECK(Bindings().action_of(z, Typing::text) == Action::redo);
}

TEST_CASE_METHOD(Answering, "An answer holds only what numbers are written with") {
    type("-1.5, x2é\n");
    CHECK(pad.text() == "-1.5, 2");
    type(std::string(1000, '1'));
    CHECK(pad.text().size() < 1000);
}

TEST_CASE_METHOD(Answering, "An answer is edited at its caret, which stays within it") {
    type("124");
    pad.handle(key(Action::right));
    pad.handle(key(Action::erase_ahead));
    pad.handle(key(Action::left));
    type("3");
    CHECK(pad.text() == "1234");
    for (const Action action : {Action::line_start, Action::left, Action::erase_back,
                                Action::erase_ahead, Action::line_end, Action::erase_back}) {
        CHECK_FALSE(pad.handle(key(action)));
    }
    CHECK(pad.text() == "23");
    CHECK(pad.handle(key(Action::confirm)));
}

TEST_CASE_METHOD(Answering, "A mouse alone can give an answer") {
    // The keypad is a calculator's: 7, 8, 9 and Erase along the top.
    for (const float x : {50.0F, 150.0F, 350.0F, 250.0F}) {
        CHECK_FALSE(pad.handle(pointer(Phase::press, {x, 50})));
    }
    CHECK(pad.text() == "79");
    CHECK(pad.handle(pointer(Phase::press, {390, 525})));
}

TEST_CASE("A pad with letters has a key for each, and holds capitals and digits", "[trail]") {
    AnswerPad pad(U"AÉ");
    pad.arrange({0, 500, 400, 50}, {0, 0, 400, 400}, {0, 420, 100, 50});
    pad.handle({{}, TextInput{"-1.2 hi!"}});
    for (const Point place : {Point{75, 440}, Point{25, 440}, Point{50, 350}}) {
        pad.handle(pointer(Phase::press, place));
    }
    CHECK(pad.text() == "12 HIÉA");
}

} // namespace wonderland

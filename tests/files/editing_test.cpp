#include "engine/base/text.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/search/editing.hpp"
#include "files/drafts.hpp"
#include "files/file_watch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/property.hpp"
#include "support/small_levels.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

const Lines keys{"title", "tip", "medals", "grid", "find", "secret"};

Lines any_values(int most) {
    Lines values(any_int(0, most));
    std::ranges::generate(values, [] { return std::to_string(any_int(0, 9999)); });
    return values;
}

/// Some of the keys in any order, as settings or blocks, with comments and blanks anywhere.
std::string any_document() {
    std::string text;
    const auto add = [&](const std::string& line) {
        text += any_of<std::string>({"", "", "\n", fmt::format("# tip: {}\n", text.size())});
        text += line + "\n";
    };
    for (Lines left = keys; any_int(0, count_of(left)) > 0;) {
        const std::string key = any_of(left);
        std::erase(left, key);
        const Lines values = any_values(3);
        add(key + (values.empty() ? ": 7" : ":"));
        std::ranges::for_each(values, add);
    }
    return text;
}

/// The comments and the lines of other keys, in order.
Lines landmarks(std::string_view text, const std::string& but) {
    Lines kept;
    for (const std::string_view line : split_lines(text)) {
        if (line.find(':') != std::string_view::npos && !line.starts_with(but)) {
            kept.emplace_back(line);
        }
    }
    return kept;
}

Result<std::string> toggled(std::string_view text, Line line) {
    return with_target_toggled(text, sketch_of(text).value(), line);
}

struct Shop {
    TempFolder home;
    Drafts drafts{home.path()};
    fs::path my_levels = home.path() / "levels/my-levels";
};

} // namespace

TEST_CASE("An edit changes its own key, and keeps every comment, other value and their order") {
    holds_always([] {
        const std::string before = any_document();
        const std::string key = any_of(keys);
        const bool is_block = any_int(0, 1) == 1;
        const Lines values = any_values(is_block ? 4 : 1);
        const std::string after = is_block ? with_block(before, key, values)
                                           : with_setting(before, key, join(values, ""));
        RC_ASSERT(landmarks(after, key) == landmarks(before, key));
        for (const std::string& other : keys) {
            RC_ASSERT(lines_of(after, other) == (other == key ? values : lines_of(before, other)));
        }
    });
}

TEST_CASE("A value with a line break in it can't add a setting") {
    CHECK(value_of(with_setting(diagonal_level, "title", "A\nspot: yes"), "spot").empty());
}

TEST_CASE("Tidying leaves LF line ends and no spaces before them") {
    CHECK(tidied("# Hi \r\n\r\ntitle: A\t\r\n\n\n") == "# Hi\n\ntitle: A\n");
}

TEST_CASE("Marking a line lists it, and marking it from the other end takes it off") {
    const Line line{{0, 1}, Direction::down, 3};
    const std::string marked = toggled(diagonal_level, line).value();
    CHECK(lines_of(marked, "find") == Lines{"123", "818"});
    CHECK(toggled(marked, line.reversed()) == diagonal_level);
    CHECK_FALSE(toggled("grid:\n1 . 3\n4 5 6\nfind: 45", {{0, 0}, Direction::right, 3}));
}

TEST_CASE("Unmarking a target, or respelling them all, keeps what has errors in the list") {
    constexpr std::string_view text = "grid:\n1 2 3\n4 5 6\nfind:\n4x6 = A slip\n123, 7y\n14, 25\n";
    CHECK(lines_of(toggled(text, {{0, 0}, Direction::right, 3}).value(), "find") ==
          Lines{"4x6 = A slip", "7y", "14, 25"});

    const SearchPuzzle sketch = sketch_of(text).value();
    Board board = sketch.board;
    board[{1, 2}] = 26;
    CHECK(lines_of(with_board(text, sketch, board), "find") ==
          Lines{"4x6 = A slip", "1 2 3", "7y", "1 4", "2 5"});
}

TEST_CASE("A board is sketched despite a wrong setting or an absent target") {
    const auto sketch = sketch_of("medals: soon\ngrid:\n1 2\n3 4\nfind: 99");
    REQUIRE(sketch);
    CHECK(sketch->board.size() == Size{2, 2});
    CHECK_FALSE(sketch_of("grid:\n1 2\n3\n"));
}

TEST_CASE("Editing a generated board writes out all that its seed gave") {
    constexpr std::string_view seeded = "# Mine\ngame: word-search\nseed: 1\ndifficulty: easy\n";
    const SearchPuzzle sketch = sketch_of(seeded).value();
    const std::string written = with_board(seeded, sketch, sketch.board);
    CHECK(written.starts_with("# Mine\n"));
    CHECK(value_of(written, "seed").empty());
    CHECK(content_id(level_of(written)) == content_id(level_of(seeded)));
}

TEST_CASE("The first many-digit cell respells the targets") {
    const SearchPuzzle sketch = sketch_of(diagonal_level).value();
    Board board = sketch.board;
    board[{0, 0}] = 26;
    const std::string text = with_board(diagonal_level, sketch, board);
    CHECK(lines_of(text, "find") == Lines{"1 2 3"});
    CHECK(problems_of(text).empty());
}

TEST_CASE("Reshaping keeps the cells that stay, and fills the new ones") {
    const SearchPuzzle sketch = sketch_of(diagonal_level).value();
    Mask mask({7, 4}, true);
    mask[{0, 0}] = false;
    const Board board = reshaped(sketch, mask);
    CHECK(mask_of(board) == mask);
    CHECK(problems_of(with_board(diagonal_level, sketch, board)).empty());
}

TEST_CASE("Generating again keeps the list, its clues and comments, and fills the shape") {
    Mask mask = mask_of(Shape::diamond, {9, 9});
    mask[{4, 4}] = GENERATE(true, false);
    const std::string list = "find:\n# Squares\n144 = 12 × 12\n0625\n";
    const std::string text = regenerated(list, mask, Difficulty::hard, "1").value();
    CHECK_THAT(text, mentions(list));
    CHECK(mask_of(puzzle_of<SearchPuzzle>(text).board) == mask);
    CHECK(problems_of(text).empty());
}

TEST_CASE("Generating enlarges a board that is too small, but never a painted shape") {
    Mask mask({3, 3}, true);
    CHECK(problems_of(regenerated("find: 1234567", mask, Difficulty::easy, "1").value()).empty());
    mask[{0, 0}] = false;
    const auto text = regenerated("find: 1234567", mask, Difficulty::easy, "1");
    REQUIRE_FALSE(text);
    CHECK_THAT(text.error(), mentions("1234567"));
}

TEST_CASE_METHOD(Shop, "A shipped or foreign file is saved as a copy in My Levels") {
    const TempFolder elsewhere;
    const std::string text(diagonal_level);
    const std::string csv = "1,2,3\n4,5,6\n7,8,9\n\nFind:\n159\n";
    for (const fs::path original :
         {elsewhere.write("levels/shipped.txt", text), home.write("levels/../beside.txt", text),
          home.write("levels/mine/sheet.txt", csv)}) {
        const std::string before = read_bytes(original);
        Work work = drafts.open(original).value();
        work.text += "# Changed\n";
        REQUIRE(drafts.save(work));
        CHECK(read_bytes(original) == before);
        CHECK(work.file.parent_path() == my_levels);
        CHECK(problems_of(read_bytes(work.file)).empty());
    }
    CHECK(files_in(my_levels) == std::vector{my_levels / "diagonal-2.txt",
                                             my_levels / "diagonal.txt", my_levels / "pack.txt",
                                             my_levels / "sheet.txt"});
}

TEST_CASE_METHOD(Shop, "Any title gives a new, listed file inside My Levels") {
    const std::string title =
        GENERATE(as<std::string>{}, "../../up", "/tmp/x", "..", ".hidden", "", "Pack", "a\\b:c*?",
                 "-rf $(x)", "%s{}", "\x1b[2J", "\xff\xfe", "数字", std::string(5000, 'x'));
    INFO(title);
    Work work{fmt::format("title: {}\nfind: 123\n", title)};
    REQUIRE(drafts.keep_unsaved(work));
    CHECK(work.rescue.parent_path() == home.path() / "unsaved");
    REQUIRE(drafts.save(work));
    CHECK(work.file.parent_path() == my_levels);
    CHECK(work.file.filename().string().find_first_of(".-") > 0);
    CHECK(work.file.filename().string().find_first_of("\\:*?$% \x1b\xff") == std::string::npos);
    CHECK(files_in(my_levels).size() == 2);
    CHECK_THAT(read_bytes(my_levels / "pack.txt"), mentions("My Levels"));
}

TEST_CASE_METHOD(Shop, "Unsaved work is offered again, for its own file, until it is saved") {
    const fs::path file = home.write("levels/mine/1.txt", diagonal_level);
    Work work = drafts.open(file).value();
    work.text += "# Half a thought";
    REQUIRE(drafts.keep_unsaved(work));

    auto found = drafts.unsaved();
    REQUIRE(found.size() == 1);
    CHECK(found.front().text == work.text);
    REQUIRE(drafts.save(found.front()));
    CHECK(read_bytes(file) == work.text + "\n");
    CHECK(drafts.unsaved().empty());
}

TEST_CASE_METHOD(Shop, "Unsaved work can't name a file outside the player's levels") {
    home.write("unsaved/1.txt", "# Unsaved work on: ../notes.txt\nfind: 123\n");
    REQUIRE(drafts.unsaved().size() == 1);
    CHECK(drafts.unsaved().front().file.empty());
}

TEST_CASE_METHOD(Shop, "A save that fails says so, and keeps the unsaved work") {
    home.write("levels", "A file where the folder should be");
    Work work{std::string(diagonal_level)};
    REQUIRE(drafts.keep_unsaved(work));
    CHECK_FALSE(drafts.save(work));
    CHECK(drafts.unsaved().size() == 1);
}

TEST_CASE("A watch reports each new, changed or removed file once") {
    const TempFolder folder;
    FileWatch watch({folder.path()});
    CHECK_FALSE(watch.changed());
    for (const char* text : {"one", "longer"}) {
        folder.write("pack/1.txt", text);
        CHECK(watch.changed());
        CHECK_FALSE(watch.changed());
    }
    fs::remove(folder.path() / "pack/1.txt");
    CHECK(watch.changed());
}

} // namespace wonderland::test

#include "engine/share/levels.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/own_page.hpp"

using namespace wonderland;
using namespace wonderland::test;

namespace {

constexpr std::string_view pond = "grid:\n1234\n5678\nfind: 123, 678\n";

SharedLevels levels_in(const CommandResult& result) {
    INFO(result.err);
    REQUIRE(result.status == 0);
    return read_shared_levels(read_link(result.out).value().text).value();
}

void check_refused(const CommandResult& result, const std::string& reason) {
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, mentions(reason));
}

} // namespace

TEST_CASE("share prints a level's fragment, after the base if there is one") {
    const TempFolder folder;
    const std::string file = folder.write("01-duck-pond.txt", pond);
    const auto bare = run_command({"share", file});
    CHECK(bare.out.starts_with("#ww1-levels-"));
    CHECK(bare.err.empty());
    CHECK(levels_in(bare).title == "Duck pond");
    const std::string whole = "https://example.org/" + bare.out;
    CHECK(run_command({"share", file, "--base", "https://example.org/"}).out == whole);
    CHECK(run_command({"share", whole}).out == bare.out);
}

TEST_CASE("share keeps a folder's title and order, and makes a puzzle of a list") {
    const TempFolder folder;
    const std::string info = folder.write("pack.txt", "title: Year 4\n");
    const std::string last = folder.write("10-last.txt", pond);
    folder.write("2-birds.txt", "\xEF\xBB\xBFowl\r\nheron\r\nswallow\r\n");
    const SharedLevels pack = levels_in(run_command({"share", folder.path().string()}));
    CHECK(pack.title == "Year 4");
    CHECK(map_to_vector(pack.levels, &Level::title) == std::vector<std::string>{"Birds", "Last"});
    CHECK(levels_in(run_command({"share", last, info})).title == "Year 4");
    check_refused(run_command({"share", info}), "0 levels");
}

TEST_CASE("A shipped pack's link fits a QR code") {
    const auto result =
        run_command({"share", source_path("levels/numbers-search/1-front-gate").string()});
    CHECK(levels_in(result).levels.size() > 3);
    CHECK(result.out.size() < 2900);
}

TEST_CASE("share refuses what check refuses, in the same words") {
    const TempFolder folder;
    folder.write("1.txt", pond);
    const std::string broken = folder.write("2.txt", "grid:\n1234\n5678\nfind: 346\n");
    check_refused(run_command({"share", folder.path().string()}),
                  run_command({"check", broken}).err);
    check_refused(run_command({"share", broken + ".absent"}), "2.txt.absent");
    const std::string wide = "grid:\n" + std::string(100, '1') + "23\nfind: 123\n";
    check_refused(run_command({"share", folder.write("wide.txt", wide)}), "too large");
}

TEST_CASE("share takes one replay, once it is verified") {
    const TempFolder folder;
    const std::string file = source_path("tests/fixtures/replays/v1/set-pack.replay").string();
    const std::string text = read_bytes(file);
    const auto shared = read_link(run_command({"share", file}).out).value();
    CHECK(shared.kind == Shared::Kind::replay);
    CHECK(run_command({"verify", folder.write("sent.replay", shared.text)}).out ==
          run_command({"verify", file}).out);
    check_refused(run_command({"share", folder.write("cut.replay", text.substr(0, 300))}), "error");
    check_refused(run_command({"share", file, folder.write("a.txt", pond)}), "a link of its own");
}

TEST_CASE("share takes the code of a board, a Night or a run") {
    const std::string code =
        GENERATE(board_code({BoardKind::parse("zero-hunt.easy").value(), "k3"}),
                 board_code({BoardKind::parse("night.easy").value(), "k3"}),
                 share_code(deal(daily_category(parse_day("2026-03-09").value()))));
    CHECK(read_link(run_command({"share", code}).out) == Shared{Shared::Kind::board, code});
    check_refused(run_command({"share", code + "0"}), "typo");
}

TEST_CASE("A page is the game with a fragment in its slot, and none of the author's text") {
    const OwnPage resources;
    const std::string level = resources.write(
        "a.txt", "title: </script><script>alert(\"$&\")</script>\n" + std::string(pond));
    const std::string page = (resources.path() / "out.html").string();
    std::string fragment = run_command({"share", level}).out;
    fragment.pop_back();

    const auto written = run_command({"share", level, "-o", page, "--base", "https://x.org/\"<"});
    CHECK(written.out == "https://x.org/\"<" + fragment + "\n");
    CHECK(read_bytes(page) == OwnPage::with_link(fragment));
    CHECK(levels_in(run_command({"share", page})).title ==
          "</script><script>alert(\"$&\")</script>");
    check_refused(run_command({"share", level, "-o", level}), ".html");

    std::filesystem::remove(resources.path() / "wonderland.html");
    check_refused(run_command({"share", level, "-o", page}), "scripts/web --build");
    CHECK(read_bytes(page) == OwnPage::with_link(fragment));
}

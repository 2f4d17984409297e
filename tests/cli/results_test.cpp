#include "engine/base/text.hpp"
#include "engine/marks/mark_book.hpp"
#include "files/marks/marks_pdf.hpp"
#include "support/command.hpp"
#include "support/marked_class.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct Inbox : TempFolder {
    std::string ada = write("in/ada.result", result_text({.pace = 1s, .fumble = slips(2)}));
    std::string folder = (path() / "in").string();

    [[nodiscard]] std::string beside(const std::string& name) const {
        return (path() / name).string();
    }
};

TEST_CASE_METHOD(Inbox, "results marks files, folders, threads and standard input together") {
    write("in/late/attachment.bin", result_text({.name = "Bo", .gives_up_at = 0}));
    write("in/photo.png", "\x89PNG");
    write("in/broken.result", "wonderland");
    const auto thread =
        write("thread.txt", "Cy: " + result_link({.name = "Cy", .pace = 2s}) + " thanks\n");
    const auto marked =
        run_command({"results", folder, ada, thread, "-", "--csv"}, result_link({.name = "Di"}));
    CHECK(marked.status == 0);
    CHECK(marked.err == "wonderland: warning: refused broken.result: it doesn't begin as a result "
                        "does, and has no link to one\n");
    const auto rows = split(marked.out, "\r\n");
    REQUIRE(rows.size() == 5);
    CHECK_THAT(std::string(rows[0]),
               mentions("player,namesake,attempt,rank,levels "
                        "done,note,status,seconds,misses,hints,level 1 status,"));
    CHECK_THAT(std::string(rows[0]), mentions(",\"level 1: 8 × 7: misses\","));
    CHECK(rows[1].starts_with("Ada,,1,2,2,,done,7,2,0,done,5,2,0,done,2,0,0,done,3,2,0,"));
    CHECK(rows[2].starts_with(
        "Bo,,1,4,0,,given up,0.7,0,0,given up,0.7,0,0,not reached,,,,done,0.7,0,0,given up,"));
    CHECK(rows[3].starts_with("Cy,"));
    CHECK(rows[4].starts_with("Di,,1,1,"));
}

TEST_CASE_METHOD(Inbox, "results writes a table for people, and JSON") {
    write("in/bo.result", result_text({.name = "Bo"}));
    const std::string text =
        run_command({"results", folder, "--rank", beside("absent.result")}).out;
    CHECK_THAT(text, mentions("Player  Rank  Done    Total      1. Sevens  2. Nines\n"
                              "Bo      1     2 of 2  0:03.5     0:02.1     0:01.4\n"
                              "Ada     2     2 of 2  0:07.0 x2  0:05.0 x2  0:02.0\n"));
    CHECK_THAT(text, mentions("absent.result"));

    const std::string json = run_command({"results", folder, "--json"}).out;
    Diagnostics diagnostics;
    const JsonNode root = parse_json(json, json, diagnostics).value();
    const JsonNode& question =
        root["results"].children.at(0)["levels"].children.at(0)["questions"].children.at(0);
    CHECK(question["ms"].value.text == "3000");
    CHECK(question["misses"].value.text == "2");
    CHECK(root["hardest"].children.at(0)["question"].value.text == "7 × 8");
}

TEST_CASE_METHOD(Inbox, "a name is neither a formula nor a terminal's command") {
    write("in/a.result", result_text({.name = "=1+1,\"x\"", .entry = "a"}));
    write("in/b\x1b[2J.result", "x");
    write("in/c.result", result_text({.name = "\x1b[31m\u202ERed", .entry = "c", .pace = 2s}));
    CHECK_THAT(run_command({"results", folder, "--csv"}).out, mentions("\n\"'=1+1,\"\"x\"\"\","));
    for (const char* form : {"--rank", "--csv", "--json"}) {
        const auto [status, out, err] = run_command({"results", folder, form});
        CHECK_THAT(out, mentions("Red"));
        CHECK_THAT(out + err, !mentions("\x1b") && !mentions("\u202E"));
    }
}

TEST_CASE_METHOD(Inbox, "results writes a PDF and a practice sheet, and loses no file to them") {
    CHECK(run_command({"results", ada, "-o", beside("t.pdf"), "--practice", beside("p.pdf")})
              .status == 0);
    CHECK(read_bytes(beside("t.pdf")).starts_with("%PDF"));
    CHECK(read_bytes(beside("p.pdf")).starts_with("%PDF"));
    CHECK(run_command({"results", ada, "-o", beside("t.csv")}).status == 0);
    CHECK(read_bytes(beside("t.csv")) == run_command({"results", ada, "--csv"}).out);

    const std::string before = read_bytes(ada);
    CHECK(run_command({"results", folder, "-o", ada}).status == 1);
    CHECK(run_command({"results", folder, "--practice", ada}).status == 1);
    CHECK(read_bytes(ada) == before);
    CHECK(run_command({"results", ada, "--csv", "-o", beside("t.pdf")}).status == 2);
    const auto none = run_command({"results", "-"}, "Sorry, I forgot");
    CHECK(none.status == 1);
    CHECK_THAT(none.err, mentions("no result to mark"));
}

TEST_CASE("a long table stays on its pages, with its headings on each and nobody left out") {
    const Challenge challenge = sums_challenge(14);
    MarkBook book;
    constexpr int pupils = 45;
    for (int index = 0; index < pupils; ++index) {
        Pupil pupil = pupil_of_class(index, 14);
        pupil.name = index == 0   ? "ليلى عبد الرحمن"
                     : index == 1 ? std::string(40, 'W')
                                  : fmt::format("Pupil {}", index);
        book.add({"file", mark_result(play_challenge(challenge, pupil))});
    }
    book.add({"other", std::string(2000, 'x')});
    const auto measurer = print::make_text_measurer();
    std::map<std::string, int> written;
    int outside = 0;
    for (const print::Page& page : marks_pages(book.table())) {
        const int headings = written["Player"] + written["Question"] + written["Source"];
        for (const print::Operation& operation : page.operations) {
            if (const auto* write = std::get_if<print::Write>(&operation)) {
                const print::TextSize size = measurer->measure(write->text());
                outside += write->x + size.width > page.area.width - 20 ||
                                   write->y + size.height > page.area.height - 20
                               ? 1
                               : 0;
                ++written[write->words];
            }
        }
        CHECK(written["Player"] + written["Question"] + written["Source"] > headings);
    }
    CHECK(outside == 0);
    CHECK(written["Pupil 2"] > 14);
    CHECK(written["Pupil 44"] == written["Pupil 2"]);
    CHECK(written["ليلى عبد الرحمن"] == written["Pupil 2"]);
}

} // namespace
} // namespace wonderland::test

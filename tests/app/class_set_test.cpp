#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "platform/clipboard.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

/// The first button of a finished set would launch a viewer, so these never press it.
struct Teacher : Park {
    [[nodiscard]] std::string text_of(const std::string& pdf) const {
        const auto output = home().path() / "output";
        const auto command =
            fmt::format("pdftotext -layout '{}' '{}'", (home().path() / "prints" / pdf).string(),
                        output.string());
        REQUIRE(std::system(command.c_str()) == 0);
        return read_bytes(output);
    }

    /// How much of the window is white paper.
    int paper_on_show() { return screenshot().count(Color::hex(0xffffff)); }
};

TEST_CASE_METHOD(Teacher, "From launch, two clicks make 30 sheets and their keys, with no ticket") {
    open();
    click_on("Teachers: print a class set");
    REQUIRE(scene() == "Class set");
    CHECK(to_float(paper_on_show()) > size.x * size.y / 5);
    click_on("Make 30 sheets");
    CHECK(shows("30 sheets to print"));
    const std::string sheets = text_of("times-tables-6-to-9.pdf");
    CHECK(std::ranges::count(sheets, '\f') == 30);
    CHECK_THAT(sheets, mentions("Sheet 30") && !mentions("Key"));
    CHECK_THAT(text_of("keys-to-times-tables-6-to-9.pdf"), mentions("Key 30"));
    CHECK(accounts().all().empty());
    press("Escape");
    CHECK(scene() == "Ticket booth");
}

TEST_CASE_METHOD(Teacher, "A class set can be in another language") {
    open();
    go(go::ClassSet{});
    draw();
    press("shift+Tab", 2);
    press("Right");
    click_on("Make 30 sheets");
    CHECK_THAT(text_of("einmaleins.pdf"), mentions("Blatt 30"));
}

TEST_CASE_METHOD(Teacher, "A pasted list and a dropped register make a sheet for each pupil") {
    enter();
    go(go::WorkshopMenu{});
    click_on("Print a class set");
    click_on("My list");
    CHECK(shows("Type or paste your words"));
    copy_to_clipboard("title: Pets\nCAT\nDOG\nRABBIT\n");
    click_on("Paste");
    click_on("Lower case");
    drop(home().write("4b.csv", "Surname,Forename\nLovelace,Ada\nTuring,Alan\n"));
    REQUIRE(scene() == "Class set");
    CHECK(shows("2 names: Ada Lovelace, Alan Turing"));
    click_on("Make 2 sheets");
    CHECK_THAT(text_of("pets.pdf"), mentions("Alan Turing") && mentions("rabbit"));
    CHECK_THAT(text_of("keys-to-pets.pdf"), mentions("Ada Lovelace"));
}

TEST_CASE_METHOD(Teacher,
                 "The class set's preview is made once for each change, and tells of errors") {
    open();
    go(go::ClassSet{});
    draw();
    const int jobs = jobs_done();
    const int paper = paper_on_show();
    draw();
    CHECK(jobs_done() == jobs);

    press("Tab", 3);
    press("Right");
    CHECK(shows("Times tables to 12"));
    CHECK(paper_on_show() != paper);
    CHECK(jobs_done() == jobs + 1);

    press("Tab");
    type(" nonsense");
    CHECK(paper_on_show() < paper / 10);
    click_on("Make 30 sheets");
    CHECK(files_in(home().path() / "prints").empty());
}

TEST_CASE_METHOD(Teacher, "A level's Print dialog exports pictures, and leads to a class set") {
    enter();
    const go::Print job{"Pets", {level_of("title: Pets\nfind:\ncat\ndog\n")}};
    go(job);
    click_on("SVG");
    click_on("Make the SVG");
    CHECK(shows("You have 2 pictures."));
    CHECK_THAT(read_bytes(home().path() / "prints/answer-to-pets.svg"), mentions("<svg"));
    press("Escape");

    go(job);
    click_on("A different sheet for each pupil");
    click_on("Make 30 sheets");
    CHECK_THAT(text_of("pets.pdf"), mentions("Sheet 30") && mentions("DOG"));
}

} // namespace
} // namespace wonderland::test

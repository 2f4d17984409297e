#include "engine/challenge/challenge.hpp"
#include "engine/share/link.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/own_page.hpp"
#include "support/temp_folder.hpp"

#include <cstdlib>

namespace wonderland::test {
namespace {

const std::string school_site = "https://school.example/wonderland/";

struct Refusal {
    std::vector<std::string> arguments;
    std::string reason;
};

struct Setter {
    [[nodiscard]] std::string path(const std::string& name) const {
        return (folder.path() / name).string();
    }

    static CommandResult set(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"share", "--challenge"});
        return run_command(std::move(arguments));
    }

    static Challenge challenge_in(const std::string& printed) {
        const Shared shared = read_link(find_links(printed).at(0)).value();
        REQUIRE(shared.kind == Shared::Kind::challenge);
        Diagnostics diagnostics;
        return read_challenge(shared.text, diagnostics).value();
    }

    [[nodiscard]] std::string output_of(const std::string& command) const {
        REQUIRE(std::system(
                    fmt::format("cd '{}' && {} >output 2>errors", path(""), command).c_str()) == 0);
        return read_bytes(path("output"));
    }

    TempFolder folder;
};

TEST_CASE_METHOD(Setter, "A topic of sums is set as a challenge on the terms that are given") {
    const Challenge usual = challenge_in(set({"--sums", "times 6..9"}).out);
    CHECK(usual.title == "Times tables 6 to 9");
    CHECK(usual.terms() == "3 levels. Timed. No hints.");
    CHECK_FALSE(usual.has_twins);
    CHECK(challenge_in(set({"--sums", "times 6..9"}).out).id() != usual.id());

    const std::vector<std::string> all{"--sums",  "add 1..20", "--count",   "2",
                                       "--title", "4B <b>",    "--untimed", "--hints",
                                       "--twins", "--seed",    "7"};
    const CommandResult given = set(all);
    const Challenge own = challenge_in(given.out);
    CHECK(own.title == "4B <b>");
    CHECK(own.terms() == "2 levels. No clock. Hints allowed.");
    CHECK(own.has_twins);
    CHECK(set(all).out == given.out);
}

TEST_CASE_METHOD(Setter, "A pack's challenge has its title, and its generated levels as recipes") {
    folder.write("pets/pack.txt", "title: Pets\n");
    folder.write("pets/1-small-ones.txt", "game: word-search\nseed: 3\nfind: cat, dog, rabbit\n");
    REQUIRE(set({path("pets"), "-o", path("pets.challenge")}).status == 0);
    const std::string text = read_bytes(path("pets.challenge"));
    CHECK_THAT(text, mentions("title Pets") && mentions("Small ones") && !mentions("grid"));

    CHECK(write_challenge(challenge_in(run_command({"share", path("pets.challenge")}).out)) ==
          text);
    CHECK_THAT(set({path("pets.challenge"), "--hints"}).err, mentions("give it alone"));
    folder.write("pets.challenge", text.substr(0, text.size() / 2));
    CHECK_THAT(set({path("pets.challenge")}).err, mentions("cut off"));
}

TEST_CASE_METHOD(Setter, "A challenge's page plays its link") {
    const OwnPage page;
    const CommandResult made =
        set({"--sums", "times 7", "--base", school_site, "-o", path("7.html")});
    CHECK(read_bytes(path("7.html")) == OwnPage::with_link(find_links(made.out).at(0)));
}

TEST_CASE_METHOD(Setter, "The code on a printed card scans as the challenge's link") {
    const auto levels =
        GENERATE(std::vector<std::string>{"--sums", "times 6..9"},
                 std::vector{source_path("levels/numbers-search/1-front-gate").string()});
    std::vector<std::string> arguments{"--title",   "4B <b>& Zoë", "--base",
                                       school_site, "--card",      path("card.pdf")};
    arguments.insert(arguments.end(), levels.begin(), levels.end());
    const CommandResult made = set(arguments);
    REQUIRE(made.out.starts_with(school_site));
    CHECK(output_of("pdftoppm -r 150 -gray -singlefile card.pdf card && zbarimg -q --raw --nodbus "
                    "-Sdisable -Sqrcode.enable card.pgm") == made.out);
    CHECK_THAT(output_of("pdftotext card.pdf -"), mentions("4B <b>& Zoë") &&
                                                      mentions("Timed. No hints.") &&
                                                      mentions("Type your name"));
}

TEST_CASE_METHOD(Setter, "A challenge that can't be made says why, and writes nothing") {
    const std::string rush = source_path("levels/rush/1-rush-hour").string();
    const auto [arguments, reason] = GENERATE_REF(values<Refusal>({
        {{}, "--sums"},
        {{"--sums", "tims 6"}, "tims"},
        {{"--sums", "times 6", "--count", "51"}, "--count"},
        {{"--sums", "times 6", "--title", " "}, "needs a title"},
        {{"--sums", "times 6", "--card", "card.pdf"}, "--base URL"},
        {{"--sums", "times 6", "--card", "card.txt", "--base", school_site}, ".pdf"},
        {{"--sums", "times 6", "--card", "card.pdf", "--base",
          school_site + std::string(3000, 'x')},
         "set fewer levels"},
        {{rush, "--untimed"}, "needs its clock"},
    }));
    std::vector<std::string> all{"-o", path("out.challenge")};
    for (const std::string& argument : arguments) {
        all.push_back(argument.starts_with("card.") ? path(argument) : argument);
    }
    const CommandResult refused = set(all);
    CHECK(refused.status != 0);
    CHECK_THAT(refused.err, mentions(reason));
    CHECK(refused.out.empty());
    CHECK(files_in(folder.path()).empty());
}

} // namespace
} // namespace wonderland::test

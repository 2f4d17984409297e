#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/export/csv_text.hpp"
#include "files/file_name.hpp"
#include "files/level_file.hpp"
#include "files/run_files.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/sprinter.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

using namespace wonderland;
using namespace wonderland::test;

namespace {

/// A user's text, and how it must come out: as it is, or with a stand-in for each control.
struct Sample {
    std::string typed;
    std::string shown = typed;
    std::string in_xml = shown;
};

const std::array<Sample, 8> samples{{
    {"5%s %n {0}"},
    {"a##b###c"},
    {R"(Say "it's" (a\b)"},
    {"<b>R&D</b>", "<b>R&D</b>", "&lt;b&gt;R&amp;D&lt;/b&gt;"},
    {"../../up"},
    {"=1+1;=A1"},
    {"a\x1b[2J\x07z", "a\uFFFD[2J\uFFFDz"},
    {"a\u009B2J" + to_utf8(U'\u202E') + "z", "a\uFFFD2J\uFFFDz"},
}};

bool is_plain(std::string_view output) {
    return std::ranges::all_of(split_lines(output),
                               [](auto line) { return printable(line) == line; });
}

/// A pack with one level, which has the text wherever a text can go, and so does its file's name.
class Planted : public Park {
public:
    explicit Planted(Sample planted) : sample_(std::move(planted)) {
        std::string name = sample_.typed;
        std::erase(name, '/');
        home().write("levels/pack/pack.txt",
                     fmt::format("title: P {0}\nabout: A {0}", sample_.typed));
        file_ = home().write(
            "levels/pack/a" + name + ".txt",
            fmt::format("title: {0}\ntip: T {0}\ngrid:\n123\n456\n789\nfind:\n123 = {0}\n456\n",
                        sample_.typed));
        broken_ = home().write("broken/a" + name + ".txt",
                               fmt::format("grid:\n123\n456\nfind:\n{}\n", sample_.typed));
    }

    /// Both streams of a command, neither of which may be able to steer a terminal.
    static std::string output_of(const std::vector<std::string>& arguments) {
        const CommandResult result = run_command(arguments);
        std::string output = result.out + result.err;
        INFO(arguments.front() << ": " << printable(output));
        CHECK(is_plain(output));
        return output;
    }

    void check_screen() {
        enter();
        go(go::Edit{file_});
        CHECK(shows(sample_.shown));
        go(go::Print{sample_.shown, {*list_level(file_).level}});
        CHECK(draw());
        go(go::Play{list_level(broken_)});
        check_words();
        go(go::Play{list_level(file_), PlayMode::trial});
        CHECK(scene() == sample_.shown);
        CHECK(shows("T " + sample_.shown));
        check_words();
    }

    void check_terminal() const {
        CHECK_THAT(output_of({"solve", file_}), mentions(sample_.shown + "\n"));
        CHECK_THAT(output_of({"check", home().path() / "levels"}), mentions("0 errors"));
        CHECK_THAT(output_of({"check", broken_}), mentions("| " + sample_.shown + "\n"));
        CHECK_THAT(output_of({"verify", broken_}), mentions("not a replay"));
        CHECK_THAT(output_of({"solve", "absent/" + sample_.typed}), mentions(sample_.shown));
        CHECK_THAT(output_of({"--" + sample_.typed}), mentions(sample_.shown));
        CHECK_THAT(output_of({"generate", "fifteen", "--seed", sample_.typed, "--set",
                              "title=" + sample_.typed}),
                   mentions("title: " + sample_.shown + "\n"));
        const nlohmann::json matrix =
            nlohmann::json::array({nlohmann::json::array({sample_.typed})});
        CHECK(nlohmann::json::parse(output_of({"rule", "swap_around", matrix.dump()})) == matrix);

        Sprinter runner(deal(small_pack(sample_.typed).with(Boards::random), sample_.typed));
        const std::string replay =
            write_replay(replay_of(runner.finish().run, sample_.typed).value());
        CHECK_THAT(output_of({"verify", home().write("run.replay", replay)}),
                   mentions("player     " + sample_.shown + "\n"));
    }

    void check_exports() const {
        for (const std::string form : {"level", "csv", "json", "ipuz"}) {
            INFO(form);
            output_of({"convert", file_, "--to", form});
            const std::string text = run_command({"convert", file_, "--to", form}).out;
            const LevelFile back = load_level(home().write("export", text), Strictness::playable);
            REQUIRE(back.level);
            CHECK(back.level->title == sample_.shown);
            CHECK(back.level->tip == "T " + sample_.shown);
            CHECK_THAT(write_level(*back.level), mentions("123 = " + sample_.shown + "\n"));
        }
        const std::string splits =
            write_lss({"id", sample_.typed, {sample_.typed}, {}}, Ranking::clean);
        CHECK_THAT(splits, mentions("<CategoryName>" + sample_.in_xml + "</CategoryName>"));
        CHECK_THAT(splits, mentions("<Name>" + sample_.in_xml + "</Name>"));

        // A spreadsheet runs a cell that starts with =, and a quote before it says not to.
        const std::string field = csv_field(sample_.shown);
        CHECK(field.starts_with("\"'=") == sample_.shown.starts_with('='));
        CHECK(std::ranges::all_of(file_stem_for(sample_.typed), [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '-';
        }));
    }

    void check_pdf() const {
        const std::string pdf = home().path() / "book.pdf";
        CHECK_THAT(
            output_of({"print", file_, "--no-answers", "--title", "B " + sample_.typed, "-o", pdf}),
            mentions("Wrote"));
        const std::string read =
            fmt::format("(pdfinfo '{0}' && pdftotext -f 2 '{0}' -) >'{0}.txt'", pdf);
        REQUIRE(std::system(read.c_str()) == 0);
        const std::string text = read_bytes(pdf + ".txt");
        CHECK_THAT(text, mentions("B " + sample_.shown + "\n"));
        CHECK_THAT(text, mentions("\n" + sample_.shown + "\n"));
    }

private:
    void check_words() {
        for (const Words& words : skim()) {
            CHECK(is_plain(words.text));
        }
    }

    Sample sample_;
    std::string file_;
    std::string broken_;
};

} // namespace

TEST_CASE("A user's text stays plain text wherever it goes") {
    const Sample sample = GENERATE(from_range(samples));
    INFO(sample.shown);
    Planted park(sample);
    park.check_screen();
    park.check_terminal();
    park.check_exports();
    park.check_pdf();
}

TEST_CASE("A splits file leaves out the characters that XML can't hold") {
    CHECK_THAT(write_lss({"id", "a\uFFFF", {}, {}}, Ranking::clean), mentions(">a\uFFFD<"));
}

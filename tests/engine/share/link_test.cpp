#include "engine/base/random.hpp"
#include "engine/share/deflate.hpp"
#include "engine/share/letters.hpp"
#include "engine/share/levels.hpp"
#include "engine/share/limits.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"
#include "support/sprinter.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;

namespace {

using Kind = Shared::Kind;

std::string noise(Random& random, int length) {
    std::string bytes;
    while (count_of(bytes) < length) {
        bytes += static_cast<char>(random.below(256));
    }
    return bytes;
}

Shared sample() {
    return share_levels({"Small", small_pack().levels()});
}

std::string sample_link() {
    return write_link(sample(), "https://example.org/park/").value();
}

std::string complaint_about(std::string_view text) {
    const auto read = read_link(text);
    return read ? "(it was read)" : read.error();
}

std::string wrapped(std::string text, std::size_t width, const std::string& line_break) {
    for (std::size_t at = width; at < text.size(); at += width + line_break.size()) {
        text.insert(at, line_break);
    }
    return text;
}

std::string escaped(std::string_view text) {
    std::string all;
    for (const char c : text) {
        all += is_link_letter(c) ? std::string(1, c) : fmt::format("%{:02X}", int{c});
    }
    return all;
}

/// With a true check, whatever the bytes are.
std::string link_of_bytes(const std::string& packed) {
    const std::string letters = to_letters(check_bytes("levels" + packed) + packed);
    return fmt::format("#ww1-levels-{}-{}", letters.size(), letters);
}

} // namespace

TEST_CASE("Any bytes become letters and digits, and come back") {
    Random random("letters");
    for (int length = 0; length < 100; ++length) {
        for (const std::string& bytes : {noise(random, length), std::string(length, '\xFF')}) {
            const std::string letters = to_letters(bytes);
            CHECK(std::ranges::all_of(letters, is_link_letter));
            CHECK(from_letters(letters) == bytes);
        }
    }
    CHECK_FALSE(from_letters("zzzzzzzzzzz"));
    CHECK_FALSE(from_letters("0"));
}

TEST_CASE("A link of each kind gives back its text") {
    const Shared shared{
        GENERATE(Kind::levels, Kind::board, Kind::replay, Kind::challenge, Kind::result),
        GENERATE(as<std::string>{}, "", "Zoë </script> \"<b>\" %23 漢字\r\n",
                 std::string(99'999, 'a'))};
    const std::string fragment = write_link(shared).value();
    CHECK(fragment.starts_with("#ww1-"));
    CHECK(read_link(fragment) == shared);
    CHECK(read_link(fragment.substr(1)) == shared);
    CHECK(write_link(shared, " https://x.org/a b/#old ") == "https://x.org/a%20b/" + fragment);
}

TEST_CASE("The stored links give their stored texts") {
    const std::vector<std::pair<std::string, Kind>> samples{{"level", Kind::levels},
                                                            {"pack", Kind::levels},
                                                            {"board", Kind::board},
                                                            {"night", Kind::board},
                                                            {"replay", Kind::replay}};
    for (const auto& [name, kind] : samples) {
        const auto stem = source_path("tests/fixtures/links/v1") / name;
        CHECK(read_link(read_bytes(stem.string() + ".link")) ==
              Shared{kind, read_bytes(stem.string() + ".txt")});
    }
}

TEST_CASE("A link survives what messages put around it") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({{"See ", "."},
                                                                           {"(", ")"},
                                                                           {"<", "> and more"},
                                                                           {"[play](", ")!"},
                                                                           {"“", "”"},
                                                                           {"_", "_"},
                                                                           {"#ww2 ", "\nThanks"},
                                                                           {"", "Sent"},
                                                                           {"href=\"", "\">"}}));
    CHECK(read_link(before + sample_link() + after) == sample());
}

TEST_CASE("A link survives being broken over lines at any width") {
    const std::string line_break =
        GENERATE(as<std::string>{}, "\n", "\r\n", " \r\n> > ", "\n>>", "=\r\n", "\u200B", "\n\t");
    for (std::size_t width = 1; width < 90; ++width) {
        CAPTURE(line_break, width);
        CHECK(read_link(wrapped(sample_link(), width, line_break) + "\n\nBye") == sample());
    }
}

TEST_CASE("A link survives the services that wrap it in their own") {
    const std::string once = "https://safe.example/?url=" + escaped(sample_link()) + "&data=05%7C";
    CHECK(read_link(once) == sample());
    CHECK(read_link("https://other.example/?q=" + escaped(once)) == sample());
    std::string starred = sample_link();
    std::ranges::replace(starred, '#', '*');
    CHECK(read_link("https://guard.example/v3/__" + starred + "__;Iw!!") == sample());
}

TEST_CASE("Every link of a thread is found, sound or not, and no hashtag") {
    const std::string other = write_link({Kind::result, "Ada"}).value();
    const auto found = find_links("On Monday, Ada wrote:\n> " + wrapped(sample_link(), 72, "\n> ") +
                                  "\n#ww2 #ww1-history #ww2-d-day\n" + sample_link().substr(0, 80) +
                                  "\nhttps://example.org/" + other + ".");
    REQUIRE(found.size() == 3);
    CHECK(read_link(found[0]) == sample());
    CHECK_THAT(complaint_about(found[1]), mentions("cut short"));
    CHECK(found[2] == other);
}

TEST_CASE("A link that is cut anywhere says so") {
    const std::string link = write_link(sample()).value();
    for (std::size_t length = std::string_view("#ww1-l").size(); length < link.size(); ++length) {
        CHECK_THAT(complaint_about(link.substr(0, length)), mentions("cut short"));
    }
}

TEST_CASE("A link with any letter changed says so") {
    const std::string link = write_link(sample()).value();
    for (std::size_t at = link.rfind('-') + 1; at < link.size(); ++at) {
        std::string changed = link;
        changed[at] = link[at] == 'a' ? 'b' : 'a';
        CHECK_THAT(complaint_about(changed), mentions("was changed"));
    }
    CHECK_THAT(complaint_about("#ww1-replay" + link.substr(link.find('-', 5))),
               mentions("was changed"));
    CHECK_THAT(complaint_about(link_of_bytes("no stream")), mentions("was changed"));
}

TEST_CASE("A link of a later version or kind asks for an update") {
    CHECK_THAT(complaint_about("#ww2-levels-3-abc"), mentions("newer version"));
    CHECK_THAT(complaint_about("#ww1-league-3-abc"), mentions("newer version"));
    CHECK_THAT(complaint_about("https://example.org/#top"), mentions("not a link"));
}

TEST_CASE("Too much for a link is neither written nor unpacked") {
    const std::string huge(limits::link_text_bytes + 1, 'a');
    Random random("large");
    CHECK_THAT(write_link({Kind::levels, huge}).error(), mentions("too large"));
    CHECK_THAT(write_link({Kind::levels, to_letters(noise(random, 400'000))}).error(),
               mentions("too large"));
    CHECK_THAT(complaint_about(link_of_bytes(deflated(huge))), mentions("too large"));
    CHECK_THAT(complaint_about("#ww1-levels-500001-abc"), mentions("too large"));
    CHECK(inflated(deflated(huge), 10).value().size() < 10'000);
    CHECK_THAT(complaint_about(link_of_bytes(deflated("\xFF"))), mentions("other than text"));
}

TEST_CASE("A pack keeps its title and its order, whatever the titles say") {
    std::vector<Level> levels = small_pack().levels();
    levels[1].title = "</script>\n# level\ngame: rush";
    const auto read = read_shared_levels(share_levels({"# level", levels}).text).value();
    CHECK(read.title == "# level");
    CHECK(map_to_vector(read.levels, content_id) == map_to_vector(levels, content_id));
    CHECK(read.levels[1].title.starts_with("</script>"));
    CHECK(read_shared_levels(share_levels({"", {levels[0]}}).text)->title == "One");
    CHECK(read_shared_levels(share_levels({"", levels}).text)->title == "Shared levels");
}

TEST_CASE("Levels that can't be played are refused by their number") {
    CHECK_THAT(read_shared_levels(sample().text + "\n# level\ngrid:\n12\n34\nfind: 99").error(),
               mentions("level 4 of this link can't be played"));
    CHECK_THAT(read_shared_levels("grid:\n" + std::string(100, '1') + "23\nfind: 123").error(),
               mentions("too large for the screen"));
    CHECK_FALSE(read_shared_levels(""));
    std::string many;
    for (int count = 0; count <= limits::link_levels; ++count) {
        many += "\n# level\n";
    }
    CHECK_THAT(read_shared_levels(many).error(), mentions("more than 1000 levels"));
}

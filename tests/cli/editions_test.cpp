#include "engine/base/text.hpp"
#include "engine/speedrun/share_code.hpp"
#include "store/runs.hpp"
#include "support/mentions.hpp"
#include "support/own_resources.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

using namespace wonderland;
using namespace wonderland::test;
namespace fs = std::filesystem;

namespace {

/// A line for each edition and kind of boards: its id and its name.
std::vector<std::string> ids_of(const std::vector<Category>& categories) {
    std::vector<std::string> lines;
    for (const Category& category : categories) {
        if (category.edition() > 0) {
            for (const Category& form : {category, category.with(Boards::random)}) {
                lines.push_back(form.id() + " " + form.name());
            }
        }
    }
    return lines;
}

void check_released_ids(const std::vector<Category>& categories) {
    const std::vector<std::string> present = ids_of(categories);
    const std::string pinned = read_bytes(source_path("tests/fixtures/editions/released.txt"));
    REQUIRE_FALSE(pinned.empty());
    for (const std::string_view line : split(pinned, "\n")) {
        CAPTURE(line);
        CHECK(std::ranges::count(present, line) == 1);
    }
}

Category named(const std::vector<Category>& categories, const std::string& name) {
    const auto found = std::ranges::find(categories, name, &Category::name);
    REQUIRE(found != categories.end());
    return *found;
}

fs::path first_level(const OwnResources& resources) {
    return files_in(resources.levels() / "numbers-search/1-front-gate").front();
}

} // namespace

TEST_CASE_METHOD(OwnResources, "every released edition has the id and the name that it had") {
    check_released_ids(categories());
    const auto listed = run_command({"editions"});
    CHECK(listed.err.empty());
    CHECK(listed.status == 0);
}

TEST_CASE_METHOD(OwnResources, "adding, renaming and moving levels changes no edition") {
    const auto before = ids_of(categories());
    fs::rename(first_level(*this), levels() / "numbers-search/3-big-top/99-moved.txt");
    add_level();
    write("levels/numbers-search/0-new/1.txt", "grid: 1234\nfind: 12");
    const auto after = categories();
    CHECK(ids_of(after) == before);
    CHECK(named(after, "Numbers Search: Newcomer, set boards").edition() == 0);
    CHECK(std::ranges::count(after, Category::Kind::pack, &Category::kind) ==
          std::ranges::count_if(after, [](const Category& category) {
              return category.kind() == Category::Kind::pack && category.edition() > 0;
          }) + 1);
}

TEST_CASE_METHOD(OwnResources, "a second edition stands beside the first, with its own records") {
    add_editions();
    const auto before = categories();
    add_level();
    add_editions();
    const auto after = categories();
    check_released_ids(after);
    CHECK(ids_of(after).size() == ids_of(before).size() + 6);
    CHECK(run_command({"editions", "--next"}).out.empty());

    const Category& newest = after.front();
    CHECK(newest.name() ==
          fmt::format("Grand Tour ({}), set boards", edition_name(before.front().edition() + 1)));
    CHECK(newest.levels().front().title == "Newcomer");
    CHECK_THAT(run_command({"editions"}).out, mentions(newest.tag()));

    const ScratchHome home;
    Database database = open_store(home.path(), cheap_hashes);
    const AccountId ada = Accounts(database).issue("Ada", WallTime{}).value().account.id;
    for (const Category& tour : {named(after, "Grand Tour, set boards"), newest}) {
        CHECK(read_share_code(share_code(deal(tour)), after)->category.name() == tour.name());
        save_run(database, ada, Sprinter(deal(tour)).finish().run, WallTime{});
    }
    const auto exported = [](const std::string& name) {
        return run_command({"splits", "export", name}).out;
    };
    CHECK_THAT(exported("Grand Tour, set boards"), mentions(">Grand Tour, set boards<"));
    CHECK_THAT(exported(newest.title()), mentions("Newcomer"));
    CHECK(exported(newest.tag()) == exported(newest.title()));
}

TEST_CASE_METHOD(OwnResources, "an edition whose level is edited or removed is reported, not run") {
    if (GENERATE(true, false)) {
        fs::remove(first_level(*this));
    } else {
        write(first_level(*this), "grid: 1234\nfind: 12");
    }
    const auto listed = run_command({"editions"});
    CHECK(listed.status == 1);
    CHECK_THAT(listed.err, mentions("level 1 of this edition"));
    CHECK_THAT(listed.err, mentions("pack 1 numbers-search/1-front-gate"));
    CHECK_THAT(listed.out, !mentions("Grand Tour, set boards"));
    CHECK_THAT(listed.out, mentions("Word Search: All levels, set boards"));
    CHECK(run_command({"editions", "--next"}).out.empty());
}

TEST_CASE_METHOD(OwnResources, "a mistake in the list of editions is reported with its line") {
    const auto report = [&](std::string_view list) {
        write("levels/editions.list", list);
        return run_command({"editions"}).err;
    };
    CHECK_THAT(report("# A note\n\ntour one\n"), mentions(":3:1: error: an edition starts with"));
    CHECK_THAT(report("  0123abcd\n"), mentions("an edition starts with"));
    CHECK_THAT(report("tour 2\n  0123abcd\n"), mentions("the 1st edition belongs here"));
    CHECK_THAT(report("tour 1\n"), mentions("has no levels"));
    CHECK_THAT(report("game 1 chess\n  0123abcd\n"), mentions("'chess'"));
    CHECK(categories().front().kind() == Category::Kind::pack);
}

TEST_CASE("editions are counted in English") {
    CHECK(edition_name(3) == "3rd edition");
    CHECK(edition_name(4) == "4th edition");
    CHECK(edition_name(12) == "12th edition");
    CHECK(edition_name(21) == "21st edition");
}

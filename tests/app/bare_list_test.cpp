#include "app/park.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {

TEST_CASE_METHOD(Park, "A dropped list is offered as a puzzle, which plays") {
    const TempFolder folder;
    enter();
    drop(folder.write("list.txt", "Orchard\n\nwalnut\nfig\nplum\n"));
    REQUIRE(scene() == "Make a puzzle of this list?");
    draw();
    press("Return");
    CHECK(scene() == "Orchard");
}

TEST_CASE_METHOD(Park, "A dropped list opens in the workshop, and its file is left alone") {
    const TempFolder folder;
    const auto path = folder.write("sums.txt", "12 x 12 = 145\n7 x 8 = 56\n");
    enter();
    drop(path);
    draw();
    press("Return");
    REQUIRE(scene() == "Make a puzzle of this list?"); // The wrong sum keeps it from being played.
    press("Down");
    press("Return");
    CHECK(scene().starts_with("Workshop"));
    CHECK(read_bytes(path) == "12 x 12 = 145\n7 x 8 = 56\n");
}

} // namespace wonderland::test

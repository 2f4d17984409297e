#include "engine/base/time.hpp"
#include "support/catch.hpp"

using namespace wonderland;
using namespace std::chrono_literals;

TEST_CASE("a time is written as minutes, seconds and milliseconds") {
    CHECK(format_time(0ms) == "0:00.000");
    CHECK(format_time(72'480ms) == "1:12.480");
    CHECK(format_time(61min) == "61:00.000");
    CHECK(format_short_time(20s) == "0:20");
    CHECK(format_seconds(750ms) == "0.75");
}

TEST_CASE("a time is read as minutes and seconds, or as plain seconds") {
    CHECK(parse_time("1:30") == 90s);
    CHECK(parse_time("0:20.5") == 20'500ms);
    CHECK(parse_time("0,75 s") == 750ms);
    for (const char* bad : {"", "1:60", "-3", "1.2345", "1:2:3", "soon"}) {
        CHECK_FALSE(parse_time(bad));
    }
}

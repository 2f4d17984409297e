#include "support/catch.hpp"
#include "support/command.hpp"

using namespace wonderland::test;

TEST_CASE("--help and --version work on every subcommand") {
    for (const char* name :
         {"play", "check", "solve", "generate", "convert", "print", "rule", "account", "verify",
          "splits", "editions", "daily", "share", "results"}) {
        CAPTURE(name);
        const auto help = run_command({name, "--help"});
        CHECK(help.status == 0);
        CHECK(help.out.find("Usage: wonderland " + std::string(name)) != std::string::npos);
        const auto version = run_command({name, "--version"});
        CHECK(version.status == 0);
        CHECK(version.out.starts_with("Wacky Wonderland "));
    }
}

TEST_CASE("wrong usage exits with 2") {
    CHECK(run_command({"dance"}).status == 2);
    CHECK(run_command({"solve"}).status == 2);
    CHECK(run_command({"check", "--fast", "x"}).status == 2);
}

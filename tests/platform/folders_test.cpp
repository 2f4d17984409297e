#include "platform/folders.hpp"
#include "support/catch.hpp"
#include "support/scoped_variable.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {
namespace {

TEST_CASE("a data folder that can't be made still has its usual name") {
    const TempFolder folder;
    const std::filesystem::path file = folder.write("file", "");
    const ScopedVariable chosen("WONDERLAND_HOME", "");
    const ScopedVariable data("XDG_DATA_HOME", file.string());
    CHECK(home_folder() == file / "wonderland");
}

TEST_CASE("a relative XDG_DATA_HOME is ignored") {
    const ScopedVariable chosen("WONDERLAND_HOME", "");
    const ScopedVariable data("XDG_DATA_HOME", "relative/path");
    const ScopedVariable user("HOME", "/home/ada");
    CHECK(home_folder() == "/home/ada/.local/share/wonderland");
}

} // namespace
} // namespace wonderland::test

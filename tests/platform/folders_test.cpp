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

} // namespace
} // namespace wonderland::test

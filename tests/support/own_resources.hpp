#pragma once

#include "files/categories.hpp"
#include "platform/folders.hpp"
#include "support/command.hpp"
#include "support/scoped_variable.hpp"
#include "support/temp_folder.hpp"

#include <array>

namespace wonderland::test {

/// The program's resources for as long as it lives, with a copy of the shipped levels to change.
class OwnResources : public TempFolder {
public:
    OwnResources() {
        for (const char* part : {"assets", "fonts"}) {
            create_directory_symlink(real_ / part, path() / part);
        }
        copy(source_path("levels"), levels(), std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] std::filesystem::path levels() const { return path() / "levels"; }

    [[nodiscard]] std::vector<Category> categories() const {
        return list_categories(Catalog(std::array{levels()}), levels());
    }

    /// It comes before all the others of Numbers Search, so it is a stop of the tour.
    void add_level() const {
        write("levels/numbers-search/1-front-gate/0-new.txt",
              "title: Newcomer\ngrid:\n1234\n5678\nfind: 123, 678\n");
    }

    /// As the guide says to.
    void add_editions() const {
        const std::string list = read_bytes(levels() / "editions.list");
        write("levels/editions.list", list + run_command({"editions", "--next"}).out);
    }

private:
    std::filesystem::path real_ = resource_folder();
    ScopedVariable variable_{"WONDERLAND_RESOURCES", path().string()};
};

} // namespace wonderland::test

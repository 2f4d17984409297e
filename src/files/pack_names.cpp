#include "files/pack_names.hpp"

#include "engine/base/text.hpp"
#include "files/pack.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr Range place_numbers{0, 999'999'999};

std::string_view leading_digits(const std::string& name) {
    return std::string_view(name).substr(0, name.find_first_not_of("0123456789"));
}

} // namespace

bool is_taken(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

std::string unnumbered_name(const fs::path& path, int siblings) {
    std::string name = path.filename().string();
    const std::string_view digits = leading_digits(name);
    const std::string_view rest = std::string_view(name).substr(digits.size());
    const bool is_place = digits.starts_with('0') || parse_within(digits, {0, siblings + 1});
    return is_place && rest.size() > 1 && rest[0] == '-' && rest[1] != '.'
               ? std::string(rest.substr(1))
               : name;
}

fs::path numbered_path(const fs::path& folder, int place, const std::string& name,
                       const fs::path& own) {
    // Another zero makes another name, with the same place.
    for (std::string number = fmt::format("{:02}", place);; number.insert(0, "0")) {
        if (fs::path path = folder / fmt::format("{}-{}", number, name);
            path == own || !is_taken(path)) {
            return path;
        }
    }
}

fs::path path_after(const fs::path& folder, std::span<const fs::path> siblings,
                    const std::string& name) {
    const std::string last = siblings.empty() ? "" : siblings.back().filename().string();
    if (const auto place = parse_within(leading_digits(last), place_numbers)) {
        return numbered_path(folder, *place + 1, name);
    }
    fs::path path = folder / name;
    for (int copy = 2; is_taken(path) || ascii_lower(path.filename().string()) == pack_file_name;
         ++copy) {
        path = folder / fmt::format("{}-{}{}", fs::path(name).stem().string(), copy,
                                    fs::path(name).extension().string());
    }
    return path;
}

std::vector<fs::path> folders_in(const fs::path& folder) {
    std::error_code error;
    return filter_to_vector(list_folder(folder, error),
                            [&](const fs::path& path) { return fs::is_directory(path, error); });
}

fs::path my_levels_in(const fs::path& levels) {
    constexpr std::string_view name = "my-levels";
    const auto folders = folders_in(levels);
    const auto found = std::ranges::find_if(folders, [&](const fs::path& folder) {
        return unnumbered_name(folder, count_of(folders)) == name;
    });
    return found != folders.end() ? *found : levels / name;
}

} // namespace wonderland

#pragma once

#include "ui/imgui/form.hpp"

#include <filesystem>

namespace wonderland {

/// Says where a file was written, with buttons that open it or copy its path.
void show_saved_file(Form& form, const std::filesystem::path& path);

} // namespace wonderland

#pragma once

#include "cli/commands.hpp"
#include "engine/share/levels.hpp"

/// The parts of `wonderland share` that every sort of link needs.

namespace wonderland {

/// The operand itself if it is a link and no file, or the link of the page that it names.
[[nodiscard]] std::optional<std::string> link_in_operand(const std::string& operand);

/// The levels of files, lists and folders, in order, with their pack's title if they have just one.
/// It reports their problems as `check` does, and fails if any is an error. `sources` gets the
/// text that each was read from.
[[nodiscard]] Result<SharedLevels> gather_levels(std::span<const std::string> paths,
                                                 const Console& console,
                                                 std::vector<std::string>* sources = nullptr);

/// Prints the link, or writes the page, as `--base` and `--out` ask. Gives the link.
[[nodiscard]] Result<std::string> deliver_link(const Shared& shared, const Arguments& given,
                                               const Console& console);

/// `--challenge`, and the options that go with it.
[[nodiscard]] std::vector<Parameter> challenge_parameters();
/// By that flag, or by naming a challenge's file.
[[nodiscard]] bool asks_for_a_challenge(const Arguments& given);
[[nodiscard]] Exit share_challenge(const Arguments& given, const Console& console);

} // namespace wonderland

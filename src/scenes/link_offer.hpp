#pragma once

#include "engine/share/link.hpp"
#include "ui/imgui/form.hpp"

#include <filesystem>
#include <string>

namespace wonderland {

/// The part of a form that hands something to others, as a link or as a one-file page.
class LinkOffer {
public:
    /// `site` is the preference, which the player can change here unless the game has an address of
    /// its own. Pages go into the folder, named after the title.
    LinkOffer(std::string title, Shared shared, std::string& site, std::filesystem::path folder);

    void fill(Form& form);

    /// Only the fragment, while no address is known.
    [[nodiscard]] Result<std::string> link() const;

private:
    [[nodiscard]] std::string base() const;
    void copy_link();
    void save_as_page();

    std::string title_;
    Shared shared_;
    std::string& site_;
    std::filesystem::path folder_;
    std::string own_address_;
    std::string fault_; ///< Why there can be no link, if there can't.
    bool leads_with_page_;
    std::string news_;
    Tone tone_ = Tone::good;
    std::filesystem::path page_;
};

/// A message of the engine's, with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string_view message);

} // namespace wonderland

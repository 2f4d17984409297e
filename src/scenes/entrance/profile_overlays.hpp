#pragma once

#include "scenes/menus/overlays.hpp"
#include "store/profile.hpp"

namespace wonderland {

/// Writes the player's profile into the folder, and says where it is.
class ProfileExport final : public Overlay {
public:
    ProfileExport(Database& database, const Account& player, const std::filesystem::path& folder);

    [[nodiscard]] std::string_view name() const override { return "Export a profile"; }
    Transition fill(Form& form, Instant now) override;

private:
    std::filesystem::path file_;
    std::string words_; ///< The file's path, or else why there is none.
    bool is_written_ = false;
    bool is_copied_ = false;
};

/// Asks for a profile unless it is given one, says what is in it, and issues its new ticket.
class ProfileImport final : public Overlay {
public:
    /// The latest profiles in `folder` are offered.
    ProfileImport(Database& database, const std::filesystem::path& folder,
                  const std::filesystem::path& given);

    [[nodiscard]] std::string_view name() const override { return "Import a profile"; }
    Transition handle(const Input& input) override;
    Transition fill(Form& form, Instant now) override;

private:
    struct Offer {
        std::filesystem::path file;
        std::string label;
    };

    void choose(const std::filesystem::path& file);
    void fill_question(Form& form);
    Transition import_chosen();

    Database& database_;
    bool is_booth_open_;
    std::vector<Offer> offers_;
    std::string typed_;
    std::optional<Profile> chosen_;
    std::string contents_;
    std::string complaint_;
};

} // namespace wonderland

#pragma once

#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// Writes the player's profile into `profiles/`, and says where it is.
class ProfileExport final : public Overlay {
public:
    ProfileExport(Saves& saves, Jobs& jobs, const Account& player);

    [[nodiscard]] std::string_view name() const override { return "Export a profile"; }
    Transition fill(Form& form, Instant now) override;

private:
    std::filesystem::path file_;
    Task<Result<void>> writing_;
    std::string words_ = "Writing it…"; ///< The file's path, or else why there is none.
    bool is_written_ = false;
    bool is_copied_ = false;
};

/// Asks for a profile unless it is given one, says what is in it, and issues its new ticket.
class ProfileImport final : public Overlay {
public:
    /// The latest files in `profiles/` are offered.
    ProfileImport(Saves& saves, Jobs& jobs, const std::filesystem::path& given);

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
    void import_chosen();
    Transition hear_from_jobs();

    Saves& saves_;
    Jobs& jobs_;
    Task<Result<Profile>> reading_;
    Task<Result<IssuedTicket>> importing_;
    std::string label_; ///< Of the file that was chosen last.
    bool is_booth_open_;
    std::vector<Offer> offers_;
    std::string typed_;
    std::optional<Profile> chosen_;
    std::string contents_;
    std::string complaint_;
};

} // namespace wonderland

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/file_name.hpp"
#include "files/profile_file.hpp"
#include "files/scratch.hpp"
#include "platform/disk.hpp"
#include "platform/exchange.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/not_saving.hpp"
#include "scenes/overlay.hpp"
#include "store/profile.hpp"
#include "store/saves.hpp"
#include "store/store.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

constexpr float dialog_width = 560;
constexpr std::size_t most_offers = 3;
constexpr int longest_label = 40;

std::vector<fs::path> latest_profiles(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == profile_extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, std::greater{},
                      [&](const fs::path& file) { return fs::last_write_time(file, ignored); });
    files.resize(std::min(files.size(), most_offers));
    return files;
}

std::string label_of(const fs::path& file) {
    return shortened(printable(file.filename().string()), longest_label);
}

class ProfileExport final : public Overlay {
public:
    ProfileExport(Saves& saves, Jobs& jobs, const Account& player)
        : file_(unused_path(exports_root(saves.home()) / "profiles", player.name,
                            profile_extension)) {
        if (saves.trouble()) {
            words_ = fmt::format("It can't be exported while {}.", reason_of(*saves.trouble()));
            return;
        }
        writing_ =
            Task<Result<void>>::of(jobs, [store = store_file(saves.home()), player, file = file_] {
                Database reader(store, Database::Access::read);
                return write_file_atomically(file, write_profile(export_profile(reader, player)));
            });
    }

    [[nodiscard]] std::string_view name() const override { return "Export a profile"; }

    Transition fill(Form& form, Instant /*now*/) override {
        if (const auto written = writing_.take()) {
            is_written_ = written->has_value();
            words_ = is_written_ ? "" : "It was not exported: " + written->error();
        }
        form.begin_dialog(name(), dialog_width);
        if (is_written_) {
            form.text(
                "Your plays, runs and settings are in this file. Import it on another machine "
                "or in a browser, which gives you a new ticket there. Levels that you have "
                "written or left half done stay here.");
            show_saved_file(form, file_);
        } else {
            form.note(words_, writing_.is_pending() ? Tone::good : Tone::bad);
        }
        return form.button("Done", Emphasis::primary) ? pop() : Transition{};
    }

private:
    std::filesystem::path file_;
    Task<Result<void>> writing_;
    std::string words_ = "Writing it…"; ///< Why there is no file.
    bool is_written_ = false;
};

class ProfileImport final : public Overlay {
public:
    /// The latest files in `profiles/` are offered.
    ProfileImport(Saves& saves, Accounts& accounts, Jobs& jobs, const fs::path& given)
        : saves_(saves), accounts_(accounts), jobs_(jobs),
          is_booth_open_(accounts.is_booth_open()) {
        for (const fs::path& file : latest_profiles(saves.home() / "profiles")) {
            offers_.push_back({file, label_of(file)});
        }
        if (!given.empty()) {
            choose(given);
        }
    }

    [[nodiscard]] std::string_view name() const override { return "Import a profile"; }
    [[nodiscard]] bool takes_paste() const override { return can_reach_files() && !chosen_; }
    [[nodiscard]] bool takes_files() const override { return true; }
    /// Leaving during the import would lose the new ticket's number.
    [[nodiscard]] Transition close(Instant /*now*/) const override {
        return importing_.is_pending() ? Transition{} : quit();
    }

    Transition handle(const Input& input) override {
        if (importing_.is_pending()) {
            return {};
        }
        if (const auto* pasted = input.as<Pasted>()) {
            typed_ = line_of(*pasted);
            choose_typed();
        }
        const auto* dropped = input.as<FileDropped>();
        return dropped != nullptr ? replace(go::ImportProfile{dropped->path})
                                  : Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (Transition next = take_results(); !next.stays()) {
            return next;
        }
        if (importing_.is_pending() || reading_.is_pending()) {
            form.begin_dialog("One moment", dialog_width);
            form.text(importing_.is_pending() ? "Checking the replays…" : "Reading the file…");
            return {};
        }
        // Each step has a name of its own, which puts the focus on its first control.
        form.begin_dialog(chosen_ ? "Import this player?" : name(), dialog_width);
        if (!is_booth_open_) {
            form.text(
                "The ticket booth is closed, and a profile needs a new ticket. Ask whoever runs "
                "this machine to import it.");
        } else if (!chosen_) {
            fill_question(form);
        } else {
            form.text(contents_);
            form.note("They join this machine as a new player, with a new ticket.");
            if (form.button("Import", Emphasis::primary)) {
                import_chosen();
            }
        }
        return form.button("Cancel") ? pop() : Transition{};
    }

private:
    struct Offer {
        std::filesystem::path file;
        std::string label;
    };

    void choose(const fs::path& file) {
        if (is_booth_open_) {
            label_ = label_of(file);
            reading_ = Task<Result<Profile>>::of(jobs_, [file] { return read_profile(file); });
        }
    }

    void choose_typed() {
        if (!trim(typed_).empty()) {
            choose(trim(typed_));
        }
    }

    void fill_question(Form& form) {
        if (can_reach_files()) {
            fill_paths(form);
        } else {
            form.text("Open the .profile file that you exported.", Tone::muted);
            offer_picker(form);
        }
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
    }

    void fill_paths(Form& form) {
        form.text("Drop a .profile file on this window, or give its path.", Tone::muted);
        for (const auto& [file, label] : offers_) {
            if (form.button(label)) {
                choose(file);
            }
        }
        form.row({3, 1});
        const bool entered = form.field("The file's path", typed_).entered;
        if (form.button("Paste")) {
            request_paste();
        }
        if (form.button("Read it", Emphasis::primary) || entered) {
            choose_typed();
        }
    }

    void import_chosen() {
        auto profile = std::exchange(chosen_, {});
        is_booth_open_ = accounts_.is_booth_open();
        if (saves_.trouble()) {
            complaint_ = fmt::format("Can't import it while {}.", reason_of(*saves_.trouble()));
        } else if (is_booth_open_) {
            // On a connection of its own, just as the command would.
            importing_ = Task<Result<IssuedTicket>>::of(
                jobs_, [home = saves_.home(), profile = std::move(*profile)] {
                    Database store = open_store(home);
                    return import_profile(store, profile, wall_time_now());
                });
        }
    }

    Transition take_results() {
        if (auto profile = reading_.take(); profile && *profile) {
            contents_ = fmt::format("{}, with {}", (*profile)->name, (*profile)->tally());
            chosen_ = std::move(**profile);
        } else if (profile) {
            complaint_ = printable(fmt::format("Can't import {}: {}", label_, profile->error()));
        }
        auto issued = importing_.take();
        if (issued && !*issued) {
            complaint_ = printable("Can't import it: " + issued->error());
        }
        return issued && *issued ? start_over(go::ShowTicket{std::move(**issued)}) : Transition{};
    }

    Saves& saves_;
    Accounts& accounts_;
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

} // namespace

ScenePtr profile_export(Saves& saves, Jobs& jobs, const Account& player) {
    return std::make_unique<ProfileExport>(saves, jobs, player);
}

ScenePtr profile_import(Saves& saves, Accounts& accounts, Jobs& jobs,
                        const std::filesystem::path& given) {
    return std::make_unique<ProfileImport>(saves, accounts, jobs, given);
}

} // namespace wonderland

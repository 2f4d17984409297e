#include "files/profile_file.hpp"
#include "files/recovery_slip.hpp"
#include "platform/clock.hpp"
#include "platform/exchange.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {
namespace {

constexpr float lost_ticket_width = 620;

/// It lists nobody and asks for no name, so it tells one player nothing of another.
class LostTicket final : public Overlay {
public:
    LostTicket(Accounts& accounts, Jobs& jobs, std::string_view slip)
        : accounts_(accounts), jobs_(jobs), is_booth_open_(accounts.is_booth_open()) {
        if (!slip.empty()) {
            take_slip(slip);
        }
    }

    [[nodiscard]] std::string_view name() const override {
        return owner_ ? "Your recovery slip" : "Lost ticket";
    }
    [[nodiscard]] bool takes_files() const override { return true; }
    [[nodiscard]] bool takes_paste() const override { return true; }

    Transition handle(const Input& input) override {
        if (const auto* pasted = input.as<Pasted>()) {
            take_slip(slip_key_in(pasted->text));
        } else if (const auto* dropped = input.as<FileDropped>()) {
            if (is_profile_file(dropped->path)) {
                return replace(go::ImportProfile{dropped->path});
            }
            take_slip(slip_key_in_file(dropped->path));
        }
        return Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (auto drawn = drawing_.take()) {
            take_slip(std::string(slip_)); // It may have been used meanwhile.
            if (owner_) {
                return start_over(go::ShowTicket{
                    accounts_.reissue(owner_->id, wall_time_now(), std::move(drawn))});
            }
        }
        form.begin_dialog(name(), lost_ticket_width);
        if (owner_) {
            fill_offer(form);
        } else if (Transition chosen = fill_ways_back(form); !chosen.stays()) {
            return chosen;
        }
        return form.button("Back") ? pop() : Transition{};
    }

private:
    void take_slip(std::string_view key) {
        slip_ = key;
        drawing_ = {};
        owner_ = accounts_.owner_of_slip(key);
        complaint_ = key.empty() ? "That is no recovery slip."
                                 : "That slip opens no account here. It is from somewhere else, "
                                   "has been used, or is cut short.";
    }

    void fill_offer(Form& form) {
        form.text(phrase("This is the slip of {}.", owner_->name));
        form.note(
            "The new ticket keeps all your records. The lost one and this slip stop working.");
        if (form.button("Get a new ticket", Emphasis::primary) && !drawing_.is_pending()) {
            drawing_ = Task<HashedTicket>::of(
                jobs_, [hasher = accounts_.hasher()] { return hasher.draw(); });
        }
    }

    Transition fill_ways_back(Form& form) {
        form.text("The recovery slip that came with your ticket gets you a new one.");
        offer_picker(form, "Open my slip");
        if (form.button("Paste my slip")) {
            request_paste();
        }
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
        if (can_reach_files()) {
            form.note("Or ask whoever runs this machine for 'wonderland account reissue NAME'.");
        }
        form.rule();
        if (!is_booth_open_) {
            return {};
        }
        form.note("With no slip, import a profile that you exported, or go back and take a new "
                  "ticket, in the same name if you like. Your old records stay locked, in case "
                  "the ticket turns up.");
        return form.button("Import a profile") ? replace(go::ImportProfile{}) : Transition{};
    }

    Accounts& accounts_;
    Jobs& jobs_;
    bool is_booth_open_;
    std::string slip_;
    std::optional<Account> owner_;
    std::string_view complaint_;
    Task<HashedTicket> drawing_;
};

} // namespace

ScenePtr lost_ticket(Accounts& accounts, Jobs& jobs, std::string_view slip) {
    return std::make_unique<LostTicket>(accounts, jobs, slip);
}

} // namespace wonderland

#include "engine/base/text.hpp"
#include "files/recovery_slip.hpp"
#include "platform/exchange.hpp"
#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/not_saving.hpp"
#include "scenes/overlay.hpp"
#include "store/saves.hpp"
#include "ui/text/phrase.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view class_set_offer = "Teachers: print a class set";

/// The first of the two buttons in the last row.
bool offer_import(Form& form) {
    form.row({2, 3});
    return form.button("Import profile");
}

class LoginScene final : public Scene {
public:
    LoginScene(Saves& saves, Accounts& accounts, Jobs& jobs, std::string notice, Instant now)
        : saves_(saves), accounts_(accounts), jobs_(jobs), guest_(saves.waiting().guest()),
          complaint_(std::move(notice)) {
        refresh(now);
        at_booth_ = booth_is_open_ && (accounts.all().empty() || !guest_.empty());
    }

    [[nodiscard]] std::string_view name() const override {
        return at_booth_ ? "Ticket booth" : "Sign in";
    }
    void arrange(const Viewport& viewport) override { layout_ = EntranceLayout::of(viewport); }

    [[nodiscard]] bool takes_paste() const override { return awaits_number_; }

    Transition handle(const Input& input) override {
        if (const auto* pasted = input.as<Pasted>()) {
            awaits_number_ = false;
            number_ = line_of(*pasted);
            return take_edit(number_);
        }
        return input.is(Action::back) ? push(go::ParkMenu{}) : Transition{};
    }

    Transition fill(Form& form, Instant now) override {
        if (auto hashed = hashing_.take()) {
            if (Transition next = at_booth_ ? take_ticket(*hashed) : sign_in(hashed, now);
                !next.stays()) {
                return next;
            }
        }
        // A new name puts the focus first, as it must be when the last remembered player has gone.
        form.begin(at_booth_ || remembered_.empty() ? name() : "Remembered players", layout_.form);
        if (at_booth_) {
            return fill_booth(form);
        }
        form.heading("Welcome back");
        if (Transition chosen = fill_remembered(form, now); !chosen.stays()) {
            return chosen;
        }
        return fill_sign_in(form, now);
    }

    void draw(Canvas& canvas, Instant now) const override {
        if (!complaint_.empty()) {
            layout_.draw(canvas, Mood::oops, "Hmm. Let's try that again.", now);
        } else {
            layout_.draw(canvas, Mood::smile,
                         at_booth_ ? "Roll up, roll up! I'm Wacky. Come and get your ticket."
                                   : "Tickets, please! Your times are right where you left them.",
                         now);
        }
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}, {Action::back, "Menu"}};
    }

private:
    /// A field always has the focus here, so that is where a pasted link or slip lands.
    Transition take_edit(std::string& field) {
        complaint_.clear();
        const std::string slip = slip_key_in(field);
        Transition onward = slip.empty() ? follow_links(field) : push(go::LostTicket{slip});
        if (!onward.stays()) {
            field.clear();
        }
        return onward;
    }

    Transition fill_booth(Form& form) {
        form.heading("Ticket booth");
        form.text("Tickets are free. What's your name?", Tone::muted);
        const auto edit = form.field("Your name", name_);
        if (Transition onward = edit.changed ? take_edit(name_) : Transition{}; !onward.stays()) {
            return onward;
        }
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        if (saves_.trouble()) {
            form.note(phrase("No ticket can be issued while {}.", reason_of(*saves_.trouble())),
                      Tone::warning);
        } else if (!guest_.empty()) {
            form.note(phrase("A ticket in the name {} keeps that guest's results.", guest_));
        }
        if (form.button(saves_.trouble() ? "Play as a guest" : "Get my ticket",
                        Emphasis::primary) ||
            edit.entered) {
            return ask_for_ticket();
        }
        form.rule();
        offer_picker(form);
        if (form.button(class_set_offer)) {
            return push(go::ClassSet{});
        }
        if (offer_import(form)) {
            return push(go::ImportProfile{});
        }
        if (form.button("I already have a ticket")) {
            switch_to(false);
        }
        return {};
    }

    Transition fill_remembered(Form& form, Instant now) {
        std::optional<AccountId> chosen;
        std::optional<AccountId> forgotten;
        for (const Account& account : remembered_) {
            form.row({3, 1});
            const bool has_namesake =
                std::ranges::count(remembered_, account.name, &Account::name) > 1;
            const Phrase label = has_namesake ? phrase("{} (no. {})", account.name, account.id)
                                              : Phrase(account.name);
            chosen = form.button(label, Emphasis::primary) ? account.id : chosen;
            if (form.button(forgetting_ == account.id ? "Sure?" : "Forget") &&
                std::exchange(forgetting_, account.id) == account.id) {
                forgotten = account.id;
            }
            if (forgetting_ == account.id) {
                form.note("Signing in will then take the ticket number.", Tone::warning);
            }
        }
        if (!remembered_.empty()) {
            form.rule();
        }
        if (chosen) {
            if (auto account = accounts_.get(*chosen); account && account->remembered) {
                return start_over(go::Hub{std::move(*account)});
            }
            complaint_ = "That player is no longer remembered. Sign in with a ticket number.";
        }
        if (forgotten) {
            accounts_.set_remembered(*forgotten, false);
        }
        if (chosen || forgotten) {
            refresh(now);
        }
        return {};
    }

    Transition fill_sign_in(Form& form, Instant now) {
        const auto edit = form.field("16-digit ticket number", number_, Typing::digits);
        if (Transition onward = edit.changed ? take_edit(number_) : Transition{}; !onward.stays()) {
            return onward;
        }
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        if (now < wait_until_) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait_until_ - now).count();
            form.text(phrase("Too many misses. Try again in {}.", plural(seconds, "second")),
                      Tone::warning);
        }
        form.row({3, 1});
        form.checkbox("My own device: remember me", remember_);
        if (form.button("Paste")) {
            awaits_number_ = true;
            request_paste();
        }
        form.row({3, 2});
        if (form.button("Sign in", remembered_.empty() ? Emphasis::primary : Emphasis::plain) ||
            edit.entered) {
            return try_number(now);
        }
        if (form.button("Lost ticket?")) {
            return push(go::LostTicket{});
        }
        form.rule();
        offer_picker(form);
        if (!booth_is_open_) {
            form.note("The ticket booth is closed. For a ticket, ask whoever runs this machine.");
        } else if (form.button(class_set_offer)) {
            return push(go::ClassSet{});
        } else if (offer_import(form)) {
            return push(go::ImportProfile{});
        } else if (form.button("New here? Get a ticket")) {
            switch_to(true);
        }
        return {};
    }

    Transition ask_for_ticket() {
        if (const auto name = clean_player_name(name_); !name) {
            complaint_ = name.error();
        } else if (saves_.trouble() && accounts_.is_booth_open()) {
            return start_over(go::Hub{{.name = *name}});
        } else if (!hashing_.is_pending()) {
            hashing_ = Task<HashedTicket>::of(
                jobs_, [hasher = accounts_.hasher()] { return hasher.draw(); });
        }
        return {};
    }

    Transition take_ticket(HashedTicket drawn) {
        auto issued = accounts_.issue_at_booth(name_, wall_time_now(), std::move(drawn));
        if (!issued) {
            complaint_ = issued.error();
            return {};
        }
        saves_.hand_over(issued->account);
        return replace(go::ShowTicket{std::move(*issued)});
    }

    Transition try_number(Instant now) {
        const auto ticket = Ticket::parse(number_);
        if (!ticket || accounts_.wait_left(wall_time_now()) > Millis{0}) {
            return sign_in(std::nullopt, now); // Which refuses it with no hash.
        }
        if (!hashing_.is_pending()) {
            hashing_ = Task<HashedTicket>::of(
                jobs_, [hasher = accounts_.hasher(), ticket] { return hasher.hash(*ticket); });
        }
        return {};
    }

    Transition sign_in(std::optional<HashedTicket> hashed, Instant now) {
        const std::string typed = hashed ? hashed->ticket.digits() : number_;
        auto account = accounts_.sign_in(typed, wall_time_now(), std::move(hashed));
        if (!account) {
            // The wait has a line of its own, which counts down.
            if (account.error().reason == Refusal::Reason::no_such_ticket &&
                saves_.needs_a_decision()) {
                complaint_ =
                    "Keep that ticket. It can't be checked until the saved data is put right.";
            } else if (account.error().reason != Refusal::Reason::too_soon) {
                complaint_ = account.error().message;
            }
            refresh(now);
            return {};
        }
        if (remember_ && !saves_.trouble()) {
            accounts_.set_remembered(account->id, true);
            account->remembered = true;
        }
        return start_over(go::Hub{std::move(*account)});
    }

    void refresh(Instant now) {
        forgetting_.reset();
        remembered_ = accounts_.remembered();
        booth_is_open_ = accounts_.is_booth_open();
        wait_until_ = now + accounts_.wait_left(wall_time_now());
    }

    void switch_to(bool booth) {
        at_booth_ = booth;
        hashing_ = {};
        complaint_.clear();
    }

    Saves& saves_;
    Accounts& accounts_;
    Jobs& jobs_;
    Task<HashedTicket> hashing_; ///< Of a new ticket at the booth, or else of the typed one.
    EntranceLayout layout_;
    std::vector<Account> remembered_;
    bool booth_is_open_ = true;
    bool at_booth_ = false;
    Instant wait_until_;
    /// Whose Forget button has been pressed once.
    std::optional<AccountId> forgetting_;

    std::string name_;
    std::string number_;
    bool awaits_number_ = false; ///< From the Paste button.
    bool remember_ = false;
    std::string guest_; ///< Who has results that a ticket would keep.
    std::string complaint_;
};

} // namespace

ScenePtr login_scene(Saves& saves, Accounts& accounts, Jobs& jobs, std::string notice,
                     Instant now) {
    return std::make_unique<LoginScene>(saves, accounts, jobs, std::move(notice), now);
}

} // namespace wonderland

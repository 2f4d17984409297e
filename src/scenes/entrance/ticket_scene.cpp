#include "engine/base/text.hpp"
#include "files/recovery_slip.hpp"
#include "files/scratch.hpp"
#include "platform/clipboard.hpp"
#include "platform/exchange.hpp"
#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/entrance/scenes.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/description.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {
namespace {

constexpr float ticket_height = 210;
constexpr float stub_width = 72;
constexpr float form_height = 630;
constexpr int perforations = 11;
constexpr int confetti = 50;

class TicketScene final : public Scene {
public:
    TicketScene(Accounts& accounts, IssuedTicket issued, Instant now)
        : accounts_(accounts), issued_(std::move(issued)), number_(issued_.ticket.grouped()),
          shown_at_(now) {}

    [[nodiscard]] std::string_view name() const override { return "Your ticket"; }

    void arrange(const Viewport& viewport) override {
        layout_ = EntranceLayout::of(viewport);
        layout_.form = layout_.form.at_most(layout_.form.w, viewport.roomy(form_height));
        ticket_ =
            layout_.form.cut_top(ticket_height * (viewport.is_upright() ? 0.85F : 1), space::m);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin(name(), layout_.form);
        form.text("Write this number down. It is your key, and it can't be shown again.");
        // The choice that lets nobody else in comes first, for whoever presses Enter without
        // reading.
        const bool is_shared = form.button("A shared device: ask for my number", Emphasis::primary);
        const bool is_own = form.button("My own device: remember me");
        if (is_own) {
            accounts_.set_remembered(issued_.account.id, true);
            issued_.account.remembered = true;
        }
        if (is_shared || is_own) {
            return start_over(go::Hub{issued_.account});
        }
        if (form.button(copied_ ? "Copied" : "Copy the number")) {
            copied_ = copy_to_clipboard(number_);
        }
        if (form.button(can_reach_files() ? "Copy a recovery slip" : "Download a recovery slip")) {
            give_slip();
        }
        form.note(slip_news_);
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        layout_.draw(canvas, Mood::cheer, "Hot off the press! This one is yours alone.", now);

        Rect ticket = ticket_.moved(
            {0, -space::xl * (1 - overshoot(canvas.motion(now - shown_at_, duration::easy)))});
        draw_paper(canvas, ticket);
        Rect stub = ticket.cut_left(stub_width);
        canvas.box(stub, radius::panel, theme.accent(Accent::pink));
        canvas.box(Rect(stub).cut_right(radius::panel), 0, theme.accent(Accent::pink));
        for (int hole = 0; hole < perforations; ++hole) {
            canvas.disc(stub.at(1, (to_float(hole) + 0.5F) / perforations), space::xs,
                        theme.sky_middle);
        }
        for (int star = 0; star < 3; ++star) {
            draw_star(canvas, stub.inset(0, space::l).row(star, 3, 0).center(), type::heading,
                      theme.paper);
        }

        Rect face = ticket.inset(space::l);
        draw_text(canvas, "ADMIT ONE", face.cut_top(space::l),
                  {.size = type::caption, .color = theme.ink, .tracking = 0.3F});
        const Rect number = face.cut_bottom(extent::control + space::s);
        draw_text(canvas, issued_.account.name, face.inset(0, space::s), {type::title, theme.ink});
        canvas.box(number, radius::control, theme.highlight());
        draw_text(canvas, number_, number.inset(space::s),
                  {.size = type::heading, .color = theme.ink, .face = Face::timer});
        draw_burst(canvas, ticket_.center(), ticket_.w * 0.7F,
                   progress(now - shown_at_, duration::remark), confetti);
    }

    void describe(Description& words, Instant /*now*/) const override {
        words.drop_texts(ticket_);
        words.hush();
        words.summary = {"Admit " + issued_.account.name,
                         "Your number is " +
                             join(map_to_vector(split(number_, " -"), spelled_out), ", ")};
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}};
    }

private:
    /// It is never left in the data folder, which other players share.
    void give_slip() {
        if (slip_.empty()) {
            slip_ = write_recovery_slip(issued_.account.name, accounts_.issue_slip(issued_));
        }
        if (can_reach_files()) {
            copied_ = false;
            slip_news_ = copy_to_clipboard(slip_) ? "Copied. Paste it where only you can read it."
                                                  : "It could not be copied.";
            return;
        }
        const auto file =
            write_scratch_file(issued_.account.name + " recovery slip", ".txt", slip_);
        slip_news_ = file ? "Keep it where only you can open it." : file.error();
        if (file) {
            hand_over(*file);
        }
    }

    Accounts& accounts_;
    IssuedTicket issued_;
    std::string number_;
    Instant shown_at_;
    EntranceLayout layout_;
    Rect ticket_;
    bool copied_ = false;
    std::string slip_;
    std::string slip_news_ = "A slip gets you a new ticket if you lose this one.";
};

} // namespace

ScenePtr ticket_scene(Accounts& accounts, IssuedTicket issued, Instant now) {
    return std::make_unique<TicketScene>(accounts, std::move(issued), now);
}

} // namespace wonderland

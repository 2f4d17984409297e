#include "scenes/levels/screen_limit.hpp"

#include "engine/level/screen_limit.hpp"
#include "scenes/scene.hpp"

namespace wonderland {
namespace {

class TooLarge final : public Overlay {
public:
    explicit TooLarge(std::string reason) : reason_(std::move(reason)) {}

    [[nodiscard]] std::string_view name() const override { return "A level is too large"; }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name());
        form.text(reason_, Tone::bad);
        form.note("Make it smaller, or take it out of its pack.");
        return form.button("Close", Emphasis::primary) ? pop() : Transition{};
    }

private:
    std::string reason_;
};

} // namespace

Listing within_screen_limit(Listing listing) {
    if (const auto fit = listing.level ? fit_screen(*listing.level) : Result<void>{}; !fit) {
        listing.error = fmt::format("This board {}. Make it smaller to play it here. 'wonderland "
                                    "solve' takes it as it is.",
                                    fit.error());
        listing.level.reset();
    }
    return listing;
}

std::unique_ptr<Scene> refusal_of(const Category& category) {
    for (const Level& level : category.levels()) {
        if (const auto fit = fit_screen(level); !fit) {
            return std::make_unique<TooLarge>(
                fmt::format("The board of {} {}.", quote(level.title), fit.error()));
        }
    }
    return nullptr;
}

} // namespace wonderland

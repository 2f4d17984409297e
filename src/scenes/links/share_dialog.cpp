#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/share/levels.hpp"
#include "scenes/link_offer.hpp"
#include "scenes/links/scenes.hpp"
#include "scenes/overlay.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr float share_width = 600;
constexpr int longest_shared_title = 80;

class ShareDialog final : public Overlay {
public:
    ShareDialog(go::Share share, std::string& site, std::filesystem::path folder)
        : first_(std::move(share)), site_(site), folder_(std::move(folder)) {
        choose();
    }

    [[nodiscard]] std::string_view name() const override { return "Share"; }
    /// A whole link is as good as an address.
    [[nodiscard]] bool takes_paste() const override { return true; }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name(), share_width);
        if (first_.other && form.tabs(std::array{first_.subject, first_.other->subject}, tab_)) {
            choose();
        }
        form.text(title_);
        if (!warning_.empty()) {
            form.note(warning_, Tone::warning);
        }
        if (offer_) {
            offer_->fill(form);
            form.rule();
        }
        if (offer_ && chosen().shared.kind == Shared::Kind::levels &&
            form.button("Set as a challenge")) {
            const auto read = read_shared_levels(chosen().shared.text);
            if (read) {
                return replace(go::SetChallenge{chosen().title, read->levels});
            }
            warning_ = as_sentence(read.error());
        }
        return form.button("Close") ? pop() : Transition{};
    }

private:
    [[nodiscard]] const go::Share& chosen() const { return tab_ == 0 ? first_ : *first_.other; }

    void choose() {
        const go::Share& share = chosen();
        title_ = shortened(printable(share.title), longest_shared_title);
        offer_.reset();
        if (share.shared.text.empty()) {
            warning_ = "There is no level here that can be played.";
            return;
        }
        warning_ = share.left_out > 0 ? fmt::format("It leaves out {} that can't be played.",
                                                    plural(share.left_out, "level"))
                                      : "";
        offer_.emplace(share.title, share.shared, site_, folder_);
    }

    go::Share first_;
    std::string& site_;
    std::filesystem::path folder_;
    int tab_ = 0;
    std::string title_;
    std::string warning_;
    std::optional<LinkOffer> offer_;
};

} // namespace

ScenePtr share_dialog(go::Share share, std::string& site, std::filesystem::path folder) {
    return std::make_unique<ShareDialog>(std::move(share), site, std::move(folder));
}

} // namespace wonderland

#include "scenes/overlay.hpp"

#include "platform/clipboard.hpp"
#include "platform/exchange.hpp"

namespace wonderland {
namespace {

class Dialog final : public Overlay {
public:
    Dialog(std::string_view title, std::function<Transition(Form&)> fill, float width)
        : title_(title), fill_(std::move(fill)), width_(width) {}

    [[nodiscard]] std::string_view name() const override { return title_; }
    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(title_, width_);
        return fill_(form);
    }

private:
    std::string title_;
    std::function<Transition(Form&)> fill_;
    float width_;
};

} // namespace

ScenePtr dialog(std::string_view title, std::function<Transition(Form&)> fill, float width) {
    return std::make_unique<Dialog>(title, std::move(fill), width);
}

void show_saved_file(Form& form, const std::filesystem::path& path) {
    form.note(printable_phrase(path.native()), Tone::good);
    form.row({1, 1});
    if (form.button("Open it")) {
        hand_over(path);
    }
    if (form.button("Copy the path")) {
        copy_to_clipboard(path.string());
    }
}

} // namespace wonderland

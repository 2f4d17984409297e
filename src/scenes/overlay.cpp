#include "scenes/overlay.hpp"

#include "engine/base/text.hpp"
#include "platform/clipboard.hpp"
#include "platform/exchange.hpp"

#include <map>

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

/// Whether it was written since this was last asked. A form is described again for every frame.
bool is_newly_written(const std::filesystem::path& path) {
    static std::map<std::filesystem::path, std::filesystem::file_time_type> seen;
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(path, ignored);
    const auto [entry, is_first] = seen.try_emplace(path, written);
    return std::exchange(entry->second, written) != written || is_first;
}

/// With no allocation, unlike `filename`.
std::string_view last_name_in(const std::filesystem::path& path) {
    return std::string_view(path.native()).substr(path.native().rfind('/') + 1);
}

} // namespace

ScenePtr dialog(std::string_view title, std::function<Transition(Form&)> fill, float width) {
    return std::make_unique<Dialog>(title, std::move(fill), width);
}

void show_saved_file(Form& form, const std::filesystem::path& path) {
    if (can_reach_files()) {
        offer_saved_file(form, path);
        return;
    }
    const bool is_printed = path.native().ends_with(".pdf");
    if (!is_printed) {
        form.note(printable_phrase(last_name_in(path)), Tone::good);
    }
    const bool is_new = is_newly_written(path);
    if (form.button(is_printed ? "Print again" : "Download again") || is_new) {
        hand_over(path);
    }
}

void offer_saved_file(Form& form, const std::filesystem::path& path) {
    if (!can_reach_files()) {
        form.note(printable_phrase(last_name_in(path)), Tone::good);
        if (form.button("Download")) {
            hand_over(path);
        }
        return;
    }
    form.note(printable_phrase(path.native()), Tone::good);
    form.row({1, 1});
    if (form.button("Open it")) {
        hand_over(path);
    }
    if (form.button("Copy the path")) {
        copy_to_clipboard(path.string());
    }
}

std::string deliver_saved_file(const std::filesystem::path& path) {
    if (can_reach_files()) {
        return fmt::format("Saved as {}", path.string());
    }
    hand_over(path);
    return fmt::format("Downloading {}", last_name_in(path));
}

void offer_picker(Form& form, std::string_view label) {
    if (!can_reach_files() && form.button(label)) {
        request_files();
    }
}

std::string line_of(const Pasted& pasted) {
    return join(split(pasted.text, "\r\n"), "");
}

Transition follow_links(std::string_view text) {
    return find_links(text).empty() ? Transition{} : push(go::Link{std::string(text)});
}

} // namespace wonderland

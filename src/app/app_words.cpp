#include "app/app.hpp"
#include "app/describing_canvas.hpp"

// What the `App` says to a player who listens.

namespace wonderland {

void App::listen(bool is_heard) {
    if (is_heard != narrator_.has_value()) {
        is_heard ? void(narrator_.emplace(router_.preferences().bindings)) : narrator_.reset();
    }
}

std::vector<Utterance> App::take_utterances() {
    return narrator_ ? narrator_->take() : std::vector<Utterance>{};
}

bool App::offer_to_narrator(const Input& input) {
    if (input.is(Action::read_screen) && !narrator_) {
        router_.preferences().speaks = true;
        listen(true);
        notify("Speech is on. Settings can turn it off.", input.at);
    }
    if (narrator_) {
        narrator_->notice(input);
    }
    const auto* action = input.as<ActionInput>();
    return action != nullptr && asks_for_reading(action->action);
}

void App::narrate(Instant now) {
    if (narrator_ && !is_empty() && narrator_->is_due(now)) {
        narrator_->follow(describe(now), now);
    }
}

Description App::describe(Instant now) {
    // The frame's own list of triangles is free until the next `draw`.
    DescribingCanvas whole(resources_->triangles, resources_->atlas, theme());
    draw(whole, now);
    Description words = std::move(whole).description(top().focus_box());
    words.title = {std::string(top().name())};
    words.drop_texts(viewport_.key_bar());
    resources_->form.describe(words);
    top().describe(words, now);

    // A keyboard on the screen takes the focus from whatever is under it.
    DescribingCanvas devices(resources_->triangles, resources_->atlas, theme());
    devices.begin(viewport_);
    input_mapper_.draw(devices);
    if (auto focus = std::move(devices).description({}).focus; !focus.words.empty()) {
        words.focus = std::move(focus);
        words.hush();
    }

    for (const KeyHint& hint : top().key_hints()) {
        const std::string key =
            router_.preferences().bindings.key_name(hint.action, top().typing());
        words.keys.push_back({fmt::format("{}: {}", key, hint.label)});
    }
    if (announcement_ && now - announced_at_ < duration::notice) {
        words.remarks.push_back({announcement_->words});
    }
    if (!notice_.empty() && now - noticed_at_ < duration::notice) {
        words.remarks.push_back({notice_, noticed_at_.time_since_epoch().count()});
    }
    return words;
}

} // namespace wonderland

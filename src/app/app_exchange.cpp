// The app's part for what comes from the system: pasted text, and files.

#include "app/app.hpp"
#include "platform/exchange.hpp"

namespace wonderland {

void App::ask_system(const Input& input) {
    if (input.repeats(Action::paste)) {
        request_paste();
    } else if (input.is(Action::open_file) && !top().is_running()) {
        can_reach_files() ? notify("Drop a file on this window to open it.", input.at)
                          : request_files();
    }
}

Transition App::give_to_scene(const Input& input) {
    if (input.as<Pasted>() != nullptr) {
        return paste(input);
    }
    Transition transition = scenes_.back()->handle(input);
    if (const auto* dropped = input.as<FileDropped>();
        dropped != nullptr && transition.stays() && !top().takes_files()) {
        return open_given(router_.route_for(dropped->path), input.at);
    }
    return transition;
}

Transition App::paste(const Input& input) {
    const std::string& text = input.as<Pasted>()->text;
    if (text.empty()) {
        notify("There's no text on the clipboard.", input.at);
    } else if (resources_->form.is_editing()) {
        resources_->form.feed(input);
    } else if (top().takes_paste()) {
        return scenes_.back()->handle(input);
    } else if (!find_links(text).empty()) {
        return open_given(Route{go::Link{text}}, input.at);
    } else if (!top().is_running()) { // A slip of the finger must not stop a clock.
        return open_given(router_.route_for_text(text), input.at);
    }
    return {};
}

Transition App::open_given(Result<Route> route, Instant now) {
    if (!route) {
        notify(route.error(), now);
        return {};
    }
    scenes_.back()->handle({now, WindowChange::focus_lost});
    return push(std::move(*route));
}

} // namespace wonderland

// The router's part for links: where each kind leads.

#include "app/router.hpp"
#include "scenes/links/scenes.hpp"

#include <utility>

namespace wonderland {
namespace {

/// Of the links in a text, a result if there is one, since a thread of results may well quote their
/// challenge. Or else the first that can be read, or else the first.
Result<Shared> chosen_link(std::string_view text) {
    Result<Shared> chosen = read_link(text);
    for (const std::string& fragment : find_links(text)) {
        auto read = read_link(fragment);
        if (read && read->kind == Shared::Kind::result) {
            return read;
        }
        if (read && !chosen) {
            chosen = std::move(read);
        }
    }
    return chosen;
}

} // namespace

ScenePtr Router::open_link(const std::string& text, Instant now) {
    Result<Shared> shared =
        saves_ ? chosen_link(text) : failure("a test play opens no links: paste it into the game");
    if (shared && shared->kind == Shared::Kind::result) {
        return open(go::Marks{.pasted = text}, now);
    }
    if (shared && shared->kind == Shared::Kind::challenge) {
        auto route = route_for_challenge({.source = shared->text});
        if (route) {
            return open(std::move(*route), now);
        }
        shared = tl::unexpected(route.error());
    }
    return link_scene(std::move(shared), catalog_, shipped_levels_, jobs_,
                      player_.has_value() || !saves_);
}

ScenePtr Router::show_visit(std::shared_ptr<LinkVisit> visit) {
    if (player_) {
        return visit_scene(std::move(visit), player_data(), nullptr, drafts_, catalog_);
    }
    return visit_scene(std::move(visit), {*saves_, {}, visitor_.begin_visit()}, &visitor_, drafts_,
                       catalog_);
}

} // namespace wonderland

#pragma once

#include "files/catalog.hpp"
#include "scenes/links/visitor.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Reads the levels, the board or the replay of a link, and gives way to their `go::Visit`. If that
/// fails, or there was no link to read, it says why and what to do.
[[nodiscard]] ScenePtr link_scene(Result<Shared> shared, Catalog& catalog,
                                  std::filesystem::path shipped_levels, Jobs& jobs,
                                  bool is_signed_in);

/// Starts play at once, and is what the player comes back to: to play again, to watch, or to keep
/// what they did. `visitor` is null if somebody is signed in.
[[nodiscard]] ScenePtr visit_scene(std::shared_ptr<LinkVisit> visit, PlayerData player,
                                   Visitor* visitor, const Drafts& drafts, Catalog& catalog);

/// Offers a link and a page. `site` is the preference, and pages go into the folder.
[[nodiscard]] ScenePtr share_dialog(go::Share share, std::string& site,
                                    std::filesystem::path folder);

} // namespace wonderland

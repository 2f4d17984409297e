#pragma once

#include "files/catalog.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// The way into the workshop: recover unsaved work, start a level, or open one's own.
[[nodiscard]] ScenePtr workshop_menu(const Drafts& drafts, Catalog& catalog);

/// Makes, names and orders the player's own packs, and moves levels between them.
[[nodiscard]] ScenePtr packs_overlay(const Drafts& drafts, const Catalog& catalog);

/// Edits one level of any game: the game's own editor on the left, tabs on the right, and what
/// `check` would say below.
[[nodiscard]] ScenePtr workshop_scene(const Drafts& drafts, Work work);

/// Edits a book's recipe beside a preview of its pages, and makes its PDF. It needs no player.
[[nodiscard]] ScenePtr book_editor(const go::BookEditor& start, std::filesystem::path home,
                                   Jobs& jobs);

/// Offers to make a puzzle of a file that is only a list. The file itself is left as it is.
[[nodiscard]] ScenePtr list_prompt(const go::Play& request);

} // namespace wonderland

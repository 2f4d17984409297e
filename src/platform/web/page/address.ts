// The page's address and history, as the game's input.

import type { Loop } from "./loop";

/** Empty for a file. */
export function siteAddress(): string {
  return /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "";
}

/**
 * A new fragment opens its link. The browser's Back is the game's, by an entry in the history that
 * each gesture puts back. So pressing it twice over still leaves.
 */
export function followAddress(loop: Loop): void {
  let fragment = location.hash;
  for (const gesture of ["keyup", "mouseup", "touchend"]) {
    addEventListener(gesture, () => history.state ?? history.pushState("playing", ""));
  }
  addEventListener("popstate", () => {
    const isSame = fragment === location.hash;
    fragment = location.hash;
    if (isSame && history.state === null) loop.tell((game) => game.goBack());
    else if (!isSame && fragment) loop.tell((game) => game.openLink(fragment));
  });
}

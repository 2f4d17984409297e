// A page may copy, paste, or open a picker or a keyboard only in answer to a gesture. A touch
// counts as one when it ends, though the game acts as it begins.

let waiting: (() => void)[] | undefined;

addEventListener("touchstart", () => (waiting ??= []), { capture: true });
for (const ending of ["touchend", "touchcancel"]) {
  addEventListener(ending, () => {
    const actions = waiting ?? [];
    waiting = undefined;
    for (const action of actions) action();
  });
}

export function withGesture(action: () => void): void {
  if (waiting) waiting.push(action);
  else queueMicrotask(action);
}

// SDL hears real keys. A phone's keyboard and an input method have none, and edit a hidden field.

import { splitCharacters } from "./characters";
import { canvas, element } from "./elements";
import { withGesture } from "./gesture";
import type { Loop } from "./loop";

const field = element<HTMLTextAreaElement>("#field");
/** Something for a phone's Backspace to delete, when the text is the game's and not the field's. */
const padding = " ".repeat(64);

let mode = "none";
let seen = "";

/** With Ctrl or Command. All others are the browser's: reload, zoom and paste. */
const gameShortcuts = /^(Key[ACLOPSXYZ]|Arrow.*|Home|End|Backspace|Delete|Enter|Control.*|Meta.*)$/;

function belongsToBrowser(event: KeyboardEvent): boolean {
  if (event.isComposing || event.keyCode === 229 || event.code === "F12") return true;
  if (event.shiftKey && event.code === "Insert") return true;
  if (event.altKey) return /^(Arrow.*|Home|KeyD)$/.test(event.code);
  // A shortcut goes by its letter, and by its place on a keyboard of another script.
  const name = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return (event.ctrlKey || event.metaKey) && !gameShortcuts.test(name);
}

function resetField(): void {
  seen = field.value = padding;
}

function focus(): void {
  if (!element("#curtain").hidden) return;
  field.inputMode = mode;
  if (mode !== "none" && document.activeElement !== field) resetField();
  (mode === "none" ? canvas : field).focus({ preventScroll: true });
}

/** Brings up the phone's keyboard of that `inputmode`, or puts it away. */
export function setKeyboard(wanted: string): void {
  if (mode !== wanted) {
    mode = wanted;
    withGesture(focus);
  }
}

/** Call it before SDL starts to listen. */
export function guardKeys(): void {
  for (const kind of ["keydown", "keypress"] as const) {
    addEventListener(kind, (event) => {
      if (!element("#curtain").hidden || belongsToBrowser(event)) event.stopImmediatePropagation();
    });
  }
}

export function listenToField(loop: Loop): void {
  // A keyboard that corrects a word replaces its end, so the change is found by comparing.
  field.addEventListener("input", (event) => {
    const [before, after] = [splitCharacters(seen), splitCharacters(field.value)];
    let same = 0;
    while (same < before.length && before[same] === after[same]) ++same;
    seen = field.value;
    loop.tell((game) => {
      for (let left = before.length; left > same; --left) game.erase();
      if (after.length > same) game.type(after.slice(same).join(""));
    });
    if (!(event as InputEvent).isComposing && seen.length < padding.length) resetField();
  });
  // A tap brings back a keyboard that was put away, and an iPhone shows one only now.
  for (const kind of ["touchend", "mouseup"]) addEventListener(kind, focus);
  focus();
}

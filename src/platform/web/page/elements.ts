/** The one element of index.html that the selector names. */
export function element<T extends HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

export const canvas = element<HTMLCanvasElement>("#canvas");

/** Covers the game with words, and perhaps with a button that loads the page again. */
export function showCurtain(words: string, button = ""): void {
  element("#curtain").hidden = false;
  element("#curtain p").textContent = words;
  element("#curtain progress").hidden = true;
  const reload = element("#curtain button");
  reload.textContent = button;
  reload.hidden = !button;
  reload.onclick = () => location.reload();
  reload.focus();
}

export function showProgress(share: number): void {
  const bar = element<HTMLProgressElement>("#curtain progress");
  bar.hidden = !element("#curtain button").hidden;
  bar.value = share;
}

/** Each saying is a new paragraph, so that a screen reader speaks one that repeats the last. */
export function announce(text: string, isUrgent: boolean): void {
  const mostKept = 20;
  const region = element(isUrgent ? "#said-at-once" : "#said-in-turn");
  region.appendChild(document.createElement("p")).textContent = text;
  if (region.children.length > mostKept) region.firstChild?.remove();
}

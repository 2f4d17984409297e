import { element } from "./elements";
import { drawing, type Page } from "./paper";

/** Opens the browser's print dialog on pages that are each a line of JSON. */
export function print(lines: string, title: string): void {
  const pages = lines
    .trim()
    .split("\n")
    .map((line): Page => JSON.parse(line));
  const { width, height } = pages[0]?.area ?? { width: 0, height: 0 };
  const style = document.createElement("style");
  // A browser rounds the paper, and a page that overran it by a hair would print on two.
  style.textContent = `@page { size: ${width}pt ${height}pt; margin: 0 }
    #paper svg { max-width: 100%; max-height: 100vh; break-after: page }
    #paper svg:last-child { break-after: auto }`;
  element("#paper").replaceChildren(style, ...pages.map(drawing));

  const shownTitle = document.title;
  document.title = title; // The name that the dialog offers for a PDF.
  window.print();
  document.title = shownTitle;
}

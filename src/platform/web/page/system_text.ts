// Text in scripts that the game's own fonts lack: see platform/system_text.hpp.

import { displayFace, fontOf, isolated, measure, newPen } from "./fonts";

export function textWidth(text: string): number {
  return measure(text, displayFace).width;
}

interface Bitmap {
  width: number;
  height: number;
  penX: number;
  penY: number;
  argb: Uint8ClampedArray;
}

export function renderText(text: string, pixels: number): Bitmap | undefined {
  const pen = newPen(1, 1);
  pen.font = fontOf(displayFace, pixels);
  const ink = pen.measureText(isolated(text));
  const penX = Math.ceil(ink.actualBoundingBoxLeft);
  const penY = Math.ceil(ink.actualBoundingBoxAscent);
  const width = penX + Math.ceil(ink.actualBoundingBoxRight);
  const height = penY + Math.ceil(ink.actualBoundingBoxDescent);
  if (width <= 0 || height <= 0) return undefined;

  Object.assign(pen.canvas, { width, height });
  pen.font = fontOf(displayFace, pixels);
  pen.fillText(isolated(text), penX, penY);
  const argb = pen.getImageData(0, 0, width, height).data;
  for (let at = 0; at < argb.length; at += 4) {
    // Letters were drawn in black. An emoji has colors, whose lightness thins its ink.
    const [red = 0, green = 0, blue = 0, alpha = 0] = argb.subarray(at, at + 4);
    argb.set([255, 255, 255, alpha * (1 - (red + green + blue) / 1024)], at);
  }
  return { width, height, penX, penY, argb };
}

/** For each character, in ems. The last is empty, and stands for the line's end. */
export function caretStops(characters: string[]): { x: number; left: number; width: number }[] {
  const size = 100;
  const line = Object.assign(document.createElement("span"), { dir: "auto" });
  line.style.cssText = `position: fixed; white-space: pre; font: ${fontOf(displayFace, size)}`;
  const text = line.appendChild(document.createTextNode(characters.join("")));
  const start = document.body.appendChild(line).getBoundingClientRect().left;
  const range = document.createRange();
  const boxOf = (from: number, to: number): DOMRect => {
    range.setStart(text, from);
    range.setEnd(text, to);
    return range.getBoundingClientRect();
  };
  let at = 0;
  const stops = characters.map(({ length }) => {
    const [caret, box] = [boxOf(at, at), boxOf(at, at + length)];
    at += length;
    return {
      x: Math.max(caret.left - start, 0) / size,
      left: Math.max(box.left - start, 0) / size,
      width: box.width / size,
    };
  });
  line.remove();
  return stops;
}

// Draws a printed page, as pixels or as SVG. Each comes as JSON from ../print_back_end.cpp.

import { fromBase64 } from "./bytes";
import { embeddedFont, fontOf, isolated, newPen } from "./fonts";
import { type Block, type Text, typeset } from "./typeset";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An outline with no pen is filled. */
type Operation = { gray: number } & (
  | { write: Text; x: number; y: number }
  | { outline: string; pen?: number }
);

export interface Page {
  area: Box;
  operations: Operation[];
}

function inkOf({ gray }: Operation): string {
  const level = Math.round(gray * 255);
  return `rgb(${level},${level},${level})`;
}

function paint({ area, operations }: Page, scale: number): CanvasRenderingContext2D {
  const whole = (length: number): number => Math.max(Math.round(length * scale), 1);
  const pen = newPen(whole(area.width), whole(area.height));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(scale, scale);
  pen.translate(-area.x, -area.y);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", textRendering: "geometricPrecision" });
  for (const step of operations) {
    pen.fillStyle = pen.strokeStyle = inkOf(step);
    if ("write" in step) {
      pen.font = fontOf(step.write.face, step.write.size);
      for (const { text, x, y } of typeset(step.write).lines) {
        pen.fillText(isolated(text), step.x + x, step.y + y);
      }
    } else if (step.pen === undefined) {
      pen.fill(new Path2D(step.outline));
    } else {
      pen.lineWidth = step.pen;
      pen.stroke(new Path2D(step.outline));
    }
  }
  return pen;
}

function pixelsOf(pen: CanvasRenderingContext2D): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Its text is only ever a text node, so nothing in it is markup. */
function shape(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, `${value}`);
  made.textContent = text;
  return made;
}

function shapesOf(step: Operation): SVGElement[] {
  const ink = inkOf(step);
  if ("write" in step) {
    const style = `font: ${fontOf(step.write.face, step.write.size)}; white-space: pre`;
    return typeset(step.write).lines.map(({ text, x, y }) =>
      shape("text", { x: step.x + x, y: step.y + y, fill: ink, style }, isolated(text)),
    );
  }
  const look: Record<string, string | number> =
    step.pen === undefined
      ? { fill: ink }
      : { fill: "none", stroke: ink, "stroke-width": step.pen };
  return [shape("path", { d: step.outline, ...look })];
}

export function drawing({ area, operations }: Page): SVGElement {
  const picture = shape("svg", {
    width: `${area.width}pt`,
    height: `${area.height}pt`,
    viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-rendering": "geometricPrecision",
  });
  for (const step of operations) picture.append(...shapesOf(step));
  return picture;
}

/** The functions of files/print/back_end.hpp. */
export const backEnd = {
  measure: (text: string): Block => typeset(JSON.parse(text)),

  toPixels: (page: string, scale: number): Uint8ClampedArray =>
    pixelsOf(paint(JSON.parse(page), scale)).data,

  toPng: (page: string, scale: number): Uint8Array =>
    fromBase64(paint(JSON.parse(page), scale).canvas.toDataURL().split(",")[1] ?? ""),

  toSvg(json: string): string {
    const page: Page = JSON.parse(json);
    const faces = new Set(page.operations.flatMap((it) => ("write" in it ? [it.write.face] : [])));
    const picture = drawing(page);
    picture.prepend(shape("style", {}, [...faces].map(embeddedFont).join("\n")));
    return new XMLSerializer().serializeToString(picture);
  },

  inkBox(json: string): Box {
    const page: Page = JSON.parse(json);
    const { data, width, height } = pixelsOf(paint(page, 1));
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let at = 0; at < width * height; ++at) {
      if (data[at * 4] === 255) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
    return {
      x: page.area.x + left,
      y: page.area.y + top,
      width: right - left,
      height: bottom - top,
    };
  },
};

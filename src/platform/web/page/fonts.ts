import type { Files } from "game";
import { toBase64 } from "./bytes";

/** In the order of `print::Font::Face`. Scripts that they lack come from the system's fonts. */
const faces = [
  { name: "regular", weight: 400 },
  { name: "medium", weight: 500 },
  { name: "bold", weight: 700 },
  { name: "display", weight: 700 },
] as const;

export const displayFace = 3;

const loaded: Uint8Array[] = [];

function faceOf(index: number): (typeof faces)[number] {
  return faces[index] ?? faces[0];
}

export async function loadFonts(files: Files): Promise<void> {
  const loading = faces.map(({ name, weight }) => {
    const bytes = files.readFile(`/resources/fonts/${name}.ttf`);
    const font = new FontFace(`wonderland-${name}`, bytes, { weight: `${weight}` });
    loaded.push(bytes);
    document.fonts.add(font);
    return font.load();
  });
  await Promise.all(loading);
}

/** As CSS and a canvas write it. */
export function fontOf(face: number, size: number): string {
  const { name, weight } = faceOf(face);
  const fallback = face === displayFace ? "wonderland-bold" : "Inter";
  return `${weight} ${size}px wonderland-${name}, ${fallback}, sans-serif`;
}

/** The CSS that carries a face within a file. */
export function embeddedFont(face: number): string {
  const { name, weight } = faceOf(face);
  const source = `url(data:font/otf;base64,${toBase64(loaded[face] ?? new Uint8Array())})`;
  return `@font-face { font-family: wonderland-${name}; font-weight: ${weight}; src: ${source} }`;
}

/** Text that runs the way of its first letter, whichever way its surroundings run. */
export function isolated(text: string): string {
  return /[\u0590-\uffff]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** A blank canvas whose pixels are to be read. */
export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  return sheet.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

const ruler = newPen(1, 1);
const rulerSize = 1000;

/** In ems. */
export function measure(
  text: string,
  face: number,
): { width: number; ascent: number; descent: number } {
  ruler.font = fontOf(face, rulerSize);
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText(
    isolated(text),
  );
  return {
    width: width / rulerSize,
    ascent: fontBoundingBoxAscent / rulerSize,
    descent: fontBoundingBoxDescent / rulerSize,
  };
}

// Breaks printed text into lines. Lengths are in points.

import { splitCharacters } from "./characters";
import { measure } from "./fonts";

/** A `print::Text`. */
export interface Text {
  text: string;
  face: number;
  size: number;
  width: number | null;
  centers: boolean;
  shortens: boolean;
}

export interface Block {
  width: number;
  height: number;
  /** From the top to the middle of the first line's capitals. */
  midline: number;
  /** Each starts at its baseline, from the block's top left. */
  lines: { text: string; x: number; y: number }[];
}

const capitalHeight = 0.72;
const mostKeptWidths = 20_000;
const widths = new Map<string, number>();

function ems(text: string, face: number): number {
  if (widths.size > mostKeptWidths) widths.clear();
  const width = widths.get(face + text) ?? measure(text, face).width;
  widths.set(face + text, width);
  return width;
}

/** Between words, or within one that is longer than a line. */
function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  const words = paragraph.match(/[^ -]*-* *|./gu) ?? [];
  const lines: string[] = [];
  let line = "";
  for (const piece of words.flatMap((word) =>
    fits(word.trimEnd()) ? [word] : splitCharacters(word),
  )) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

function shorten(paragraph: string, fits: (line: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  let line = "";
  for (const character of splitCharacters(paragraph)) {
    if (!fits(`${line}${character}…`)) break;
    line += character;
  }
  return [`${line}…`];
}

export function typeset({ text, face, size, width: room, centers, shortens }: Text): Block {
  const slack = 0.001; // A text fits the width that it was measured at.
  const widthOf = (line: string): number => ems(line, face) * size;
  const fits = (line: string): boolean => room === null || widthOf(line) <= room + slack;
  const lines = text.split("\n").flatMap((each) => (shortens ? shorten : wrap)(each, fits));
  const width = Math.max(...lines.map(widthOf));
  const { ascent, descent } = measure("", face);
  return {
    width,
    height: lines.length * (ascent + descent) * size,
    midline: (ascent - capitalHeight / 2) * size,
    lines: lines.map((line, index) => ({
      text: line,
      x: centers ? (width - widthOf(line)) / 2 : 0,
      y: (ascent + index * (ascent + descent)) * size,
    })),
  };
}

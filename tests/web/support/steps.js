// What several tests have their players do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { desktop, newFile } from "./builds.js";

export const hub = "Pick an attraction";

export const diagonalLevel = `title: Diagonal
game: numbers-search
grid:
9 8 9 8 9 8
8 1 8 9 8 9
9 8 2 8 9 8
8 9 8 3 8 9
9 8 9 8 9 8
find: 123
`;

export function linkTo(base, level) {
  return desktop(["share", newFile("level.txt", level), "--base", base]).trim();
}

/** From the booth to the hub, as a player whom this browser remembers. */
export async function takeTicket(player, name) {
  await player.page.keyboard.type(name);
  await player.press("Enter");
  await player.sees("Your ticket");
  await player.choose(/remember me/);
  await player.sees(hub);
}

export async function comeBack(player) {
  await player.sees("Sign in");
  await player.press("Enter");
  await player.sees(hub);
}

/** The cells of the board, as it is read out. */
export async function readBoard(player) {
  await player.press("F7");
  const { input } = await player.hears(/Row 1: /);
  return Array.from(input.matchAll(/Row \d+: ([^.]+)\./g), ([, row]) => row.split(", "));
}

/** What a search still asks for, as it is read out. */
export async function readTargets(player) {
  await player.press("F4");
  return (await player.hears(/Find: ([^.]+)\./))[1].split("; ");
}

/** The first and the last cell of the line that spells a target. */
export function placeOf(target, board) {
  for (const [row, cells] of board.entries()) {
    for (const col of cells.keys()) {
      for (let way = 0; way < 9; ++way) {
        const [down, right] = [Math.floor(way / 3) - 1, (way % 3) - 1];
        let read = "";
        for (let step = 0; way !== 4 && step < target.length; ++step) {
          const last = [row + down * step, col + right * step];
          read += board[last[0]]?.[last[1]];
          if (read === target) return [[row, col], last];
        }
      }
    }
  }
  assert.fail(`${target} is not in ${board.join(" / ")}`);
}

/** From the hub, by mouse. It returns as the clear is announced. */
export async function clearFirstSearch(player) {
  await player.choose(/Numbers Search, /);
  await player.sees("Numbers Search");
  await player.press("Enter");
  await player.hears(/Find: /);
  const [targets, board] = [await readTargets(player), await readBoard(player)];
  const center = await player.board(board.length, board[0].length);
  for (const target of targets) {
    const [first, last] = placeOf(target.replaceAll(" ", ""), board);
    await player.drag(center(...first), center(...last));
  }
  await player.hears(/cleared/);
}

/** The lines of a downloaded profile, below its first. */
export function recordsIn(profile) {
  return readFileSync(profile, "utf8").trim().split("\n").slice(1).map(JSON.parse);
}

/** From the hub. */
export async function downloadProfile(player) {
  await player.press("Escape");
  return player.download(() => player.choose(/Download profile/));
}

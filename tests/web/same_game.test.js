// The code of the browser's build, run by Node, against the desktop's.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { desktop, newFile, newFolder, project, wasm } from "./support/builds.js";

function filesUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
  assert.ok(files.length > 0, `nothing is in ${folder}`);
  return files.sort();
}

const fixtures = (name) => filesUnder(join(project, "tests/fixtures", name));

function assertSame(...args) {
  const expected = desktop.attempt(args);
  assert.deepEqual(wasm.attempt(args), expected, args.join(" "));
  return expected;
}

/** For a command that fills a folder. */
function assertSameFiles(...args) {
  const [expected, actual] = [desktop, wasm].map((build) => {
    const folder = newFolder();
    build([...args, "--out", folder]);
    return filesUnder(folder).map((file) => readFileSync(file, "utf8"));
  });
  assert.deepEqual(actual, expected, args.join(" "));
}

test("every released replay verifies, with the same splits", () => {
  for (const replay of fixtures("replays")) assert.equal(assertSame("verify", replay).status, 0);
});

test("released levels, and their seeds, give the same boards", () => {
  for (const level of fixtures("levels")) assert.equal(assertSame("solve", level).status, 0);
});

test("every shipped level is checked and rated alike, and has the same hash", () => {
  assert.equal(assertSame("check", join(project, "levels")).status, 0);
  assert.equal(assertSame("editions").status, 0);
});

test("files as people save them are read alike", () => {
  assert.match(assertSame("check", ...fixtures("layouts")).stdout, /\w/);
});

const games = readdirSync(join(project, "levels"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

test("a seed gives the same board in every game, at every difficulty", () => {
  assert.ok(games.length >= 11);
  for (const game of games) {
    for (const difficulty of ["easy", "medium", "hard", "wacky"]) {
      assertSameFiles(
        "generate",
        game,
        "--difficulty",
        difficulty,
        "--seed",
        "same",
        "--count",
        "3",
      );
    }
    assertSame("generate", game, "--seed", "old", "--set", "generator=1");
  }
});

test("and with every kind of twist", () => {
  for (const [game, ...settings] of [
    ["numbers-search", "sums=times 6..9"],
    ["numbers-search", "sums=add 100..999"],
    ["numbers-search", "shape=heart"],
    ["latin-square", "variant=cages"],
    ["latin-square", "variant=unequal"],
  ]) {
    const options = settings.flatMap((setting) => ["--set", setting]);
    assertSameFiles("generate", game, ...options, "--seed", "same", "--count", "3");
  }
});

test("and in every language", () => {
  for (const [language, words] of Object.entries({
    tr: "deniz,ılık,gemi",
    el: "θάλασσα,ήλιος",
    de: "straße,größe",
    fr: "crêpe,cœur",
    "pt-BR": "maçã,avião",
    ru: "море,ёлка",
    "sr-Latn": "more,čamac",
    ar: "بحر,سفينة",
    he: "ספינה,שמש",
    zz: "nothing",
  })) {
    const list = ["--find", words, "--set", `language=${language}`];
    const { status } = assertSame("generate", "word-search", ...list, "--seed", "same");
    assert.equal(status === 0, language !== "zz");
  }
});

test("a date gives the same Daily", () => {
  for (const day of [4, 5, 6, 7, 8, 9]) assertSameFiles("daily", `2027-01-0${day}`);
});

test("a released profile moves from each build to the other, whole", () => {
  const moved = (build, file) => {
    const home = newFolder();
    build(["account", "import", file], home);
    return build(["account", "export", "1"], home);
  };
  for (const profile of fixtures("profiles")) {
    const expected = moved(desktop, profile);
    const fromBrowser = moved(wasm, profile);
    assert.equal(fromBrowser, expected);
    assert.equal(moved(desktop, newFile("back.profile", fromBrowser)), expected);
  }
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { openBrowser, Player, until } from "./support/browser.js";
import { desktop, newFile, newFolder, project, site } from "./support/builds.js";
import { host } from "./support/host.js";
import { diagonalLevel, downloadProfile, hub, recordsIn, takeTicket } from "./support/steps.js";

const { url } = await host(site);

async function pick(player, path) {
  const opened = player.page.waitForEvent("filechooser");
  await player.settle(); // Playwright takes a moment to start listening.
  await player.press("Control+o");
  await (await opened).setFiles(path);
}

async function drop(player, path) {
  const tools = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** What the browser's print dialog would save as a PDF, after the action opens it. */
async function printed(player, action) {
  await player.page.evaluate(() => {
    window.isPrinting = false;
    window.print = () => {
      window.isPrinting = true;
    };
  });
  await action();
  await until("the print dialog", () => player.page.evaluate(() => window.isPrinting));
  const path = join(newFolder(), "printed.pdf");
  await player.page.pdf({ path, preferCSSPageSize: true });
  return path;
}

const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);

test("a level comes in by picker, by drop and by paste, however it was saved", async (t) => {
  const player = await Player.at(await openBrowser(t), url, "Ticket booth");
  await takeTicket(player, "Ada");
  const titled = (title) => diagonalLevel.replace("Diagonal", title);
  const leave = async (title) => {
    await player.sees(title);
    await player.press("Escape");
    await player.sees("Paused");
  };
  await pick(player, newFile("one.txt", Buffer.from(`\ufeff${titled("Été")}`, "utf16le")));
  await leave("Été");
  await drop(player, newFile("two.txt", Buffer.from(titled("Café\x92s"), "latin1")));
  await leave("Café’s");
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), titled("Pasted"));
  await player.press("Control+v");
  await leave("Pasted");
});

test("a released profile is imported, and comes out as the desktop's does", async (t) => {
  const profile = join(project, "tests/fixtures/profiles/v1.profile");
  const player = await Player.at(await openBrowser(t), url, "Ticket booth");
  await drop(player, profile);
  await player.choose(/Import, button/);
  await player.sees("Your ticket");
  const [, digits] = await player.hears(/Your number is ([\d, ]+)/);
  await player.choose(/Copy the number/);
  assert.equal((await player.clipboard()).replace(/\D/g, ""), digits.replace(/\D/g, ""));
  await player.choose(/remember me/);
  await player.sees(hub);

  const home = newFolder();
  desktop(["account", "import", profile], home);
  const expected = newFile("desktop.profile", desktop(["account", "export", "1"], home));
  const played = (file) => recordsIn(file).filter(({ kind }) => kind !== "player");
  assert.deepEqual(played(await downloadProfile(player)), played(expected));
});

test("a class set and its keys print, a sheet to a page", async (t) => {
  const player = await Player.at(await openBrowser(t), url, "Ticket booth");
  await player.choose(/print a class set/);
  const sheets = pagesOf(await printed(player, () => player.choose(/Make 30 sheets/)));
  assert.equal(sheets.length, 30);
  assert.equal(new Set(sheets).size, 30);
  for (const sheet of sheets) assert.match(sheet, /Name.*\d+ *× *\d+/s);
  const keys = pagesOf(await printed(player, () => player.choose(/Print the keys/)));
  assert.match(keys.join(), /\d+ *× *\d+\s*= *\d+/);
});

test("a book has the desktop's pages and trim size", async (t) => {
  const recipe = newFile("a.book", readFileSync(join(project, "tests/fixtures/books/v1.book")));
  const expected = join(newFolder(), "book.pdf");
  desktop(["print", recipe, "-o", expected]);

  const player = await Player.at(await openBrowser(t), url, "Ticket booth");
  await takeTicket(player, "Ada");
  await drop(player, recipe);
  const actual = await printed(player, () => player.choose(/Make the (book|PDF)/));
  const sizeOf = (pdf) =>
    execFileSync("pdfinfo", [pdf], { encoding: "utf8" })
      .match(/size: +([\d.]+) x ([\d.]+)/)
      .slice(1)
      .map(Math.round);
  assert.deepEqual(sizeOf(actual), sizeOf(expected));
  const lettersOf = (page) => [...page.replace(/[^\dA-Za-z]/g, "")].sort().join("");
  assert.deepEqual(pagesOf(actual).map(lettersOf), pagesOf(expected).map(lettersOf));
});

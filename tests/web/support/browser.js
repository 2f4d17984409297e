// Chromium, and a player who knows the game only by its title, its words and its pixels.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { newFolder, project } from "./builds.js";

const { chromium } = createRequire(join(project, "build/node/"))("playwright-core");

export const laptop = { viewport: { width: 1000, height: 640 } };
export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** In milliseconds. A shorter one helps while a test is failing. */
const patience = Number(process.env.WONDERLAND_PATIENCE ?? 60_000);

/** A browser with a profile on disk, as a person's has. It closes when the test ends. */
export async function openBrowser(test, device = laptop, profile = newFolder()) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
    permissions: ["clipboard-read", "clipboard-write"],
    ...device,
  });
  browser.setDefaultTimeout(patience);
  const faults = [];
  browser.on("weberror", (fault) => faults.push(fault.error().stack));
  browser.on("console", (message) => {
    if (message.type() === "error" && !message.text().includes("net::ERR")) {
      faults.push(message.text());
    }
  });
  await browser.addInitScript(listenToLiveRegions);
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return Object.assign(browser, { faults });
}

function listenToLiveRegions() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.hasAttribute?.("aria-live")) continue;
      window.heard.push(...Array.from(addedNodes, (node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Waits for a value that is true, and gives it. */
export async function until(what, look) {
  for (const end = Date.now() + patience; Date.now() < end; ) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`waited in vain for ${await (what instanceof Function ? what() : what)}`);
}

export class Player {
  static async at(browser, address, scene) {
    const player = new this(await browser.newPage());
    await player.page.goto(address);
    if (scene) await player.sees(scene);
    return player;
  }

  constructor(page) {
    this.page = page;
    this.heardSoFar = 0;
  }

  async scene() {
    return (await this.page.title()).replace(/ - Wacky Wonderland$/, "");
  }

  sees(scene) {
    return until(
      async () => `${scene}, and saw ${await this.scene()}: ${(await this.heard()).slice(-5)}`,
      async () => (scene.test ? scene.test(await this.scene()) : (await this.scene()) === scene),
    );
  }

  async reload(scene) {
    await this.page.reload();
    this.heardSoFar = 0;
    await this.sees(scene);
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }

  /** The next announcement that matches, as a match. */
  hears(pattern) {
    return until(
      async () => `${pattern}, and heard: ${(await this.heard()).slice(-8).join(" | ")}`,
      async () => {
        const heard = await this.heard();
        const at = heard.findIndex(
          (words, index) => index >= this.heardSoFar && pattern.test(words),
        );
        if (at >= 0) this.heardSoFar = at + 1;
        return heard[at]?.match(pattern);
      },
    );
  }

  /** Lets the game draw what came of the last input. */
  settle() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Tabs to the control that is announced so. */
  async focus(pattern) {
    for (let tabs = 0; tabs < 40; ++tabs) {
      await this.settle();
      if (pattern.test((await this.heard()).at(-1))) return;
      await this.press("Tab");
    }
    throw new Error(`no ${pattern} among: ${(await this.heard()).slice(-15).join(" | ")}`);
  }

  async choose(pattern) {
    await this.focus(pattern);
    await this.press("Enter");
  }

  /** The path of what the action has the browser download. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = join(newFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** A finger's path, which Playwright has no call for. */
  async swipe(from, to) {
    this.touch ??= await this.page.context().newCDPSession(this.page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [
      ["touchStart", from],
      ["touchMove", halfway],
      ["touchMove", to],
      ["touchEnd"],
    ]) {
      await this.touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** The box around the largest patch of a color, in the page's pixels. */
  async patchOf(color) {
    const picture = await this.page.screenshot({ scale: "css" });
    return this.page.evaluate(largestPatch, [[...picture], color]);
  }

  /** Waits for a board to stand still, and gives the function from a cell to its center. */
  async board(rows, cols) {
    const paper = [0xff, 0xf6, 0xe8];
    const margin = 0.25; // Of paper around the cells, in cells.
    let last;
    const sheet = await until(`a board of ${rows} by ${cols}`, async () => {
      const [before, box] = [last, await this.patchOf(paper)];
      last = box;
      const isWhole = Math.abs(box.height - (box.width * (rows + 0.5)) / (cols + 0.5)) < 5;
      return box.width > 0 && isWhole && box.x === before?.x && box;
    });
    const side = sheet.width / (cols + 2 * margin);
    const center = (row, col) => ({
      x: sheet.x + (col + 0.5 + margin) * side,
      y: sheet.y + (row + 0.5 + margin) * side,
    });
    return Object.assign(center, { sheet });
  }
}

async function largestPatch([png, color]) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const unseen = Uint8Array.from({ length: width * height }, (_, at) =>
    color.every((level, part) => Math.abs(data[at * 4 + part] - level) <= 2),
  );
  let best = { x: 0, y: 0, width: 0, height: 0 };
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const y = Math.floor(first / width);
    let [x, right, bottom] = [width, 0, 0];
    for (const waiting = [first]; waiting.length > 0; ) {
      const at = waiting.pop();
      if (!unseen[at]) continue;
      unseen[at] = 0;
      [x, right] = [Math.min(x, at % width), Math.max(right, at % width)];
      bottom = Math.max(bottom, Math.floor(at / width));
      waiting.push(at - 1, at + 1, at - width, at + width);
    }
    const box = { x, y, width: right - x + 1, height: bottom - y + 1 };
    if (box.width * box.height > best.width * best.height) best = box;
  }
  return best;
}

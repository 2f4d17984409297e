import assert from "node:assert/strict";
import test from "node:test";
import { openBrowser, Player, phone, until } from "./support/browser.js";
import { desktop, newFile, site } from "./support/builds.js";
import { host } from "./support/host.js";
import { diagonalLevel, linkTo } from "./support/steps.js";

const { url } = await host(site);
const link = linkTo(url, diagonalLevel);

test("a link plays at once, and by keys alone", async (t) => {
  const player = await Player.at(await openBrowser(t), link, "Diagonal");
  await player.hears(/Row 1, column 1/);
  await player.press("ArrowDown", "ArrowRight", "Space");
  await player.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space");
  await player.hears(/Found 1 ?2 ?3.*cleared/);
});

for (const deviceScaleFactor of [2, 3]) {
  test(`a phone at ${deviceScaleFactor}× is sharp, and holds still under a drag`, async (t) => {
    const browser = await openBrowser(t, { ...phone, deviceScaleFactor });
    const player = await Player.at(browser, link, "Diagonal");
    const center = await player.board(5, 6);
    assert.ok(center.sheet.width > 340, `the board is ${center.sheet.width} wide`);
    await player.swipe(center(4, 0), center(0, 0));
    await player.swipe(center(1, 1), center(3, 3));
    await player.hears(/cleared/);

    const state = () => {
      const { width, height } = document.querySelector("canvas");
      return { width, height, scale: visualViewport.scale, top: visualViewport.pageTop };
    };
    const [width, height] = [360 * deviceScaleFactor, 640 * deviceScaleFactor];
    assert.deepEqual(await player.page.evaluate(state), { width, height, scale: 1, top: 0 });
    await player.page.setViewportSize({ width: 640, height: 360 });
    await until("a turn", async () => (await player.page.evaluate(state)).height === width);
  });
}

test("a name is typed and corrected on a phone's own keyboard, in any script", async (t) => {
  const player = await Player.at(await openBrowser(t, phone), url, "Ticket booth");
  const focused = () => player.page.evaluate(() => document.activeElement.inputMode);
  assert.equal(await focused(), "text");
  const keyboard = await player.page.context().newCDPSession(player.page);
  await keyboard.send("Input.imeSetComposition", {
    text: "Zoa",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await keyboard.send("Input.insertText", { text: "Zoë 李 سلام" });
  await player.press("Enter");
  await player.hears(/Admit Zoë 李 سلام\./);
  assert.notEqual(await focused(), "text");
});

test("a move has the time of its event, however late the page gets to it", async (t) => {
  const player = await Player.at(await openBrowser(t), link, "Diagonal");
  await player.hears(/Find: /); // The link's own screen has the same title, before any clock runs.
  const opened = Date.now();
  const center = await player.board(5, 6);
  await player.page.mouse.move(center(1, 1).x, center(1, 1).y);
  await player.page.mouse.down();
  await player.page.mouse.move(center(3, 3).x, center(3, 3).y);
  const stall = 8000;
  await player.page.evaluate((length) => {
    const wait = () => {
      for (const end = performance.now() + length; performance.now() < end; );
    };
    addEventListener("mouseup", wait, { capture: true });
  }, stall);
  const released = Date.now();
  await player.page.mouse.up();
  const [, minutes, seconds] = await player.hears(/cleared.*?(?:(\d+):)?(\d+\.\d+)/);
  const time = ((minutes ?? 0) * 60 + Number(seconds)) * 1000;
  assert.ok(time >= released - opened && time < released - opened + stall / 2, `${time} ms`);
});

test("a controller plays, and the game is heard", async (t) => {
  const browser = await openBrowser(t);
  await browser.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0 };
    navigator.getGamepads = () => [Object.assign(window.pad, { buttons, axes: [0, 0, 0, 0] })];
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (...to) {
      this.addEventListener("audioprocess", ({ outputBuffer }) => {
        window.hasSounded ||= outputBuffer.getChannelData(0).some((it) => Math.abs(it) > 0.001);
      });
      return connect.apply(this, to);
    };
  });
  const player = await Player.at(browser, link, "Diagonal");
  const [a, down, right] = [0, 13, 15];
  for (const button of [down, right, a, down, down, right, right, a]) {
    await player.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        Object.assign(window.pad.buttons[index], { pressed, value: Number(pressed) });
        ++window.pad.timestamp;
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
    }, button);
  }
  await player.hears(/cleared/);
  await until("a sound", () => player.page.evaluate(() => window.hasSounded));
});

test("nothing is drawn at rest, or in a hidden tab", async (t) => {
  const browser = await openBrowser(t);
  await browser.addInitScript(() => {
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (...parts) {
      window.framesDrawn = (window.framesDrawn ?? 0) + 1;
      clear.apply(this, parts);
    };
  });
  const player = await Player.at(browser, link, "Diagonal");
  const framesInTwoSeconds = () =>
    player.page.evaluate(async () => {
      const before = window.framesDrawn;
      await new Promise((done) => setTimeout(done, 2000));
      return window.framesDrawn - before;
    });
  const hide = (hidden) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  assert.ok((await framesInTwoSeconds()) > 0);
  await hide(true);
  assert.equal(await framesInTwoSeconds(), 0);
  await hide(false);
  await player.sees("Paused");
  await until("rest", async () => (await framesInTwoSeconds()) === 0);
});

test("the browser's Back is the game's, and twice over it leaves", async (t) => {
  const player = await Player.at(await openBrowser(t), link, "Diagonal");
  await player.press("ArrowDown");
  await player.page.goBack();
  await player.sees("Paused");
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("a cut link says so, and another link opens in its place", async (t) => {
  const player = await Player.at(await openBrowser(t), link.slice(0, -9));
  await player.hears(/cut short/);
  await player.page.goto(link);
  await player.sees("Diagonal");
});

test("a one-file page plays offline, keeps its author's text as text, and makes another", async (t) => {
  const title = `</script><img src=x onerror="alert(1)">`;
  const page = newFile("page.html", "");
  desktop(["share", newFile("level.txt", diagonalLevel.replace("Diagonal", title)), "-o", page]);
  const browser = await openBrowser(t);
  await browser.setOffline(true);
  const player = await Player.at(browser, `file://${page}`, title);
  assert.equal(await player.page.locator("img").count(), 0);

  await player.press("Escape");
  await player.sees("Paused");
  await player.press("Control+l");
  await player.sees("Share");
  const copy = await player.download(() => player.choose(/page, button/));
  const friend = await Player.at(browser, `file://${copy}`, title);
  const center = await friend.board(5, 6);
  await friend.drag(center(1, 1), center(3, 3));
  await friend.hears(/cleared/);
});

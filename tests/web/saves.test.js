import assert from "node:assert/strict";
import test from "node:test";
import { laptop, openBrowser, Player, until } from "./support/browser.js";
import { desktop, newFolder, site } from "./support/builds.js";
import { host } from "./support/host.js";
import {
  clearFirstSearch,
  comeBack,
  downloadProfile,
  recordsIn,
  takeTicket,
} from "./support/steps.js";

const { url } = await host(site);

const playsIn = (profile) => recordsIn(profile).filter(({ kind }) => kind === "play");

async function newcomer(browser) {
  const player = await Player.at(browser, url, "Ticket booth");
  await takeTicket(player, "Ada");
  return player;
}

test("a result survives closing the tab at once, and its profile moves to the desktop", async (t) => {
  const profile = newFolder();
  const browser = await openBrowser(t, laptop, profile);
  await browser.addInitScript(() => {
    if (!navigator.storage) return; // In a blank tab.
    navigator.storage.persist = async () => {
      window.hasAsked = true;
    };
  });
  const player = await newcomer(browser);
  assert.ok(await player.page.evaluate(() => window.hasAsked));
  await clearFirstSearch(player);
  await player.page.close();
  await browser.close();

  const again = await Player.at(await openBrowser(t, laptop, profile), url);
  await comeBack(again);
  const file = await downloadProfile(again);
  assert.equal(playsIn(file).length, 1);
  assert.match(desktop(["account", "import", file]), /Ada/);
});

test("a second tab takes the saves over whole, and the first can no longer touch them", async (t) => {
  const browser = await openBrowser(t);
  const first = await newcomer(browser);
  const second = await Player.at(browser, url);
  await first.page.getByText("open in another tab").waitFor();
  await comeBack(second);
  await clearFirstSearch(second);

  await first.page.bringToFront();
  await first.page.getByRole("button", { name: "Play here instead" }).click();
  await second.page.getByText("open in another tab").waitFor();
  await comeBack(first);
  assert.equal(playsIn(await downloadProfile(first)).length, 1);
});

test("where storage is refused, the game says so and offers the profile", async (t) => {
  const browser = await openBrowser(t);
  await browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const player = await Player.at(browser, url);
  await player.hears(/refuses to store anything/);
});

test("while storage is full the profile is offered, and afterward nothing is lost", async (t) => {
  const browser = await openBrowser(t);
  const player = await newcomer(browser);
  const fill = (isFull) =>
    player.page.evaluate((refuses) => {
      window.put ??= IDBObjectStore.prototype.put;
      // A small write still fits, so a change that was stored in part would show.
      IDBObjectStore.prototype.put = function (piece, key) {
        if (refuses && piece.length > 1000) throw new DOMException("", "QuotaExceededError");
        return window.put.call(this, piece, key);
      };
    }, isFull);
  await fill(true);
  await clearFirstSearch(player);
  await until("the offer", async () => /Download my profile/.test((await player.heard()).join()));
  const offered = await player.download(() => player.choose(/Download my profile/));
  assert.equal(playsIn(offered).length, 1);

  await fill(false);
  await player.hears(/Saving again/);
  await player.reload("Sign in");
  await comeBack(player);
  assert.deepEqual(playsIn(await downloadProfile(player)), playsIn(offered));
});

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { openBrowser, Player, until } from "./support/browser.js";
import { newFolder, site } from "./support/builds.js";
import { host } from "./support/host.js";
import { diagonalLevel, linkTo } from "./support/steps.js";

const isKept = (player) => player.page.evaluate(() => navigator.serviceWorker.ready.then(Boolean));

test("the whole site is under 3 MB, gzipped", () => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 1e6 && total <= 3e6, `${total} bytes`);
});

test("it asks only its own folder, can be installed, and then plays offline", async (t) => {
  const hosted = await host(site);
  const browser = await openBrowser(t);
  const asked = [];
  browser.on("request", (request) => asked.push(request.url()));
  const link = linkTo(hosted.url, diagonalLevel);
  const player = await Player.at(browser, link, "Diagonal");
  await isKept(player);
  const tools = await browser.newCDPSession(player.page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  assert.deepEqual(
    asked.filter((address) => !address.startsWith(hosted.url)),
    [],
  );
  assert.doesNotMatch(hosted.asked.join(), /ww1/);

  hosted.close();
  await browser.setOffline(true);
  await player.page.close();
  await Player.at(browser, `${hosted.url}index.html?from=a-bookmark`, "Ticket booth");
  await Player.at(browser, link, "Diagonal");
});

test("an update is taken only when all of it is there", async (t) => {
  const hosted = await host(site);
  const player = await Player.at(await openBrowser(t), hosted.url, "Ticket booth");
  await isKept(player);
  const gameFile = () => player.page.locator("#game").getAttribute("data-file");
  const [old, fresh] = [await gameFile(), "game-next.bin"];

  // The next version, with its largest file yet to be uploaded.
  hosted.folder = newFolder();
  const path = (name) => join(hosted.folder, name);
  cpSync(site, hosted.folder, { recursive: true });
  renameSync(path(old), path("uploading"));
  for (const name of ["index.html", "worker.js"]) {
    const text = readFileSync(path(name), "utf8").replaceAll(old, fresh);
    writeFileSync(
      path(name),
      name === "worker.js" ? text.replace(/"[0-9a-f]{12}"/, '"next"') : text,
    );
  }
  const update = () =>
    player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => installing.addEventListener("statechange", changed));
      }
    });
  await update();
  await player.reload("Ticket booth");
  assert.equal(await gameFile(), old);
  player.page.context().faults.length = 0; // The worker has said that a file was missing.

  renameSync(path("uploading"), path(fresh));
  await until("the update", async () => {
    await update();
    await player.reload("Ticket booth");
    return (await gameFile()) === fresh;
  });
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
});

// Each figure of the browser's build beside its peer's, from one run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openBrowser, Player } from "../support/browser.js";
import { desktop, newFolder, project, site, wasm } from "../support/builds.js";
import { host } from "../support/host.js";

const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];

function report(name, [ours, peers], target) {
  const ratio = (ours / peers).toFixed(2);
  console.log(`${name}: ${ours.toFixed(0)} ms to ${peers.toFixed(0)}, ${ratio} (target ${target})`);
}

/** Notes when the title first names a scene, which follows its first frame. */
function noteFirstScene() {
  new MutationObserver(() => {
    if (document.title.includes(" - ")) window.shownAt ??= performance.now();
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

const endings = [];
const browser = await openBrowser({ after: (end) => endings.push(end) });
await browser.addInitScript(noteFirstScene);
const hosts = [await host(site), await host(join(project, "build-web/bare"))];

const player = await Player.at(browser, hosts[0].url, "Ticket booth");
await player.page.evaluate(() => navigator.serviceWorker.ready);
const files = new Set(hosts[0].asked.map((url) => url.split("/").at(-1) || "index.html"));
const sizes = [...files].map((name) => gzipSync(readFileSync(join(site, name))).length);
console.log(`first download, gzipped: ${sizes.reduce((a, b) => a + b)} bytes (target 3000000)`);

const loads = hosts.map(() => []);
for (let round = 0; round < 9; ++round) {
  for (const [index, { url }] of hosts.entries()) {
    await player.page.goto("about:blank");
    await player.page.waitForTimeout(500);
    await player.page.goto(url);
    const shown = await player.page.waitForFunction(() => window.shownAt, null, { polling: 200 });
    loads[index].push(await shown.jsonValue());
  }
}
report("cached load to the login, against a bare SDL page", loads.map(median), 3);
await endings[0]();

function timeOf(build, args) {
  const times = [0, 1, 2].map(() => {
    const [given, start] = [args(), performance.now()];
    build(given);
    return performance.now() - start;
  });
  return median(times);
}

const generate = (game, count) => () =>
  `generate ${game} --difficulty hard --seed bench --count ${count} --out`
    .split(" ")
    .concat(newFolder());
const builds = [wasm, desktop];
const starts = builds.map((build) => timeOf(build, () => ["--version"]));
for (const [name, args] of [
  ["checking every shipped level", () => ["check", join(project, "levels")]],
  ["generating Numbers Searches", generate("numbers-search", 200)],
  ["generating Latin Squares", generate("latin-square", 50)],
  ["generating Zero Hunts", generate("zero-hunt", 50)],
]) {
  const times = builds.map((build, index) => timeOf(build, args) - starts[index]);
  report(`${name}, against the desktop's build`, times, 2);
}

// A challenge is set on the desktop, played by three pupils in Chromium, and marked on the desktop.

import assert from "node:assert/strict";
import test from "node:test";
import { laptop, openBrowser, Player, phone } from "./support/browser.js";
import { desktop, newFile, site } from "./support/builds.js";
import { host } from "./support/host.js";
import { readBoard, readTargets } from "./support/steps.js";

/** What a wrong answer adds to the time. */
const penalty = 3000;

/** Works the sums out, and notes by its own watch how long each level must have taken. */
class Pupil extends Player {
  levels = [];

  async begin(name) {
    await this.sees("Challenge");
    await this.page.keyboard.insertText(name);
    await this.open();
  }

  async open() {
    const before = Date.now();
    await this.press("Enter");
    await this.hears(/Find: /);
    this.levels.push({ before, after: Date.now(), misses: 0, away: 0 });
    await this.look();
  }

  async look() {
    this.cells = await readBoard(this);
    this.answers = (await readTargets(this)).map((sum) => {
      const [first, second] = sum.match(/\d+/g);
      return `${first * second}`;
    });
    this.wrong = this.cells.flat().find((it) => /^\d\d$/.test(it) && !this.answers.includes(it));
    this.center = await this.board(this.cells.length, this.cells[0].length);
  }

  async point(number) {
    const row = this.cells.findIndex((cells) => cells.includes(number));
    const { x, y } = this.center(row, this.cells[row].indexOf(number));
    const level = this.levels.at(-1);
    await this.page.waitForTimeout(200); // No person is quicker.
    level.least = Date.now() - level.after - level.away;
    await (this.page.viewportSize().width < 500
      ? this.page.touchscreen.tap(x, y)
      : this.page.mouse.click(x, y));
    level.most = Date.now() - level.before;
  }

  async answer(count = this.answers.length) {
    for (const answer of this.answers.splice(0, count)) {
      await this.point(answer);
      await this.hears(/Found/);
    }
  }

  async slip() {
    await this.point(this.wrong);
    ++this.levels.at(-1).misses;
  }

  async nextLevel() {
    await this.sees("Next level");
    await this.open();
  }

  async copyResult() {
    await this.sees("Your result");
    await this.choose(/Copy my result/);
    return this.clipboard();
  }
}

test("a times-table challenge is set, played by three pupils and marked", async (t) => {
  const { url } = await host(site);
  const page = newFile("tables.html", "");
  const link = desktop([
    ...["share", "--challenge", "--sums", "times 6..9", "--count", "2", "--twins"],
    ...["--title", "4B tables", "--base", url, "-o", page],
  ]).trim();

  const attend = async (device, address, play) => {
    const browser = await openBrowser(t, device);
    await browser.setOffline(address.startsWith("file:"));
    const pupil = await Pupil.at(browser, address);
    pupil.sent = await play(pupil);
    await browser.close();
    return pupil;
  };

  const onPhone = await attend(phone, link, async (pupil) => {
    await pupil.begin("Zoë");
    await pupil.slip();
    await pupil.answer();
    await pupil.nextLevel();
    await pupil.answer();
    return pupil.copyResult();
  });

  const offline = await attend(laptop, `file://${page}`, async (pupil) => {
    await pupil.begin("=Sam <b>");
    await pupil.slip();
    await pupil.slip();
    await pupil.answer(3);
    const left = pupil.levels[0].after + pupil.levels[0].least; // At the last answer.
    await pupil.reload("Challenge");
    await pupil.choose(/I'm =Sam <b>/);
    if ((await pupil.scene()) === "Paused") await pupil.press("Enter");
    pupil.levels[0].away = Date.now() - left;
    await pupil.look();
    assert.equal(pupil.answers.length, 5);
    await pupil.answer();
    await pupil.nextLevel();
    await pupil.answer();
    await pupil.sees("Your result");
    return pupil.download(() => pupil.choose(/Save it as a file/));
  });

  const quitter = await attend(laptop, link, async (pupil) => {
    await pupil.begin("Kit");
    await pupil.press("e", "h", "F1", "Control+p", "Control+l");
    assert.doesNotMatch(await pupil.scene(), /Workshop|Print|Share/);
    await pupil.answer(2);
    await pupil.slip();
    await pupil.press("Escape");
    pupil.levels[0].most = Date.now() - pupil.levels[0].before;
    await pupil.choose(/Give up, button/);
    await pupil.choose(/Stop and hand in/);
    return pupil.copyResult();
  });

  const thread = newFile(
    "thread.txt",
    `Done! ${onPhone.sent}.\r\n\r\nKit: (${quitter.sent})\r\n> Done! ${onPhone.sent}\r\n`,
  );
  const table = JSON.parse(desktop(["results", thread, offline.sent, "--json"]));
  assert.deepEqual(table.refused, []);
  assert.equal(table.results.length, 3);
  for (const [name, pupil, done] of [
    ["Zoë", onPhone, 2],
    ["=Sam <b>", offline, 2],
    ["Kit", quitter, 0],
  ]) {
    const row = table.results.find(({ player }) => player === name);
    assert.equal(row.levels_done, done);
    for (const [index, { least, most, misses }] of pupil.levels.entries()) {
      const marked = row.levels[index];
      assert.deepEqual([marked.misses, marked.hints], [misses, 0], name);
      const time = marked.ms - misses * penalty;
      assert.ok(time >= least - 5 && time <= most + 5, `${name}: ${time} is not ${least}..${most}`);
    }
  }
});

// Loads the game, gives it what it needs of a browser, and starts it.

import load, { type Program } from "game";
import { followAddress, siteAddress } from "./address";
import * as clock from "./clock";
import { compileGame, gamePage, isOneFile, keepForOffline } from "./download";
import { announce, canvas, element, showCurtain } from "./elements";
import { loadFonts } from "./fonts";
import { withGesture } from "./gesture";
import { guardKeys, listenToField, setKeyboard } from "./keyboard";
import * as language from "./language";
import { Loop } from "./loop";
import { backEnd } from "./paper";
import { home, Storage } from "./storage";
import * as systemText from "./system_text";
import { Transfer } from "./transfer";

const storage = new Storage();
let loop: Loop | undefined;
let transfer: Transfer | undefined;

function fail(cause: unknown): void {
  console.error(cause);
  const words = cause instanceof Error ? cause.message : `${cause}`;
  showCurtain(`The game can't go on: ${words}. What was saved is safe.`, "Try again");
}

/** What the game calls, as `browser()`. */
const services = {
  ...clock,
  ...language,
  ...systemText,
  ...backEnd,
  announce,
  fail,
  gamePage,
  setKeyboard,
  inputWaits: () => loop?.inputWaits(),
  requestFiles: () => transfer?.requestFiles(),
  requestPaste: () => transfer?.requestPaste(),
  copy: (text: string) => transfer?.copy(text),
  handOver: (path: string) => transfer?.handOver(path),
  storageTrouble: () => storage.trouble,
  siteAddress,
  setFullscreen: (isOn: boolean) =>
    withGesture(() => {
      if (isOn) document.documentElement.requestFullscreen?.().catch(console.warn);
      else if (document.fullscreenElement) document.exitFullscreen();
    }),
};

async function loadProgram(): Promise<Program> {
  const code = await compileGame();
  return new Promise((resolve, reject) => {
    load({
      page: services,
      canvas,
      instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** Puts away a game that is running, with its place kept. */
function suspend(program: Program, words: string, button: string): void {
  loop?.leave();
  loop?.stop();
  program.SDL2?.audioContext?.close();
  showCurtain(words, button);
}

function listen(program: Program, running: Loop): void {
  transfer = new Transfer(program.FS, running);
  listenToField(running);
  addEventListener("pagehide", () => running.leave());
  followAddress(running);
  document.addEventListener("fullscreenchange", () =>
    running.tell((game) => game.noteFullscreen(document.fullscreenElement !== null)),
  );
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () =>
    suspend(program, "The browser has put the game's picture away.", "Go on"),
  );
  for (const gesture of ["keydown", "mouseup", "touchend"]) {
    // A phone stops the sound whenever it likes.
    addEventListener(gesture, () => program.SDL2?.audioContext?.resume().catch(() => {}));
  }
}

async function start(): Promise<void> {
  const elsewhere = ["The game is now open in another tab.", "Play here instead"] as const;
  let isTaken = false;
  storage.onTaken = () => {
    isTaken = true;
  };
  showCurtain("Loading…");
  const [program] = await Promise.all([
    loadProgram(),
    storage.open(() => showCurtain("Waiting for the game's other tab. Close it to go on here.")),
  ]);
  await loadFonts(program.FS);
  if (isTaken) return showCurtain(...elsewhere);
  storage.onTaken = () => suspend(program, ...elsewhere);
  storage.restore(program.FS);

  guardKeys();
  const link = location.hash || element<HTMLMetaElement>("[name=wonderland-link]").content;
  const game = program.start(home, link);
  if (!game) return;
  dispatchEvent(new Event("resize")); // The page may be smaller than SDL lets a window begin.
  element("#curtain").hidden = true;

  let hasAsked = false;
  const keep = (): void => {
    // Some browsers put the question to the player, so it waits until they have done something.
    if (storage.keep(program.FS) && !hasAsked && navigator.userActivation?.hasBeenActive) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(console.warn);
    }
  };
  loop = new Loop(game, keep, fail);
  listen(program, loop);
  if (!isOneFile) keepForOffline();
}

start().catch(fail);

// Makes site/ and wonderland.html of the compiled game and the page, in the build folder.
// Usage: assemble PROJECT LICENSE...

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";

const [project, ...licenseFiles] = process.argv.slice(2);
const source = `${project}/src/platform/web/page`;
const icon = `${project}/assets/art/icon.svg`;
const maxBuffer = 1 << 26;

function hash(content: string | Buffer, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(content).digest(encoding);
}

function bundle(entry: string, ...options: string[]): string {
  const always = ["--bundle", "--minify", "--target=es2020", "--log-level=warning"];
  return execFileSync("esbuild", [`${source}/${entry}`, ...always, ...options], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer,
  });
}

const game = execFileSync("zopfli", ["--i1", "-c", "game.wasm"], { maxBuffer });
const gameFile = `game-${hash(game, "hex").slice(0, 12)}.bin`;
const script = bundle(
  "main.ts",
  `--alias:game=${resolve("game.js")}`,
  `--alias:languages=${resolve("languages.json")}`,
);
const licenses = licenseFiles
  .map((file) => `\n==== ${basename(dirname(file))} ====\n\n${readFileSync(file, "utf8")}`)
  .join("");

function page(gameWithin: string): string {
  const parts: Record<string, string> = {
    icon: `data:image/svg+xml;base64,${readFileSync(icon, "base64")}`,
    licenses: licenses.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    game: gameWithin,
    game_file: gameFile,
    game_size: `${game.length}`,
    script,
    script_hash: `sha256-${hash(script, "base64")}`,
  };
  const frame = readFileSync(`${source}/index.html`, "utf8");
  return frame.replace(/@(\w+)@/g, (whole, name: string) => parts[name] ?? whole);
}

rmSync("site", { recursive: true, force: true });
mkdirSync("site");
writeFileSync(`site/${gameFile}`, game);
copyFileSync(`${source}/manifest.json`, "site/manifest.json");
for (const size of ["192", "512"]) {
  execFileSync("rsvg-convert", ["--width", size, "--output", `site/icon-${size}.png`, icon]);
}
const worker = bundle(
  "worker/worker.ts",
  `--define:VERSION="${hash(page(""), "hex").slice(0, 12)}"`,
  `--define:GAME_FILE="${gameFile}"`,
);
writeFileSync("site/worker.js", worker);
writeFileSync("site/index.html", page(""));
writeFileSync("wonderland.html", page(game.toString("base64")));

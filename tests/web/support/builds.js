// The two builds' commands, and scratch folders to run them in.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../../..", import.meta.url));
export const site = join(project, "build-web/site");
export const oneFile = join(project, "build-web/wonderland.html");

const scratch = mkdtempSync(join(tmpdir(), "wonderland-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

export function newFile(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A command that gives what it printed, and throws if it fails. Its `attempt` doesn't throw. */
function commandOf(program, ...first) {
  const attempt = (args, home = newFolder()) => {
    const { status, stdout, stderr, error } = spawnSync(program, [...first, ...args], {
      encoding: "utf8",
      maxBuffer: 1 << 28,
      env: {
        NO_COLOR: "1",
        TZ: "UTC",
        WONDERLAND_HOME: home,
        WONDERLAND_RESOURCES: join(project, "build/share/wonderland"),
      },
    });
    if (error) throw error;
    return { status, stdout, stderr };
  };
  const run = (args, home) => {
    const { status, stdout, stderr } = attempt(args, home);
    if (status !== 0) throw new Error(`wonderland ${args.join(" ")} gave ${status}: ${stderr}`);
    return stdout;
  };
  return Object.assign(run, { attempt });
}

export const desktop = commandOf(join(project, "build/wonderland"));
export const wasm = commandOf(process.execPath, join(project, "build-web/wonderland.js"));

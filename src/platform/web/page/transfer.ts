// Files and text on their way in and out.

import type { Files } from "game";
import { withGesture } from "./gesture";
import type { Loop } from "./loop";
import { print } from "./printing";

/** More than any reader takes, so that one can refuse a larger file without its being copied. */
const mostBytes = 256 << 20;

/** A file, with its path within what was given. */
type Arrival = [path: string, file: File];

async function filesIn(entry: FileSystemEntry): Promise<Arrival[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Arrival[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

export class Transfer {
  private arrivals = 0;

  constructor(
    private readonly files: Files,
    private readonly loop: Loop,
  ) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.receive(event, event.clipboardData));
  }

  requestFiles(): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.onchange = () => this.deliver([...(picker.files ?? [])].map((it) => [[it.name, it]]));
    withGesture(() => picker.click());
  }

  requestPaste(): void {
    withGesture(async () => {
      // A browser may keep the clipboard to itself, but lets anyone paste into its own dialog.
      const text = navigator.clipboard?.readText
        ? await navigator.clipboard.readText().catch(() => prompt("Paste here:"))
        : prompt("Paste here:");
      if (text) this.loop.tell((game) => game.paste(text));
    });
  }

  copy(text: string): void {
    const byHand = (): unknown => prompt("Copy this:", text);
    withGesture(() => navigator.clipboard?.writeText(text).catch(byHand) ?? byHand());
  }

  handOver(path: string): void {
    const bytes = this.files.readFile(path);
    const name = path.slice(path.lastIndexOf("/") + 1);
    withGesture(() => {
      if (/\.pdf$/i.test(name)) {
        // The dialog stops the page, so the game draws first.
        setTimeout(() => print(new TextDecoder().decode(bytes), name.slice(0, -4)), 50);
        return;
      }
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }

  private async receive(event: Event, data: DataTransfer | null): Promise<void> {
    event.preventDefault();
    const text = data?.getData("text/plain");
    // A spreadsheet copies its cells as text and as a picture.
    const items = [...(data?.items ?? [])].filter(
      ({ kind, type }) => kind === "file" && !(text && type.startsWith("image/")),
    );
    if (items.length === 0 && text) this.loop.tell((game) => game.paste(text));
    const given = items.map(async (item): Promise<Arrival[]> => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesIn(entry);
      return file ? [[file.name, file]] : [];
    });
    await this.deliver(await Promise.all(given));
  }

  /** Each of `given` is one file, or the files of one folder. The game gets them all at once. */
  private async deliver(given: Arrival[][]): Promise<void> {
    const paths = new Set<string>();
    for (const arrivals of given) {
      const folder = `/tmp/given/${++this.arrivals}/`;
      for (const [name, file] of arrivals) {
        const path = folder + name;
        paths.add(folder + name.split("/")[0]);
        // One that can't be read is missing, which the game then says.
        const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(console.warn);
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        if (bytes) this.files.writeFile(path, new Uint8Array(bytes));
      }
    }
    for (const path of paths) this.loop.tell((game) => game.drop(path));
  }
}

// The compiled game and its resources are one gzipped file, beside the page or within it.

import { toBase64 } from "./bytes";
import { element, showProgress } from "./elements";

/** The page as it came, before anything has changed it. */
const original = document.documentElement.cloneNode(true) as HTMLElement;
const holder = element("#game");
const received: Uint8Array<ArrayBuffer>[] = [];

export const isOneFile = holder.textContent !== "";

/** Compiles the game as it arrives. */
export async function compileGame(): Promise<WebAssembly.Module> {
  const address = isOneFile ? `data:;base64,${holder.textContent}` : (holder.dataset.file ?? "");
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let size = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(bytes, onward) {
      received.push(bytes);
      size += bytes.length;
      showProgress(size / Number(holder.dataset.size));
      onward.enqueue(bytes);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(code, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** This game as one file, with no link in it. */
export function gamePage(): string {
  const whole = new Uint8Array(Number(holder.dataset.size));
  let size = 0;
  for (const bytes of received) {
    whole.set(bytes, size);
    size += bytes.length;
  }
  original.querySelector("#game")?.replaceChildren(toBase64(whole));
  original.querySelector("[name=wonderland-link]")?.setAttribute("content", "");
  return `<!doctype html>\n${original.outerHTML}\n`;
}

/** Lets a site be installed as an app, and be played offline. */
export function keepForOffline(): void {
  for (const [rel, href] of [
    ["manifest", "manifest.json"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Only a secure site may have a worker. Any other is played online.
  navigator.serviceWorker?.register("worker.js").catch(console.warn);
}

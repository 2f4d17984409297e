import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

/** The plainest static host, with the site in a subfolder. Change `folder` to publish another. */
export async function host(folder) {
  const prefix = "/some/where/";
  const hosted = { folder, asked: [] };
  const server = createServer(async ({ url }, response) => {
    hosted.asked.push(url);
    const name = url.slice(prefix.length) || "index.html";
    const body =
      url.startsWith(prefix) && (await readFile(join(hosted.folder, name)).catch(() => {}));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return Object.assign(hosted, {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}

// The built site, served under a sub-path as a plain static host would, and a browser for it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

export const LAUNCH = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

const PREFIX = "/some/school/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

const gzipped = new Map();

/**
 * Starts a server on a free loopback port. It serves `folder` at `url`, and a test may change what
 * it gives: `folders` by path, `types` by extension, `fails` by name, `headers` for every file, and
 * `send` for a slow line. `instead` has other answers, `{ status, headers, body }`, by path or "*".
 */
export async function serve(folder = "dist") {
  const site = {
    folders: { [PREFIX]: folder },
    types: { ...TYPES },
    fails: () => false,
    headers: {},
    instead: {},
    send: (response, body) => response.end(body),
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname);
    const other = site.instead[path] ?? site.instead["*"];
    if (other) return response.writeHead(other.status, other.headers).end(other.body);
    const prefix = Object.keys(site.folders).findLast((prefix) => path.startsWith(prefix));
    const name = path.slice(prefix?.length) || "index.html";
    const file = prefix && !site.fails(name) && join(site.folders[prefix], name);
    if (file && !gzipped.has(file))
      gzipped.set(file, await readFile(file).then(gzipSync, () => null));
    if (!gzipped.get(file)) return response.writeHead(404).end();
    const type = site.types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", ...site.headers });
    site.send(response, gzipped.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(site, {
    path: PREFIX,
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
  });
}

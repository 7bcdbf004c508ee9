import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";
import { builtProduct, repository } from "./server.js";

/** A folder that lasts as long as the process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-site-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the site command, with any further flags, and returns the folder that it wrote. */
export function writeSite({ args = [], binary = builtProduct() } = {}) {
  const folder = scratchFolder();
  execFileSync(binary, ["site", "--out", folder, ...args], { cwd: repository, stdio: "pipe" });
  return folder;
}

let site = process.env.SOBREMESA_SITE;

/** The product's site. `make test` writes it once for all the tests, and names it in SOBREMESA_SITE. */
export function builtSite() {
  site ??= writeSite();
  return site;
}

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const sitePath = "/family/games/";

/** The name in local storage of what the site keeps under a key. */
export const siteItem = (key) => `sobremesa ${sitePath} ${key}`;

/** The plainest static host: under a path, with no rewrites, no compression and no header but the type. */
export async function serveFolder(folder, prefix = sitePath) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(prefix.length) || "index.html";
    host.asked.push(name);
    if (host.down) return request.socket.destroy();
    const file =
      pathname.startsWith(prefix) && (await readFile(join(host.folder, normalize(`/${name}`))).catch(() => null));
    response.writeHead(file ? 200 : 404, {
      "Content-Type": file ? (types[extname(name)] ?? "application/octet-stream") : "text/html",
    });
    host.send(response, file || Buffer.from("<title>Not found</title>"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    /** Another folder here is a new edition, published. */
    folder,
    /** While it is true, no request is answered. */
    down: false,
    send: (response, body) => response.end(body),
    /** The files that were asked for, in order. */
    asked: [],
    port: server.address().port,
    // Loopback is a secure context, as HTTPS is.
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
  return host;
}

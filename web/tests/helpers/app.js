import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { passForOld } from "./old.js";
import { tapAgainIfIgnored } from "./retap.js";
import { serve } from "./server.js";

function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell draws no window around each device, which makes it the quickest.
  const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = process.env.SOBREMESA_CHROMIUM ?? candidates.find((candidate) => existsSync(candidate));
  assert.ok(path, "no Chromium on the PATH: install it, or set SOBREMESA_CHROMIUM");
  return path;
}

// Chromium draws its address bar with two more processes for each device. This list replaces Playwright's own.
const unwanted = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
];

/** Names under .test lead to loopback, and like a home network's address they are no secure context. */
export const openBrowser = (disabled = [], address = "127.0.0.1") =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [
      `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE ${address}`,
      "--no-proxy-server",
      "--disable-gpu",
      // The shell would round each letter to whole pixels, and so break lines elsewhere than a phone does.
      "--font-render-hinting=none",
      `--disable-features=${[...unwanted, ...disabled]}`,
    ],
  });

// The browser logs every refusal and every lost connection, which tests cause on purpose.
const networkNoise =
  /^Failed to load resource|^WebSocket connection to|Cross-Origin-Opener-Policy|^Trystero peer error: (OperationError|.*Close called)/;

/** A server, and devices to look at it with. Closing it fails if any page logged an error or asked another host. */
export async function openApp(browser, options) {
  const server = await serve(options);
  const app = withDevices(browser, server, `http://sobremesa.test:${server.port}/`);
  app.table = (table) => openTable(server, table);
  return app;
}

/** Devices that look at an address. `server` is closed with them. */
export function withDevices(browser, server, url) {
  const contexts = [];

  async function device({ origin = app.url, ...settings }) {
    const context = await browser.newContext({ baseURL: origin, locale: "en", reducedMotion: "reduce", ...settings });
    contexts.push(context);
    context.setDefaultTimeout(Number(process.env.SOBREMESA_TIMEOUT_MS ?? 60_000));
    context.on("weberror", (error) => app.problems.push(error.error().stack));
    context.on("console", (message) => {
      if (message.type() === "error" && !networkNoise.test(message.text())) app.problems.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(origin)) app.problems.push(`asked for ${url}`);
    });
    if (process.env.SOBREMESA_PAGE === "old") await passForOld(context);
    const page = await context.newPage();
    await tapAgainIfIgnored(page);
    return page;
  }

  const app = {
    server,
    url,
    problems: [],
    /** Each takes Playwright's context options, such as `locale`, `colorScheme` and `reducedMotion`. */
    phone: (settings) => device({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, ...settings }),
    tv: (settings) => device({ viewport: { width: 1920, height: 1080 }, ...settings }),
    laptop: (settings) => device({ viewport: { width: 1280, height: 800 }, ...settings }),
    async close() {
      await Promise.all(contexts.map((context) => context.close()));
      await server.close();
      assert.deepEqual(app.problems, []);
    },
  };
  return app;
}

/**
 * Opens a table through the API. The first of `players` hosts it, unless `seatless` (a TV or a caller does). With
 * `shared`, or at a `scorekeeper` table, one token holds every player's seat.
 */
export async function openTable(server, { game, options, players = [], bots = [], seatless, shared, scorekeeper }) {
  const name = seatless ? undefined : players[0];
  const { code, token: host } = await server.api("tables", { body: { game, options, name, scorekeeper } });
  const ask = (path, body, token = host) => server.api(`tables/${code}${path}`, { body, token });
  const tokens = name ? [host] : [];
  for (const name of players.slice(tokens.length)) {
    tokens.push((await ask("/seats", { name }, shared || scorekeeper ? host : null)).token);
  }
  for (const bot of bots) await ask("/seats", { bot });

  async function visit(page, token, query) {
    if (token) {
      await page.goto("healthz");
      await page.evaluate(
        ([key, value]) => localStorage.setItem(key, value),
        [`sobremesa.token.${code}`, `"${token}"`],
      );
    }
    await page.goto(`t/${code}${query}`);
    await page.locator("[data-phase]").waitFor();
    return page;
  }

  return {
    code,
    host,
    tokens,
    start: () => ask("/start", {}),
    /** With no seat, these act as the host. */
    snapshot: (seat) => ask(seat === undefined ? "" : `?seat=${seat}`, undefined, tokens[seat]),
    move: (seat, move, more) => ask("/moves", { seat, move, ...more }, tokens[seat]),
    control: (control, keys) => ask("/controls", { control, ...keys }),
    /** These show the table on a page, and return the page. */
    sit: (page, seat, query = "") => visit(page, tokens[seat], query),
    hostOn: (page, query = "") => visit(page, host, query),
    watch: (page, query = "?tv") => visit(page, null, query),
  };
}

// Measures the static site: what it downloads, and how soon a visitor makes a first move. See docs/site.md.
import { readdirSync, readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { openBrowser } from "./tests/helpers/app.js";
import { builtSite, serveFolder } from "./tests/helpers/site.js";

const repeats = 5;
const link = { bitsPerSecond: 10e6, roundTripMs: 40 };
const slowdown = 4;
const turnMs = 5;

/** Sends all answers through one slow link. Chromium's own throttling is the page's alone, and not its workers'. */
function slowLink() {
  const packet = 16 << 10;
  let freeAt = 0;
  return async (response, body) => {
    await sleep(link.roundTripMs);
    for (let at = 0; at < body.length; at += packet) {
      const part = body.subarray(at, at + packet);
      // A timer that fires a little late has not left the link idle.
      freeAt = Math.max(freeAt, performance.now() - turnMs) + (part.length * 8000) / link.bitsPerSecond;
      await sleep(freeAt - performance.now());
      response.write(part);
    }
    response.end();
  };
}

/** Lets the whole browser run a quarter of the time, for the same reason. Returns what ends that. */
function slowDown(group) {
  let slow = true;
  const ended = (async () => {
    while (slow) {
      process.kill(-group, "SIGSTOP");
      await sleep(turnMs * (slowdown - 1));
      process.kill(-group, "SIGCONT");
      await sleep(turnMs);
    }
  })();
  return () => {
    slow = false;
    return ended;
  };
}

/** Runs in the page. It taps as soon as it can, and notes when its own roll has come back. */
function visitor() {
  const steps = ['[data-game="snakes"] .tile-actions button:last-child', ".snakes-roll:enabled"];
  window.moved = new Promise((moved) => {
    new MutationObserver(() => {
      if (steps.length === 0) {
        if (/roll/.test(document.querySelector(".announcer").textContent)) moved(performance.now());
        return;
      }
      const next = document.querySelector(steps[0]);
      if (!next) return;
      steps.shift();
      next.click();
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function timeVisit(context, url, group) {
  const page = await context.newPage();
  await page.addInitScript(visitor);
  const restore = slowDown(group);
  try {
    await page.goto(url, { waitUntil: "commit" });
    const late = sleep(120_000, null, { ref: false }).then(() => Promise.reject(new Error("no move was made")));
    return await Promise.race([page.evaluate(() => window.moved), late]);
  } finally {
    await restore();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
  }
}

const site = builtSite();
const read = (name) => readFileSync(join(site, name));
const program = (kind) =>
  read(
    `assets/${readdirSync(join(site, "assets")).find((name) => name.startsWith(`${kind}-`) && name.endsWith(".bin"))}`,
  );
const total = (files) => files.reduce((sum, file) => sum + file.length, 0);

const host = await serveFolder(site);
host.send = slowLink();
const browser = await openBrowser();
const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
// Playwright starts the browser as the head of a process group.
const group = processInfo.find(({ type }) => type === "browser").id;
const phone = () => browser.newContext({ viewport: { width: 360, height: 640 }, locale: "en" });

const homePage = await (await phone()).newPage();
await homePage.goto(host.url, { waitUntil: "networkidle" });
const home = [...new Set(host.asked)].map(read);
await homePage.context().close();

const times = { first: [], later: [] };
for (let run = 0; run < repeats; run++) {
  const context = await phone();
  times.first.push(await timeVisit(context, host.url, group));
  times.later.push(await timeVisit(context, host.url, group));
  await context.close();
}
await browser.close();
await host.close();

function seconds(samples) {
  const sorted = samples.map((ms) => ms / 1000).sort((a, b) => a - b);
  return `${sorted[repeats >> 1].toFixed(2)} s (${sorted[0].toFixed(2)} to ${sorted.at(-1).toFixed(2)})`;
}
const kibibytes = (bytes) => `${(bytes / 1024).toFixed(0)} KiB`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`| | Measured | Target |
| --- | --- | --- |
| The home page, gzipped; as it is | ${kibibytes(total(home.map((file) => gzipSync(file))))}; ${kibibytes(total(home))} | 150 KiB |
| The engine, from any host | ${megabytes(program("engine").length)} | 3 MB |
| The tools, from any host | ${megabytes(program("tools").length)} | |
| To the first move, on a first visit | ${seconds(times.first)} | 5 s |
| To the first move, on a later visit | ${seconds(times.later)} | 1.5 s |

Load average: ${loadavg()[0].toFixed(1)}`);

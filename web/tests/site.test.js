import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { closeDialog, inspect, sees, strip } from "./helpers/frame.js";
import { button, codeOf, launchSite, openByHand, phase, result, until } from "./helpers/index.js";
import { botsRecord, chooseRecord, seek } from "./helpers/replay.js";
import { buildBinary, serve } from "./helpers/server.js";
import { builtSite, scratchFolder, siteItem, writeSite } from "./helpers/site.js";
import { reachEngine } from "./helpers/tabs.js";

const playBots = (page, game) => page.locator(`[data-game="${game}"] .tile-actions button`).last().click();
const programs = (app) => app.server.asked.flatMap((name) => name.match(/(engine|tools)(?=-\w+\.bin$)/g) ?? []);
const standsOn = (page, square) => page.locator(`.snakes-pawn[data-square="${square}"]`).waitFor();
const roll = (page) => button(page, /^Roll/).click();

/** Opens a game for one, in which each roll is a 1. */
async function soloGame(page, size = 9) {
  await page.goto("");
  const api = await reachEngine(page);
  const { code, token } = await api("tables", { body: { game: "snakes", options: strip(size), name: "Ana" } });
  await api(`tables/${code}/start`, { body: {}, token });
  await page.evaluate(([item, token]) => localStorage.setItem(item, `"${token}"`), [siteItem(`token.${code}`), token]);
  await page.goto(`?t=${code}`);
  await phase(page, "playing");
}

async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const devTools = (page) => page.context().newCDPSession(page);

test("the home page downloads no engine, and a game downloads no tools", async (t) => {
  const app = await launchSite(t);
  const page = await app.phone();
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.awake = true;
      return Object.assign(new EventTarget(), { release() {} });
    };
    navigator.storage.persist = async () => {
      sessionStorage.persistAsked = `${sessionStorage.persistAsked ?? ""}x`;
      return false;
    };
  });
  await page.goto("");
  await sees(page, "Games run on this device");
  await inspect(page, "site-home");
  assert.deepEqual(programs(app), []);

  await playBots(page, "climb");
  await phase(page, "playing");
  assert.match(page.url(), /\/family\/games\/\?t=\w+$/);
  await until(() => page.evaluate(() => window.awake));
  await page.reload();
  await phase(page, "playing");
  assert.deepEqual(programs(app), ["engine"]);
  const engine = app.server.asked.find((name) => name.includes("engine-"));
  assert.ok(statSync(join(builtSite(), engine)).size <= 3_000_000);

  await openByHand(page, "loteria", "Ana");
  await sees(page, "on this device alone");
  await inspect(page, "site-lobby");
  await page.goBack();
  await sees(page, "has not promised to keep them");
  await page.goto("?t=BCDFG");
  await sees(page, "No table has that code");
  assert.equal(await page.evaluate(() => sessionStorage.persistAsked), "x", "a browser may ask its user each time");
  const items = await page.evaluate(() => Object.keys(localStorage));
  const shared = items.filter((item) => !item.startsWith(siteItem("")));
  assert.deepEqual(shared, [], "another site on this origin would read these");
});

test("the engine has the server's games, and holds each guest to a server's limits", async (t) => {
  const server = await serve();
  t.after(server.close);
  const page = await (await launchSite(t)).laptop();
  await page.goto("");
  const api = await reachEngine(page);
  // With a query, it is the engine that answers.
  assert.deepEqual(await api("games?"), await server.api("games"));

  const { code } = await api("tables", { body: { game: "climb", name: "Ana" } });
  const refusal = (code, from) => api(`tables/${code}`, { from }).catch((error) => error);
  let guesses = 0;
  while ((await refusal("BCDFG", "guesser")).code === "not_found") assert.ok(++guesses < 100);
  assert.equal((await refusal(code, "guesser")).code, "too_fast");
  assert.equal((await api(`tables/${code}`, { from: "neighbour" })).game, "climb");

  const heard = await page.evaluate(
    (code) =>
      new Promise((done) => {
        const messages = [];
        const listener = {
          opened: () => line.send(" ".repeat(5000)),
          received: (text) => messages.push(JSON.parse(text).code),
          closed: () => done(messages),
        };
        const line = window.device.connect(`api/v1/tables/${code}/live`, listener, { id: "wordy", roundTrip: () => 0 });
      }),
    code,
  );
  assert.deepEqual(heard, ["too_large"]);
});

test("tabs share one table, which outlasts a frozen tab and a killed one", async (t) => {
  const app = await launchSite(t);
  const first = await app.phone();
  await soloGame(first);
  const second = await anotherTab(first);
  await roll(second);
  await standsOn(first, 1);
  assert.deepEqual([first.workers().length, second.workers().length], [1, 0]);

  const freezer = await devTools(first);
  await freezer.send("Debugger.enable");
  await freezer.send("Debugger.pause");
  await roll(second);
  await standsOn(second, 2);
  await freezer.send("Debugger.disable");
  await standsOn(first, 2);
  await until(() => first.workers().length === 0);

  await roll(first);
  await standsOn(first, 3);
  (await devTools(second)).send("Page.crash").catch(() => {});
  await until(() => first.workers().length === 1);
  await roll(first);
  await standsOn(first, 4);
});

test("once installed, a game and the tools work with no network", async (t) => {
  const app = await launchSite(t);
  const page = await app.phone();
  await page.goto("");
  const { errors, data } = await (await devTools(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await button(page, "Install, and play offline").tap();
  await inspect(page, "site-install");
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await sees(page, "Everything works on this device");

  // Another app on this origin clears the page's cache, and the next visit fills it again.
  const pageCache = await page.evaluate(async () => (await caches.keys()).find((name) => name.includes(" page ")));
  await page.evaluate((name) => caches.delete(name), pageCache);
  await page.reload();
  await until(() =>
    page.evaluate((cacheName) => caches.match("manifest.json", { cacheName }).then(Boolean), pageCache),
  );

  app.server.down = true;
  await (await devTools(page)).send("Network.clearBrowserCache");
  await soloGame(page, 3);
  for (const square of [1, 2, 3]) {
    await roll(page);
    await standsOn(page, square);
  }
  await result(page);
  await page.goto("?tools=loteria/print");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Make the PDF").tap()]);
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
});

test("an update waits for the game, and keeps it", async (t) => {
  const app = await launchSite(t);
  const page = await app.phone();
  await soloGame(page);
  await roll(page);
  await until(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));

  // Another edition, in which the engine has another name.
  const next = scratchFolder();
  cpSync(builtSite(), next, { recursive: true });
  const engine = readdirSync(join(next, "assets")).find((name) => name.startsWith("engine-"));
  cpSync(join(next, "assets", engine), join(next, "assets/engine-next.bin"));
  const script = readFileSync(join(next, "service-worker.js"), "utf8");
  const [, edition] = script.match(/"edition":"(\w+)"/);
  writeFileSync(
    join(next, "service-worker.js"),
    script.replaceAll(edition, "next").replaceAll(engine, "engine-next.bin"),
  );
  app.server.folder = next;

  const isNext = (tab) => tab.evaluate(() => document.head.innerHTML.includes("engine-next")).catch(() => false);
  const home = await anotherTab(page, app.url);
  await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(home, "Update").click();
  await sees(home, "Close Sobremesa’s other tabs");
  await inspect(home, "site-update");
  await page.reload();
  await roll(page);
  await standsOn(page, 2);
  assert.equal(await isNext(page), false);

  const code = codeOf(page);
  await page.close();
  app.server.down = true;
  await until(async () => {
    await button(home, "Update")
      .click({ timeout: 1000 })
      .catch(() => {});
    return isNext(home);
  });
  await home.getByRole("link", { name: code }).click();
  await standsOn(home, 2);
});

test("a full device says so, shows no move that it could not save, and plays on when there is room", async (t) => {
  const app = await launchSite(t);
  const page = await app.phone();
  const tools = await devTools(page);
  const { origin } = new URL(app.url);
  const quota = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  // This has no room for the engine either, which runs all the same.
  await quota(1_000_000);
  await soloGame(page);
  const old = page.url();
  await soloGame(page);
  await quota(1);
  // Chromium trusts the room that it last saw for half a minute, unless a write is larger than that.
  await page.evaluate(
    () =>
      new Promise((refused) => {
        const opening = indexedDB.open("filler");
        const noise = Uint8Array.from({ length: 2_000_000 }, () => Math.random() * 256);
        opening.onupgradeneeded = () => opening.result.createObjectStore("filler").put(noise, 0);
        opening.onerror = () => refused();
      }),
  );
  await roll(page);
  await sees(page, "storage is full");
  await standsOn(page, 0);
  await inspect(page, "site-full");
  await page.clock.setFixedTime(Date.now() + 2 * 24 * 60 * 60 * 1000);
  await button(page, "Delete old tables").tap();
  await sees(page, "The old tables are deleted");
  await quota(undefined);
  await page.reload();
  await roll(page);
  await page.locator('.snakes-pawn:not([data-square="0"])').waitFor();
  await page.goto(old);
  await sees(page, "No table has that code");
});

test("a browser that cannot host is told why, in its language", async (t) => {
  const app = await launchSite(t);
  const old = await app.phone({ locale: "es" });
  await old.addInitScript(() => delete window.WebAssembly);
  await old.goto("");
  await playBots(old, "snakes");
  await sees(old, "A este navegador le falta algo");

  const plain = await app.phone({ locale: "fr", origin: app.url.replace("127.0.0.1", "sobremesa.test") });
  await plain.goto("?t=BCDFG");
  await sees(plain, "une adresse en https://");
  await inspect(plain, "site-insecure");

  const cutOff = await app.phone();
  await cutOff.goto("");
  await cutOff.waitForLoadState("networkidle");
  app.server.down = true;
  await button(cutOff.locator('[data-game="snakes"]'), "Open a table").tap();
  await button(cutOff, "Use this screen as the board").tap();
  await sees(cutOff, "could not be downloaded");
  app.server.down = false;
  await button(cutOff, "Use this screen as the board").tap();
  await phase(cutOff, "lobby");
});

test("a round is checked and replayed on the device, and so is a record's file", async (t) => {
  const page = await (await launchSite(t)).phone();
  await soloGame(page, 3);
  for (const square of [1, 2]) {
    await roll(page);
    await standsOn(page, square);
  }
  await roll(page);
  await button(await result(page), "Check this game").click();
  await sees(page, "The rules replayed every move (3 in all)");
  await closeDialog(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await seek(page, 2);
  await until(() => /\?t=\w+\/replay\/1&move=2$/.test(page.url()));
  await page.reload();
  await standsOn(page, 2);

  await page.goto("");
  await chooseRecord(page, botsRecord("snakes"));
  await button(page, "Chart").click();
  await page.locator(".replay-legend", { hasText: "%" }).waitFor();
});

test("a program with a game of its own gets its site by the same command", async (t) => {
  const app = await launchSite(t, writeSite({ binary: buildBinary("./examples/twins", "twins") }));
  const page = await app.phone();
  await page.goto("");
  await playBots(page, "twins");
  await page.locator(".drawing-host button").first().waitFor();
});

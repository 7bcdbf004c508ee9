// Run by `make test-television`. Chromium 69 watches each game to its end, beside today's Chromium.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import WebSocket from "ws";
import { openBrowser, openTable, withDevices } from "../helpers/app.js";
import { screenshot, until } from "../helpers/checks.js";
import { misplaced } from "../helpers/layout.js";
import { choose, enterCode, shows, televisionAgent } from "../helpers/remote.js";
import { homeServer, openOldPage } from "./engine.js";
import { shortGames, step } from "./plays.js";
import { scenes } from "./scenes.js";

const players = ["Ana", "Ben", "Chloé", "Diego"];
const screens = [
  { width: 1280, height: 720, language: "en" },
  { width: 1920, height: 1080, language: "fr" },
];
const phone = { width: 360, height: 640, language: "es", userAgent: "Android Chrome/69.0.3497.100 Mobile" };

const { server, origin } = await homeServer();
const browser = await openBrowser([], new URL(origin).hostname);
const app = withDevices(browser, server, origin);
after(() => app.close().finally(() => browser.close()));

/** Seats with no connection would be drawn as away. */
function connectSeats(t, table) {
  for (const token of [table.host, ...table.tokens]) {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/tables/${table.code}/live`);
    socket.on("open", () => socket.send(JSON.stringify({ token })));
    t.after(() => socket.close());
  }
}

async function openBoth(t, { width, height, language, userAgent = televisionAgent }) {
  const old = await openOldPage(origin, { width, height, language, userAgent });
  t.after(old.close);
  const usual = await app.tv({ viewport: { width, height }, locale: language, userAgent });
  t.after(() => usual.close());
  const faults = [];
  // The two engines set text a little differently.
  async function compare(name, slack = Math.max(16, width / 80)) {
    const off = await misplaced(old, usual, slack);
    faults.push(...off.map((fault) => `${name}: ${fault}`));
    await old.screenshot(`${name}-${height}-old`);
    await screenshot(usual, `${name}-${height}-usual`);
  }
  return { old, both: [old, usual], compare, faults };
}

const spillingPanels = () =>
  Array.from(document.querySelectorAll(".panel")).filter((panel) => panel.scrollHeight > panel.clientHeight + 1).length;

async function stepIntoReplay(page, moves) {
  await choose(page, '.result a[href*="/replay"]:not([href*="review"])');
  await shows(page, '.replay[data-move="0"]');
  // Its keys are listened for once it has been painted.
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 200))));
  for (let move = 1; move <= moves; move++) {
    await page.keyboard.press("ArrowRight");
    await shows(page, `.replay[data-move="${move}"]`);
  }
}

for (const screen of screens) {
  for (const [game, { options, midway }] of Object.entries(shortGames)) {
    test(`${game} at ${screen.height}p, from its code to its result, its replay and the book`, async (t) => {
      const table = await openTable(server, { game, options, players, seatless: true });
      connectSeats(t, table);
      const { old, both, compare, faults } = await openBoth(t, screen);
      for (const page of both) await page.goto("");
      for (const page of both) await enterCode(page, table.code);
      for (const page of both) await shows(page, ".room.tv .lobby");
      await compare(`${game}-lobby`);
      await table.start();
      await shows(old, ".stage");
      await compare(`${game}-start`);
      for (let moves = 0; moves < midway; moves++) await step(table);
      await compare(`${game}-midway`);
      await until(() => step(table), "the end", 300_000);
      await shows(old, ".result");
      await compare(`${game}-result`);

      for (const page of both) await stepIntoReplay(page, midway);
      await compare(`${game}-replay`);
      for (const page of both) await choose(page, ".replay header a");
      for (const page of both) await choose(page, '.result a[href*="/book"]');
      for (const page of both) await shows(page, ".book-tabs");
      await compare(`${game}-book`);
      assert.deepEqual(faults, []);
    });
  }

  test(`the home page's buttons line up at ${screen.height}p, in each language`, async (t) => {
    for (const language of ["en", "es", "fr"]) {
      const old = await openOldPage(origin, { ...screen, language, userAgent: televisionAgent });
      t.after(old.close);
      await old.goto("");
      await shows(old, ".tile");
      const tops = await old.evaluate(async () => {
        await document.fonts.ready;
        return Array.from(document.querySelectorAll(".tile-actions"), (box) => box.getBoundingClientRect().top);
      });
      await old.screenshot(`home-${language}-${screen.height}-old`);
      assert.ok(Math.max(...tops) - Math.min(...tops) < 2, `${language}: ${tops}`);
    }
  });

  test(`a remote opens a table at ${screen.height}p, adds bots and starts it`, async (t) => {
    const old = await openOldPage(origin, { ...screen, language: "en", userAgent: televisionAgent });
    t.after(old.close);
    await old.goto("");
    await choose(old, '[data-game="climb"] button', "Open a table");
    await shows(old, "dialog[open]");
    await old.screenshot(`open-${screen.height}-old`);
    await choose(old, "dialog button", "Use this screen as the board");
    for (const bot of ["Easy", "Medium"]) await choose(old, ".add-bots button", bot);
    await shows(old, ".players li:nth-child(2)");
    await choose(old, "summary", "House rules");
    await shows(old, "details[open]");
    await old.screenshot(`hosting-${screen.height}-old`);
    await choose(old, ".room-foot button", "Start");
    await shows(old, ".stage");
    for (const sheet of ["How to play", "Menu"]) {
      await choose(old, "header button", sheet);
      await shows(old, "dialog[open]");
      await old.screenshot(`${sheet.split(" ")[0].toLowerCase()}-${screen.height}-old`);
      await choose(old, "dialog button", "Close");
      await shows(old, "dialog", false);
    }
  });
}

for (const [game, { options, midway }] of Object.entries(shortGames)) {
  test(`${game} from a seat, at a phone's size`, async (t) => {
    const table = await openTable(server, { game, options, players });
    connectSeats(t, table);
    const { old, both, compare, faults } = await openBoth(t, phone);
    for (const page of both) {
      await page.goto("");
      await shows(page, ".tile");
      const seat = [`sobremesa.token.${table.code}`, JSON.stringify(table.tokens[1])];
      await page.evaluate(([key, value]) => localStorage.setItem(key, value), seat);
      await page.goto(`t/${table.code}`);
    }
    await table.start();
    for (let moves = 0; moves < midway; moves++) await step(table);
    await shows(old, ".stage");
    await compare(`${game}-seat`);
    await until(() => step(table), "the end", 300_000);
    await shows(old, ".result");
    await compare(`${game}-seat-result`);
    assert.deepEqual(faults, []);
  });
}

for (const [name, { table: setup, flags = "", act, shown, slack }] of Object.entries(scenes)) {
  test(`the ${name} screen`, async (t) => {
    const table = await openTable(server, { players, seatless: true, ...setup });
    connectSeats(t, table);
    const { old, both, compare, faults } = await openBoth(t, screens[0]);
    for (const page of both) await page.goto(`t/${table.code}?tv${flags}`);
    for (const page of both) await shows(page, ".lobby");
    await compare(`${name}-lobby`, slack);
    assert.equal(await old.evaluate(spillingPanels), 0);
    await table.start();
    await act(table);
    for (const page of both) await shows(page, shown);
    await compare(name, slack);
    assert.deepEqual(faults, []);
  });
}

test("a reaction floats over the game", async (t) => {
  const table = await openTable(server, { game: "snakes", players });
  connectSeats(t, table);
  await table.start();
  const old = await openOldPage(origin, { ...screens[0], userAgent: televisionAgent });
  t.after(old.close);
  await old.goto(`t/${table.code}?tv`);
  await shows(old, ".stage svg");
  await table.control("react", { reaction: "clap" });
  await shows(old, ".reaction");
  await old.screenshot("reaction-720-old");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNoScroll, launch, screenshot, until } from "./helpers/index.js";

// A name has at most 24 characters.
const names = (count) =>
  Array.from({ length: count }, (_, seat) => `${String.fromCharCode(65 + seat)}. Maximiliana Wodehouse`);

/** Of the elements that match, those whose text is cut short or lies outside a box that hides its overflow. */
const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => {
    const outside = (inner, outer) =>
      inner.left < outer.left - 1 ||
      inner.right > outer.right + 1 ||
      inner.top < outer.top - 1 ||
      inner.bottom > outer.bottom + 1;
    function isCut(element) {
      const clips = getComputedStyle(element).overflow !== "visible";
      if (clips && (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 3))
        return true;
      for (let box = element.parentElement; box; box = box.parentElement) {
        const hides = getComputedStyle(box).overflow !== "visible";
        if (hides && outside(element.getBoundingClientRect(), box.getBoundingClientRect())) return true;
      }
      return false;
    }
    return elements.length === 0 ? ["nothing matches"] : elements.filter(isCut).map((element) => element.textContent);
  });

test("long names fit Snakes and Climb, on a 1280 by 720 TV and a small phone", async (t) => {
  const app = await launch(t);
  const tv = await app.tv({ viewport: { width: 1280, height: 720 }, locale: "fr" });
  const phone = await app.phone({ locale: "fr" });

  const cut = [];

  async function look(name, table, parts) {
    const { waiting, players } = await table.snapshot();
    for (const [device, page] of Object.entries({ tv, phone })) {
      await page.locator(".turn-line", { hasText: players[waiting[0]].name }).waitFor();
      await screenshot(page, `long-${name}-${device}`);
      await assertNoScroll(page);
      for (const part of [".turn-line > span", ...parts]) {
        for (const text of await cutOff(page, part)) cut.push(`${name}, ${device}, ${part}: ${text}`);
      }
    }
  }
  /** With `offline` people, who have no device, both screens are the host's and show the keypad. */
  async function begin({ offline = [], ...setup }) {
    const table = await app.table({ ...setup, seatless: offline.length > 0 });
    for (const name of offline) {
      await app.server.api(`tables/${table.code}/seats`, { body: { name, offline: true }, token: table.host });
    }
    await table.control("settings", { stand_in: 0 });
    await Promise.all([offline.length > 0 ? table.hostOn(tv) : table.watch(tv), table.hostOn(phone)]);
    await table.start();
    return table;
  }

  for (const [kind, count, dice = [4]] of [
    ["players", 4],
    ["players", 16],
    ["offline", 4],
    ["offline", 16],
    ["offline", 16, [1, 3]],
  ]) {
    const table = await begin({
      game: "snakes",
      [kind]: names(count),
      options: { chance: "typed", capture: true, dice: dice.length },
    });
    for (const seat of [0, 1]) await table.move(seat, `roll ${dice.join(" ")}`);
    await until(() => tv.locator(".snakes-outcome", { hasText: names(1)[0] }).isVisible());
    await look(`snakes-${count}-${kind}-${dice.length}`, table, [".snakes-players > li", ".snakes-outcome"]);
  }

  // Each hand's leader goes out at once, which fills the score sheet.
  const hands = ["r1 r2", "o1 o2", "y1 y2", "g1 g2", "b1 b2", "p1 p2"];
  const table = await begin({
    game: "climb",
    players: names(6),
    options: { chance: "typed", goal: 50, deal: Array(9).fill(hands) },
  });
  for (let hand = 0; hand < 7; hand++) await table.move(hand % 6, `play ${hands[hand % 6]}`);
  await table.move(1, "play o1");
  await look("climb", table, [".climb-seats > li", ".climb-count > b"]);
  cut.push(...(await cutOff(tv, ".climb-side tr, .climb-side p")));
  assert.deepEqual(cut, []);
});

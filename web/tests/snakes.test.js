import assert from "node:assert/strict";
import { test } from "node:test";
import { strip } from "./helpers/frame.js";
import { assertAccessible, assertNoScroll, button, launch, result, screenshot, until } from "./helpers/index.js";
import { swipe } from "./helpers/touch.js";

const game = "snakes";
// Short enough to finish in a few rolls, with a jump each way.
const tiny = {
  size: 12,
  columns: 4,
  jumps: [
    [3, 7],
    [9, 6],
  ],
};

/** The squares that the pawns are drawn on, lowest first. */
const drawn = (page) =>
  page
    .locator(".snakes-pawn")
    .evaluateAll((pawns) => pawns.map((pawn) => Number(pawn.dataset.square)).sort((a, b) => a - b));

const shows = (page, squares) =>
  until(async () => String(await drawn(page)) === String(squares.toSorted((a, b) => a - b)), `pawns on ${squares}`);

const lastLine = ({ events }) => events.findLast(({ type }) => type === "roll" || type === "table.undo")?.seq;

/** Taps, and waits until the table has stored a roll or an undo. */
async function tap(table, target) {
  const before = lastLine(await table.snapshot());
  await target.tap();
  return until(async () => {
    const after = await table.snapshot();
    return lastLine(after) !== before && after;
  });
}

/** Taps the button that `rollOf` gives for each turn, until the game is over. */
async function playOut(table, rollOf) {
  let now = await table.snapshot();
  for (let rolls = 0; now.phase === "playing"; rolls++) {
    assert.ok(rolls < 200, "the game does not end");
    now = await tap(table, rollOf(now.waiting[0]));
  }
  return now;
}

test("two phones play to the end beside a TV", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game, players: ["Ana", "<b>Ben</b>"], options: { board: tiny, finish: "over" } });
  const ana = await table.sit(await app.phone(), 0);
  const ben = await table.sit(await app.phone({ locale: "es", colorScheme: "dark" }), 1);
  const tv = await table.watch(await app.tv({ locale: "fr" }));
  await table.start();

  await ana.getByText("Your turn").first().waitFor();
  await ben.locator(".turn-line", { hasText: "Le toca a Ana" }).waitFor();
  assert.ok(await button(ben, "Tirar").isDisabled());
  await tv.locator(".snakes-players").getByText("<b>Ben</b>").waitFor();
  assert.equal(await tv.locator(".snakes-roll").count(), 0);
  for (const page of [ana, ben, tv]) {
    await assertNoScroll(page);
    await assertAccessible(page);
  }

  const end = await playOut(table, (seat) => (seat === 0 ? button(ana, /^Roll/) : button(ben, /^Tirar/)));
  assert.equal(end.scores[end.winners[0]], 12);
  await shows(tv, end.scores);
  await (await result(ana)).getByText("square 12").waitFor();
  await (await result(tv)).getByText("case 12").waitFor();
});

test("a scorekeeper enters real dice and takes mistakes back, while others watch", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game, players: ["Ana", "Ben"], scorekeeper: true, options: { capture: true } });
  const keeper = await table.hostOn(await app.phone());
  const watcher = await table.watch(await app.phone({ locale: "fr" }), "?watch");
  await table.start();
  const after = async (names, squares) => {
    for (const name of names) {
      const { scores, waiting, players } = await tap(table, button(keeper, String(name)));
      await shows(keeper, scores);
      if (waiting.length > 0) await keeper.locator(".turn-line", { hasText: players[waiting[0]].name }).waitFor();
    }
    await shows(watcher, squares);
  };

  await after([4, 4], [0, 14]);
  await keeper.locator(".snakes-last").getByText("Ladder! Up from 4 to 14. Sends Ana back to the start.").waitFor();
  await screenshot(keeper, "snakes-scorekeeper");
  await assertNoScroll(keeper);
  await assertAccessible(keeper);
  assert.equal(await button(watcher, "4").count(), 0);
  await after(["Undo"], [14, 0]);

  await after([6, 6, 6], [14, 0]);
  await watcher
    .locator(".snakes-last")
    .getByText(/Troisième 6/)
    .waitFor();
  await after(["Undo", "Undo"], [14, 6]);
  await keeper.locator(".snakes-last").getByText("From 0 to 6. Rolls again.").waitFor();

  await keeper.locator(".undo-last").tap();
  await keeper.getByRole("dialog").getByText("Ana rolled 4. Ladder! Up from 4 to 14.").waitFor();
  await button(keeper.getByRole("dialog"), "Close").tap();

  await after([3, 6, 1, 2, 6, 3, 1, 4, 1, 6, 3], [100, 35]);
  await (await result(watcher)).getByText("case 100").waitFor();
  await tap(table, button(await result(keeper), /^Undo/));
  await shows(watcher, [97, 35]);
  await after([1], [78, 35]);
});

test("one phone goes from table to table", async (t) => {
  const app = await launch(t);
  const phone = await app.phone();

  await t.test("one device is passed around, and a keyboard keeps its place", async () => {
    const players = ["Ana", "Ben", "Chloé"];
    const options = { rules: "plain", board: { size: 8 }, finish: "over", until: "last" };
    const table = await app.table({ game, players, shared: true, options });
    const tablet = await table.hostOn(phone);
    await table.start();

    await button(tablet, "Roll for Ana").focus();
    for (const name of ["Ana", "Ben"]) {
      await until(() => button(tablet, `Roll for ${name}`).isEnabled());
      await tablet.keyboard.press("Enter");
    }
    await button(tablet, "Roll for Chloé").waitFor();
    const end = await playOut(table, (seat) => button(tablet, `Roll for ${players[seat]}`));
    assert.deepEqual(end.ranks.toSorted(), [1, 2, 3]);
    await result(tablet);
  });

  await t.test("typed dice are asked for one by one, and only one near the end", async () => {
    const options = { chance: "typed", dice: 2, board: { size: 10 } };
    const table = await app.table({ game, players: ["Ana"], options });
    const ana = await table.sit(phone, 0);
    await table.start();

    await button(ana, "4").tap();
    await ana.getByText("Die 2 of 2").waitFor();
    await assertNoScroll(ana);
    await button(ana, "5").tap();
    await shows(ana, [9]);
    await button(ana, "1").tap();
    await (await result(ana)).getByText("square 10").waitFor();
  });

  await t.test("undo reaches through a bot's roll to the player's own, even one that won", async () => {
    const table = await app.table({ game, seatless: true, bots: ["easy"], options: { ...strip(3), chance: "typed" } });
    await app.server.api(`tables/${table.code}/seats`, { body: { name: "Ana" }, token: table.host });
    await table.control("settings", { speed: 400 });
    const ana = await table.hostOn(phone);
    await table.start();
    const roll = () => button(ana, "Roll for me").tap();

    await roll();
    await shows(ana, [2, 1]);
    await button(ana, "Undo").tap();
    await shows(ana, [1, 0]);

    await roll();
    await shows(ana, [2, 1]);
    await roll();
    await button(await result(ana), /^Undo/).tap();
    await shows(ana, [2, 1]);
  });

  await t.test("the last roll is still shown after many undos, and a removed player's bot is undone too", async () => {
    const options = { ...strip(99), chance: "typed" };
    const table = await app.table({ game, players: ["Ana", "Ben", "Chloé"], options });
    await table.control("settings", { speed: 400, stand_in: 0 });
    await table.start();
    for (let rolls = 0; rolls < 60; rolls++) await table.move(rolls % 3, "roll 1");
    for (let undos = 0; undos < 56; undos++) await table.control("undo");
    const ana = await table.sit(phone, 0);
    await ana.locator(".snakes-last", { hasText: "Ana" }).getByText("From 1 to 2.").waitFor();

    await table.control("remove", { seat: 1 });
    await shows(ana, [2, 2, 1]);
    await button(ana, "Undo").tap();
    await shows(ana, [1, 1, 1]);
  });

  await t.test("sixteen pawns on 400 squares are followed closely, or seen whole", async () => {
    const players = Array.from({ length: 16 }, (_, seat) => `Player number ${seat}`);
    const board = { size: 400, columns: 20, jumps: [[2, 333]] };
    const table = await app.table({ game, players, options: { chance: "typed", board, sixes: "again" } });
    await table.sit(phone, 0);
    await table.start();
    const inSight = async (square) => {
      const frame = await phone.locator(".snakes-viewport").boundingBox();
      const { x, y, height } = await phone.locator(`.snakes-pawn[data-square="${square}"]`).last().boundingBox();
      return x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height && height;
    };

    await table.move(0, "roll 2");
    for (let seat = 1; seat < 16; seat++) await table.move(seat, "roll 1");
    await until(async () => (await inSight(333)) > 30, "the camera to come to the pawn whose turn it is");
    assert.equal(await inSight(1), false);
    await assertNoScroll(phone);
    await assertAccessible(phone);

    // Long drags reach the bottom left corner and go beyond. The next still moves the board at once.
    const [topRight, bottomLeft] = [
      { x: 280, y: 220 },
      { x: 20, y: 470 },
    ];
    for (let drags = 0; drags < 4; drags++) await swipe(phone, bottomLeft, topRight);
    await until(() => inSight(1), "a drag to show the first square");
    await swipe(phone, topRight, bottomLeft);
    await until(async () => !(await inSight(1)), "a drag to leave the corner");

    await button(phone, "See the whole board").tap();
    await until(async () => (await inSight(1)) && inSight(333));
  });

  await t.test("a pawn walks square by square, bounces and slides", async () => {
    const options = { chance: "typed", board: { ...tiny, jumps: [[11, 2]] }, finish: "bounce", start: 9 };
    const table = await app.table({ game, players: ["Ana"], options });
    await phone.emulateMedia({ reducedMotion: "no-preference" });
    const ana = await table.sit(phone, 0);
    await table.start();
    await ana.locator(".snakes-pawn").evaluate((pawn) => {
      window.route = [];
      new MutationObserver(() => window.route.push(Number(pawn.dataset.square))).observe(pawn, {
        attributeFilter: ["data-square"],
      });
    });
    await button(ana, "4").tap();
    await shows(ana, [2]);
    assert.deepEqual(await ana.evaluate(() => window.route), [10, 11, 12, 11, 2]);
  });
});

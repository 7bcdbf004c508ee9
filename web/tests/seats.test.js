import assert from "node:assert/strict";
import test from "node:test";
import { closeDialog, fromMenu, inspect, sees, strip } from "./helpers/frame.js";
import { button, joinByHand, launch, openByHand, phase, result, screenshot, until } from "./helpers/index.js";

const names = async (table) => (await table.snapshot()).players.map(({ name }) => name);

test("a late guest takes the seat of somebody who left, from the next round, and names change between rounds", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "climb", players: ["Ana", "Ben"], bots: Array(4).fill("easy") });
  await table.control("settings", { stand_in: 0 });
  await table.start();
  const [ana, ben] = await Promise.all([0, 1].map(async (seat) => table.sit(await app.phone(), seat, "?plain")));
  const eva = await app.laptop();
  await eva.goto(`t/${table.code}`);
  await sees(eva, "Every seat is taken");
  await button(eva, "Just watch").click();
  await fromMenu(ben, "Leave my seat");
  await button(ben, "Leave").tap();
  await ben.locator(".home").waitFor();

  await button(eva, "Play next round").click();
  await eva.getByLabel("Your name").fill("Evq");
  await button(eva.getByRole("dialog"), "Play next round").click();
  await sees(ana, "Joining the next round: Evq.");
  await sees(eva, "You play next round");
  await inspect(eva, "next-round");
  assert.equal(await ana.locator(".stage .chip").count(), 6);
  assert.equal(await eva.locator(".stage").getByText("Evq").count(), 0);
  await fromMenu(ana, "Players");
  assert.match(await ana.locator(".players li", { hasText: "Evq" }).textContent(), /next round/);
  assert.match(await ana.locator(".players li", { hasText: "Ben" }).textContent(), /left/);
  await inspect(ana, "players-next");
  await closeDialog(ana);

  await table.control("abandon");
  await (await result(ana)).getByText("Not in the next round: Ben.").waitFor();
  await button(eva, "Menu").click();
  await button(eva, "Players").click();
  await button(eva, "Rename Evq").click();
  await eva.getByLabel("Name", { exact: true }).fill("ana");
  await button(eva, "Save").click();
  await sees(eva, "Somebody at this table has that name");
  await eva.getByLabel("Name", { exact: true }).fill("Eva");
  await button(eva, "Save").click();
  await sees(ana, "Evq is now called Eva.");
  await fromMenu(ana, "Players");
  await button(ana, "Manage Eva").tap();
  await button(ana, "Change the name").tap();
  await ana.getByLabel("Name", { exact: true }).fill("Eva M");
  await button(ana, "Save").tap();
  await sees(eva, "Eva is now called Eva M.");
  await closeDialog(ana);
  await button(ana, "Play again").tap();
  await phase(eva, "playing");
  const seated = await names(table);
  assert.deepEqual([seated.length, seated.includes("Eva M"), seated.includes("Ben")], [6, true, false]);
});

test("on a shared tablet each player leaves, and comes back, alone", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", options: strip(100), players: ["Ana", "Ben"] });
  for (const name of ["Eva", "Kim"])
    await app.server.api(`tables/${table.code}/seats`, { body: { name }, token: table.tokens[1] });
  const tablet = await table.sit(await app.phone(), 1, "?plain");
  const flagged = async (flag) =>
    (await table.snapshot()).players.filter((player) => player[flag]).map(({ name }) => name);
  await table.control("settings", { stand_in: 0 });
  await table.start();

  await fromMenu(tablet, "Leave my seat");
  await inspect(tablet, "who-is-leaving");
  await button(tablet.getByRole("dialog"), "Kim").tap();
  await button(tablet, "Leave").tap();
  await until(async () => `${await flagged("left")}` === "Kim");
  await button(tablet.getByRole("group", { name: "Play as" }), "Kim").waitFor({ state: "detached" });
  assert.equal(await tablet.locator(".status").count(), 0);

  await table.control("settings", { timer: 1 });
  await sees(tablet, "A bot plays for Ben and Eva.");
  await table.control("settings", { timer: 0 });
  await table.control("back");
  await button(tablet, "Who is back?").tap();
  await inspect(tablet, "who-is-back");
  await button(tablet, "I’m back: Eva").tap();
  await closeDialog(tablet);
  await sees(tablet, "A bot plays for Ben.");
  assert.deepEqual(await flagged("stand_in"), ["Ben", "Kim"]);
  await tablet.reload();
  await phase(tablet, "playing");
  assert.deepEqual(await flagged("left"), ["Kim"]);
});

test("a TV opened as the board stays the board when a phone becomes the host", async (t) => {
  const app = await launch(t);
  const tv = await app.laptop({ viewport: { width: 800, height: 600 } });
  const code = await openByHand(tv, "snakes");
  const ana = await joinByHand(await app.phone(), code, "Ana");
  await button(tv, "Manage Ana").click();
  await button(tv, "Make host").click();
  await button(tv.getByRole("dialog", { name: "Make Ana the host?" }), "Make host").click();
  await button(ana, "Start").tap();
  await tv.locator('.room.tv[data-phase="playing"]').waitFor();
  await tv.reload();
  await tv.locator('.room.tv[data-phase="playing"]').waitFor();
  assert.equal(await tv.locator(".status").count(), 0);
});

test("long names are whole in the turn line and the players' chips, on a small TV and a phone", async (t) => {
  const app = await launch(t);
  const players = [
    "María Guadalupe Montaño",
    "Jean-Baptiste Delacroix",
    "Bartholomew Wainwright",
    "Ana",
    "Wolfgang Amadeus",
    "Kim",
  ];
  const [tv, phone] = await Promise.all([
    app.tv({ viewport: { width: 1280, height: 720 }, locale: "fr" }),
    app.phone({ locale: "fr" }),
  ]);
  const cut = (page, selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight * 1.25)
          .map((box) => box.textContent),
      );
  for (const game of ["snakes", "climb", "chouette"]) {
    const table = await app.table({ game, players });
    await table.control("settings", { stand_in: 0 });
    await table.start();
    await Promise.all([table.watch(tv), table.sit(phone, 3)]);
    for (const [name, page] of Object.entries({ tv, phone })) {
      await page.locator(".turn-line").waitFor();
      await page.evaluate(() => document.fonts.ready);
      await screenshot(page, `long-names-${game}-${name}`);
      assert.deepEqual(
        await cut(page, page === tv ? ".turn-line > span, .chip-name" : ".turn-line > span"),
        [],
        `${game}, ${name}`,
      );
    }
  }
});

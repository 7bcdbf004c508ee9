import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { closeDialog, fromMenu, inspect, plainMove, sees, showsScore, strip, twoPlayers } from "./helpers/frame.js";
import { button, doubleTap, joinByHand, launch, phase, result, until } from "./helpers/index.js";

async function manage(host, name, action) {
  await fromMenu(host, "Players");
  await button(host, `Manage ${name}`).tap();
  await button(host, action).tap();
}

describe("people", { concurrency: 2 }, () => {
  test("when the host leaves, only somebody who was there is offered the table, and its creator takes it back", async (t) => {
    const app = await launch(t);
    const { table, ana, ben } = await twoPlayers(app);
    await plainMove(ana, "roll").tap();
    await showsScore(ben, "Ana", 1);
    await table.control("pause");
    await ana.goto("healthz");
    await sees(ben, "Paused. The host is away.");
    // The button waits for the server's 20 seconds, so its first tap works.
    const takeOver = button(ben.getByRole("banner"), "Take over as host");
    await takeOver.waitFor({ timeout: 60_000 });
    const eva = await app.phone();
    await eva.goto(`t/${table.code}`);
    await eva.getByLabel("Your name").fill("Eva");
    await button(eva, "Play next round").tap();
    await sees(eva, "Paused. The host is away.");
    assert.equal(await button(eva, "Take over as host").count(), 0);

    await takeOver.tap();
    await button(ben.getByRole("banner"), "Resume").tap();
    await manage(ben, "Ana", "Remove from the table");
    await button(ben, "Remove").tap();
    await until(async () => (await table.snapshot(1)).players[0].removed);
    await ana.goto(`t/${table.code}`);
    await fromMenu(ana, "Take the table back");
    await button(ana, "Pause").waitFor();
  });

  test("a bot plays for a player whose time runs out, until they are back", async (t) => {
    const { table, ana, ben } = await twoPlayers(await launch(t), { size: 100 });
    await table.control("settings", { timer: 1 });
    await sees(ana, "A bot plays for you.");
    await table.control("settings", { timer: 0 });
    await showsScore(ben, "Ana", "[1-9]\\d*");
    await inspect(ana, "stand-in");
    await button(ana, "I’m back").tap();
    await until(async () => !(await table.snapshot()).players[0].stand_in);
  });

  test("the host hands a dead phone's seat to a new device, and the old one loses it", async (t) => {
    const app = await launch(t);
    const { table, ana, ben } = await twoPlayers(app);
    await plainMove(ana, "roll").tap();
    await ben.goto("healthz");
    await ana.locator(".turn-line").getByText("away").waitFor();
    const spare = await app.phone();
    await spare.goto(`t/${table.code}`);
    await spare.getByLabel("Your name").fill("ben");
    assert.equal(await spare.getByText("Had a seat already?").count(), 0);
    await button(spare, "Play next round").tap();
    await sees(spare, "Had a seat already?");
    await manage(ana, "Ben", "Let a bot stand in");
    await showsScore(ana, "Ben", 1);
    await button(ana, "Manage Ben").tap();
    await button(ana, "Move to another device").tap();
    const ended = await ana.locator(".ticket a").getAttribute("href");
    await ben.goto(`t/${table.code}`);
    await ana.locator(".ticket").waitFor({ state: "detached" });
    await ben.goto("healthz");
    await spare.goto(ended);
    await button(spare, "Take a seat").tap();
    await sees(spare, "This link no longer works");
    await button(spare, "Go to the table").tap();
    await table.move(0, "roll");

    await button(ana, "Move to another device").tap();
    const link = await ana.locator(".ticket a").getAttribute("href");
    await inspect(ana, "reseat");

    await spare.goto(link);
    await button(spare, "Take a seat").tap();
    await sees(ana, "Ben now plays on another device.");
    await phase(spare, "playing");
    await spare.goto(`t/${table.code}?plain`);
    await plainMove(spare, "roll").tap();
    await showsScore(spare, "Ben", 2);

    await ben.goto(`t/${table.code}`);
    await sees(ben, "This device no longer has a seat here");
    await ben.goto(link);
    await button(ben, "Take a seat").tap();
    await sees(ben, "This link no longer works");
  });

  test("a latecomer watches Snakes with no moves, a scorekeeper's table at once, and gets a seat in Lotería", async (t) => {
    const app = await launch(t);
    const snakes = await app.table({ game: "snakes", options: strip(9), players: ["Ana", "Ben"] });
    await snakes.start();
    const eva = await app.phone();
    await eva.goto(`t/${snakes.code}?plain`);
    await sees(eva, "The game has begun");
    await button(eva, "Just watch").tap();
    await snakes.move(0, "roll");
    await showsScore(eva, "Ana", 1);
    assert.equal(await eva.locator(".stage").locator("button, input").count(), 0);
    assert.equal((await snakes.snapshot()).players.length, 2);

    const kept = await app.table({ game: "snakes", players: ["Ana", "Ben"], scorekeeper: true });
    await kept.watch(eva, "");

    const loteria = await app.table({ game: "loteria", options: { pace: 0 }, players: ["Ana"] });
    await loteria.start();
    await loteria.move(0, "call");
    await joinByHand(eva, `${loteria.code}?plain`, "Eva");
    await eva.locator(".plain-private").waitFor();
    await plainMove(eva, "claim").waitFor();
  });

  test("the host locks the table, removes a player and hands over", async (t) => {
    const app = await launch(t);
    const table = await app.table({ game: "snakes", players: ["Ana", "Ben", "Eva"] });
    const [ana, ben, eva] = await Promise.all([0, 1, 2].map(async (seat) => table.sit(await app.phone(), seat)));
    await button(ana, "Menu").tap();
    await ana.getByRole("switch", { name: "Lock the table" }).tap();
    await inspect(ana, "menu");
    await closeDialog(ana);
    await button(ana, "Manage Ben").tap();
    await doubleTap(button(ana, "Remove from the table"), () => button(ana, "Remove").waitFor());
    await inspect(ana, "remove");
    await button(ana, "Cancel").tap();
    assert.equal((await table.snapshot()).players.length, 3);
    await button(ana, "Remove from the table").tap();
    await button(ana, "Remove").tap();
    await sees(ben, "This device no longer has a seat here");
    await sees(ben, "The host has locked this table");

    await button(ana, "Manage Eva").tap();
    await button(ana, "Make host").tap();
    await button(ana.getByRole("dialog", { name: "Make Eva the host?" }), "Make host").tap();
    await button(eva, "Start").waitFor();
    await fromMenu(ana, "Leave my seat");
    await button(ana, "Leave").tap();
    await ana.locator(".home").waitFor();
    assert.deepEqual(
      (await app.server.api(`tables/${table.code}`)).players.map(({ name }) => name),
      ["Eva"],
    );
  });

  test("a guest takes a child's seat back, and keeps their own", async (t) => {
    const app = await launch(t);
    const table = await app.table({ game: "snakes", players: ["Ana", "Ben"] });
    const ben = await table.sit(await app.phone(), 1);
    await button(ben, "Add a player on this device").tap();
    const name = ben.getByLabel("Name", { exact: true });
    assert.equal(await name.getAttribute("autocorrect"), "off");
    await name.fill("Evq");
    await button(ben, "Add").tap();
    await button(ben, "Remove Evq").tap();
    await button(ben, "Leave").tap();
    await button(ben, "Remove Ben").waitFor({ state: "detached" });
    assert.deepEqual(await ben.locator(".players bdi").allTextContents(), ["Ana", "Ben"]);
  });

  test("a result offers undo, unless the record has shown a secret deal", async (t) => {
    const app = await launch(t);
    const host = await app.phone();
    const snakes = await app.table({ game: "snakes", options: { ...strip(2), chance: "typed" }, players: ["Ana"] });
    await snakes.start();
    await snakes.move(0, "roll");
    await snakes.move(0, "roll");
    await button(await result(await snakes.sit(host, 0)), "Undo").tap();
    await phase(host, "playing");

    const options = { pace: 0, chance: "typed", patterns: ["corners"] };
    const loteria = await app.table({ game: "loteria", options, players: ["Ana"] });
    await loteria.start();
    await loteria.sit(host, 0);
    for (const corner of [0, 3, 12, 15]) {
      const card = await host.locator("button.loteria-cell").nth(corner).getAttribute("data-card");
      await loteria.move(0, `call ${card}`);
      await loteria.move(0, `mark ${card}`);
    }
    await host.locator(".loteria-shout.ready").tap();
    assert.equal(await button(await result(host), "Undo").count(), 0);
    await assert.rejects(loteria.control("undo"), { code: "cannot_undo" });
  });

  test("the host pauses, resumes and ends a game", async (t) => {
    const { ana, ben } = await twoPlayers(await launch(t));
    await plainMove(ana, "roll").tap();
    await fromMenu(ana, "Pause");
    await sees(ben, "The game is paused.");
    await button(ana.getByRole("banner"), "Resume").tap();
    await ben.locator(".status").waitFor({ state: "detached" });
    await fromMenu(ben, "History");
    await ben.getByRole("dialog").getByText("The game was paused.").waitFor();
    await inspect(ben, "history");
    await closeDialog(ben);
    await fromMenu(ana, "End the game");
    await button(ana.getByRole("dialog", { name: "End this game?" }), "End the game").tap();
    await (await result(ben)).getByText("The game was ended early").waitFor();
  });

  test("one tap starts the next round with another seat first, and the tally stays through another game", async (t) => {
    const { table, ana, ben } = await twoPlayers(await launch(t), { size: 2 });
    const playOut = async (first, second) => {
      for (const page of [first, second, first]) await plainMove(page, "roll").tap();
    };
    await playOut(ana, ben);
    await (await result(ana)).getByText("You win!").waitFor();
    await (await result(ben)).getByText("Ana wins!").waitFor();
    await inspect(ana, "result");
    await button(ben, "Check this game").tap();
    const [record] = await Promise.all([ben.waitForEvent("download"), button(ben, "Download the record").tap()]);
    assert.equal(record.suggestedFilename(), `snakes-${table.code}-1.jsonl`);
    await closeDialog(ben);

    await button(ana, "Play again").tap();
    await playOut(ben, ana);
    await (await result(ana)).getByText("Ben wins!").waitFor();
    await button(ana, "Another game").tap();
    await inspect(ana, "another-game");
    await button(ana, "Climb").tap();
    await ben.getByRole("heading", { name: "Climb" }).waitFor();
    await phase(ben, "lobby");
    assert.deepEqual(await ben.locator(".players .wins .sr-only").allTextContents(), ["1 win", "1 win"]);
    assert.ok(ben.url().includes(table.code));
  });
});

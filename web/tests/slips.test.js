import assert from "node:assert/strict";
import test from "node:test";
import { inspect, plainMove, sees, showsScore, strip, twoPlayers } from "./helpers/frame.js";
import { button, doubleTap, launch, quickTaps, until } from "./helpers/index.js";

test("a second tap acts on nothing that the first brought up", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", options: strip(9), players: ["Ana"] });
  const ana = await table.sit(await app.phone(), 0, "?plain");
  const dialog = ana.getByRole("dialog");
  await table.start();

  await doubleTap(plainMove(ana, "roll"), () => showsScore(ana, "Ana", 1));
  // The second tap lands on the backdrop, which would close the dialog.
  await doubleTap(button(ana, "History"), () => dialog.waitFor());
  await button(dialog, "Close").tap();
  await doubleTap(button(ana, "Menu"), () => dialog.waitFor());
  await doubleTap(dialog.getByRole("switch", { name: "Lock" }), () =>
    dialog.getByRole("switch", { name: "Lock", checked: true }).waitFor(),
  );
  await button(dialog, "Close").tap();

  await plainMove(ana, "roll").press("Enter");
  await showsScore(ana, "Ana", 2);
  const { scores, settings } = await table.snapshot();
  assert.deepEqual(scores, [2]);
  assert.equal(settings.locked, true);
});

test("the keypad keeps no dice across an undo, and takes no throw that it would drop", async (t) => {
  const app = await launch(t);
  const table = await app.table({
    game: "chouette",
    options: { chance: "typed" },
    players: ["Ana", "Ben"],
    scorekeeper: true,
  });
  const page = await table.hostOn(await app.phone());
  await table.start();
  const keypad = page.getByRole("group", { name: "What came up?" });
  const keys = (...dice) => dice.map((die) => button(keypad, `${die}`));
  const scores = async (wanted) => until(async () => `${(await table.snapshot()).scores}` === wanted, wanted);

  // The last 6 is a slip, and must not become the first die of the next throw.
  await quickTaps(keys(6, 6, 6, 6));
  await scores("100,0");
  await sees(page, "Die 1 of 3");
  await keys(1)[0].tap();
  await sees(page, "Die 2 of 3");
  await button(page, "Undo").tap();
  await scores("0,0");
  await page
    .locator(".undo-bar")
    .getByText(/^Taken back: Ana .*6/)
    .waitFor();
  await inspect(page, "undone");
  await button(page, "History").tap();
  await page
    .locator(".history s")
    .getByText(/Ana .*6/)
    .first()
    .waitFor();
  assert.equal(await page.locator(".history s").getByText("The game began").count(), 0);
  await inspect(page, "undone-history");
  await button(page, "Close").tap();
  await sees(page, "Die 1 of 3");
  await quickTaps(keys(5, 5, 5));
  await scores("90,0");

  await app.server.kill();
  await sees(page, "Waiting for the server");
  assert.ok(await keys(1)[0].isDisabled());
  await inspect(page, "keypad-stalled");
});

test("a move made while the server is down shows as not in yet, and survives a reload", async (t) => {
  const app = await launch(t);
  const { table, ana, ben } = await twoPlayers(app);
  await plainMove(ana, "roll").waitFor();
  await app.server.kill();
  await plainMove(ana, "roll").tap();
  await sees(ana, "1 not in yet");
  await ana.goto("about:blank");
  await app.server.start();
  await ana.goto(`t/${table.code}?plain`);
  await showsScore(ben, "Ana", 1);

  // This time the game moves on before the move arrives.
  await table.move(1, "roll");
  await showsScore(ana, "Ben", 1);
  await app.server.kill();
  await plainMove(ana, "roll").tap();
  await ana.goto("about:blank");
  await app.server.start();
  await table.move(0, "roll");
  await table.move(1, "roll");
  await ana.goto(`t/${table.code}?plain`);
  await sees(ana, "came too late, and did not count");
  assert.deepEqual((await table.snapshot()).scores, [2, 2]);
});

import assert from "node:assert/strict";
import test from "node:test";
import { inspect } from "./helpers/frame.js";
import { button, giveName, launch, phase, until } from "./helpers/index.js";

test("the lobby says before Start that a deck is too small, and gives dropped rules back", async (t) => {
  const app = await launch(t);
  const cards = Array.from({ length: 16 }, (_, place) => ({ name: `Word ${place}` }));
  const small = await app.table({
    game: "loteria",
    options: { deck: cards },
    players: ["Ana", "Ben"],
  });
  const ana = await small.sit(await app.phone(), 0);
  await ana.locator(".room-foot").getByText(/deck/).waitFor();
  assert.ok(await button(ana, "Start").isDisabled());
  await inspect(ana, "cannot-start");
  await button(ana, "Another game").tap();
  await button(ana, "Climb").tap();
  await ana.getByRole("heading", { name: "Climb" }).waitFor();
  await inspect(ana, "offer-undo");
  await button(ana, "Undo").tap();
  await until(async () => (await small.snapshot()).setup.options.deck?.length === 16);

  const climb = await app.table({ game: "climb", options: { goal: 7 }, players: ["Ana", "Ben"] });
  await climb.sit(ana, 0);
  await ana.getByText("House rules").first().tap();
  await button(ana, "Drop the house rules").tap();
  await button(ana, "Undo").tap();
  const goal = ana.getByLabel("Points that end the game");
  await until(async () => (await goal.inputValue()) === "7");

  // The rule is still on its way when Start is tapped.
  const held = [];
  await ana.route("**/controls", (route) => held.push(route));
  await goal.fill("9");
  await button(ana, "Start").tap();
  await (await until(() => held[0])).continue();
  await phase(ana, "playing");
  assert.equal((await climb.snapshot()).setup.options.goal, 9);
});

test("a tool asks once for a name, and what the first release stored still opens", async (t) => {
  const app = await launch(t);
  const seated = () => page.locator(".players bdi").allTextContents();
  const page = await app.phone();
  await page.goto("tools/snakes/designer");
  await button(page, "Play on this board").tap();
  await giveName(page, "Ana");
  await phase(page, "lobby");
  assert.deepEqual(await seated(), ["Ana"]);

  const table = await app.table({ game: "snakes", players: ["Ben"] });
  const released = {
    name: "Ben",
    tables: [{ code: table.code, game: "snakes", at: Date.now() }],
    [`token.${table.code}`]: table.host,
    scorekeeper: ["Eva", "Kim"],
  };
  await page.goto("healthz");
  await page.evaluate((released) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(released))
      localStorage.setItem(`sobremesa.${key}`, JSON.stringify(value));
  }, released);
  await page.goto("");
  await button(page.locator('[data-game="snakes"]'), "Keep score").tap();
  assert.equal(await page.getByLabel("Player 2").inputValue(), "Kim");
  await button(page, "Close").tap();
  await page.getByRole("link", { name: table.code }).tap();
  await button(page, "Start").waitFor();
  await page.goto("tools/snakes/designer");
  await button(page, "Play on this board").tap();
  await phase(page, "lobby");
  assert.deepEqual(await seated(), ["Ben"]);
});

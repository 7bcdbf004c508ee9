import assert from "node:assert/strict";
import { test } from "node:test";
import { keep } from "./helpers/chouette.js";
import { button, result } from "./helpers/index.js";

test("a tavern game is kept on one phone, with mistakes and undo", async (t) => {
  const { app, table, phone, tap, stands, step, check } = await keep(t, { rules: "tavern" });
  const watcher = await table.watch(await app.phone(), "?watch");

  await tap(2, 3, 5);
  await stands([50, 0, 0], 1);
  await check("keys");

  // A wrong die is erased, and a wrong winner undone.
  await tap(3, 4, "Erase the last die", 3, 6);
  await button(phone, "Nobody shouted").waitFor();
  await check("question");
  await tap("Eva");
  await stands([50, 0, 72], 2);
  await tap("Undo");
  await stands([50, 0, 0], 1);
  assert.deepEqual(await phone.locator(".chouette-change").allInnerTexts(), ["+50"]);
  assert.match(await phone.locator(".chouette-lines").innerText(), /^Ana\s+\+50\s+velute$/);
  await tap(3, 3, 6, "Ben");
  await stands([50, 72, 0], 2);

  await tap(4, 5, 6, "A tie", "Ana", "Eva", "Done");
  await step("duel");
  await tap(6);
  await phone.getByText("Eva’s turn").waitFor();
  await tap(2);
  await stands([40, 72, 0], 0);

  await tap(6, 6, 1, "Sirote for 100", "Bet on 2");
  await phone.getByText("Eva bets on…").waitFor();
  await tap("No more bets");
  await step("sirop");
  await tap(2, "Eva");
  assert.ok((await stands([4, 97, 20], 1))[0].civet);
  await tap(1, 3, 6);
  await stands([4, 97, 20], 2);
  await tap(1, 3, 6);
  await stands([4, 97, 20], 0);
  await check("wagers");

  await tap("Civet", "Artichette", "Stake 102");
  await phone.getByText("Ana’s civet: 102 on artichette").waitFor();
  // The 5 was meant for Ana's throw, and is not kept for the challenged player's.
  await tap(5, "Challenge", "Velute", "Challenge for 5");
  await step("attempt");
  await phone.getByText("Die 1 of 3").waitFor();
  await tap(1, 3, 6);
  await step("reroll");
  await tap(1, 3, 4);
  await stands([4, 92, 57], 0);
  await tap(4, 3, 4, "Yes");
  await stands([122, 92, 57], 1);

  // Undo goes back by whole throws, and brings back what was spent.
  await tap("Undo");
  await stands([4, 92, 57], 0);
  await tap("Undo");
  await stands([4, 97, 20], 0);
  await tap("Undo");
  await phone.getByText("Ana’s civet").waitFor({ state: "detached" });
  const players = await stands([4, 97, 20], 0);
  assert.deepEqual([players[0].civet, players[1].grelottine, players[2].grelottine], [true, true, true]);

  await tap(4, 2, 1, "Dare a player", "Ben");
  await step("attempt");
  await tap(4, 2, 1);
  await stands([-46, 147, 20], 1);
  await tap("Bévue", "Eva");
  await stands([-46, 147, 10], 1);
  await tap("Adjust");
  await phone.getByLabel("Points").fill("100");
  await tap("Add");
  await stands([-46, 247, 10], 1);
  await watcher.getByText("correction").first().waitFor();

  // Even the last throw can be taken back.
  await tap(6, 6, 6);
  await (await result(phone)).getByRole("button", { name: "Undo" }).tap();
  await stands([-46, 247, 10], 1);
  await tap(6, 6, 2, "Sirote for 100", "No more bets");
  await step("sirop");
  await tap(6);
  await (await result(watcher)).getByRole("heading", { name: "Ben wins" }).waitFor();
  assert.deepEqual((await table.snapshot()).scores, [-46, 347, 10]);

  // A bévue on the winning throw costs the win.
  await tap("A bévue on the last throw?", "Ben");
  await stands([-46, 237, 10], 1);
  assert.doesNotMatch(await phone.locator(".chouette-lines").innerText(), /cul de chouette/);
  await tap(6, 6, 6);
  await stands([-46, 337, 10], 2);
});

test("under the kata, the scorekeeper is asked by the order of the dice and never about ties", async (t) => {
  const { phone, tap, stands } = await keep(t, { rules: "kata" });
  await tap(1, 3, 2);
  await phone.getByText("Who was last").waitFor();
  assert.equal(await button(phone, "A tie").count(), 0);
  await tap("Eva");
  await stands([0, 0, -10], 1);
  await tap(1, 2, 3, "Ana");
  await stands([18, 0, -10], 2);
  await tap(2, 2, 4, "Nobody shouted");
  await stands([18, 0, -10], 0);
});

test("a phone on its side shows all the controls, and a bévue that ends the game stands", async (t) => {
  const { phone, tap, stands, check } = await keep(t, { goal: 10 });
  await phone.setViewportSize({ width: 667, height: 331 });
  await check("sideways");
  await tap(3, 3, 6);
  await button(phone, "A tie").waitFor();
  await check("sideways-question");
  await tap("Nobody shouted");
  await stands([0, 0, 0], 1);
  await tap("Bévue", "Eva");
  await stands([0, 0, -10], 1);
  await tap("Bévue", "Ana");
  await button(await result(phone), "Undo").waitFor();
  assert.equal(await button(phone, "A bévue on the last throw?").count(), 0);
});

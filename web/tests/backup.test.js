import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, assertNoScroll, button, launch, phase, screenshot } from "./helpers/index.js";

const dot = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const picture = "a".repeat(32);
const deckOf = (word) => ({
  id: "same",
  name: "Words",
  spare: [{ name: "one more", picture, place: 12 }],
  cards: Array.from({ length: 12 }, (_, i) => ({ name: `${word} ${i}`, ...(i === 0 && { picture }) })),
});
const boards = [{ name: "Short", board: { size: 20, columns: 5, first: 1, jumps: [[3, 11]] } }];
const fileOf = (word) =>
  JSON.stringify({ format: "sobremesa-backup-1", decks: [deckOf(word)], boards, pictures: { [picture]: dot } });
const kept = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`sobremesa.${key}`)), key);

async function openTool(app, tool) {
  const page = await app.phone();
  await page.goto(`tools/loteria/${tool}`);
  await page.getByText("Save, restore or send").tap();
  return page;
}

async function restore(page, content, outcome) {
  const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Restore from a file").setInputFiles(file);
  await page.getByText(outcome).waitFor();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  return download;
}

test("decks, boards and sets move by file and by link, overwrite nothing, and a wrong deck is noticed", async (t) => {
  const app = await launch(t);
  const page = await openTool(app, "print");
  await restore(page, fileOf("gato"), "Added: 2.");
  await page.getByRole("combobox").first().selectOption("same");
  const set = (await downloaded(page, "Make the PDF")).suggestedFilename().slice(8, 19);
  const file = readFileSync(await (await downloaded(page, "Save everything")).path());
  await assertAccessible(page);
  await assertNoScroll(page, { sideways: true });
  await screenshot(page, "backup", { fullPage: true });

  const elsewhere = await openTool(await launch(t), "print");
  await restore(elsewhere, fileOf("perro").replace(dot, "").replace("Short", "Other"), "Added: 2.");
  await restore(elsewhere, "{", "That file was not made by");
  await restore(elsewhere, file, "Added: 3.");
  await restore(elsewhere, file, "You have all of that already.");
  const [own, added] = await kept(elsewhere, "loteria.decks");
  assert.deepEqual([own.cards[1].name, added.name, added.cards[1].name], ["perro 1", "Words 2", "gato 1"]);
  const copy = JSON.parse(readFileSync(await (await downloaded(elsewhere, "Save everything")).path()));
  assert.ok(copy.pictures[added.cards[0].picture]);
  assert.equal(added.spare[0].picture, added.cards[0].picture);
  assert.equal(copy.sets[0].set, set);

  await button(elsewhere, "New deck").tap();
  await elsewhere.getByLabel("Or choose files").setInputFiles({ name: "all.json", mimeType: "", buffer: file });
  await elsewhere.getByText("That file was made by “Save everything”.").waitFor();

  await button(page, "Short").tap();
  await page.getByText("The link is copied.").waitFor();
  const friend = await app.phone();
  await friend.goto(await page.getByLabel("A link, from any address").inputValue());
  await friend.getByText("Added: 1.").first().waitFor();
  assert.deepEqual(await kept(friend, "snakes.boards"), boards);

  // The first release printed this code, so it has no deck's mark.
  const caller = await app.phone();
  await caller.goto(`tools/loteria/print#code=4V802-9Z71V`);
  const call = () => button(caller.getByRole("dialog"), "Call this set").tap();
  await call();
  await caller.getByText(/the top row of tabla 1 is: .+ · /).waitFor();
  await button(caller, "It differs").tap();
  await caller.getByText("That set was printed from another deck.").waitFor();
  await call();
  await button(caller, "It matches").tap();
  await phase(caller, "lobby");
});

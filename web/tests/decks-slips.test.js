import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, assertNoScroll, button, launch, phase, screenshot, until } from "./helpers/index.js";
import { pasteList, sums, tableAt, unfold } from "./helpers/loteria.js";

/** What a browser held after the first release had saved two decks with the same words, and printed 20 sets. */
const firstRelease = JSON.parse(readFileSync(new URL("testdata/loteria-storage-1.json", import.meta.url), "utf8"));

async function withStorage(page, storage) {
  await page.goto("healthz");
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  return page;
}

const field = (page, label) => page.getByLabel(label, { exact: true });
const names = (page) => page.locator('.deck-row [name="name"]').evaluateAll((all) => all.map(({ value }) => value));

/** A picture whose left half has a colour, and whose right half is blue, or else transparent. */
async function paint(page, { width, height, colour, type }) {
  const address = await page.evaluate(
    ({ width, height, colour, type }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      context.fillStyle = colour;
      context.fillRect(0, 0, width / 2, height);
      context.fillStyle = type === "image/png" ? "transparent" : "blue";
      context.fillRect(width / 2, 0, width / 2, height);
      return canvas.toDataURL(type);
    },
    { width, height, colour, type },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** Marks a JPEG as taken with the phone upright: it is to be turned a quarter clockwise. */
function heldUpright(jpeg) {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** The size of a row's picture as the server keeps it, and the colours of its top right and bottom right corners. */
const pictureOf = (page, row) =>
  page
    .locator(".deck-row img")
    .nth(row)
    .evaluate(async ({ src }) => {
      const image = await createImageBitmap(await (await fetch(src)).blob());
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const colourAt = (y) =>
        [...context.getImageData(width - 5, y, 1, 1).data].map((value) => Math.round(value / 255));
      return { width, height, top: colourAt(5), bottom: colourAt(height - 5) };
    });

test("a draft outlasts a reload, Back, closing, and going back to its list", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("");
  await page.getByRole("link", { name: "Your own decks" }).tap();
  await button(page, "New deck").tap();
  await field(page, "Name of the deck").fill("Sevens");
  await page.getByLabel("One card on each line").fill(sums.join("\n"));
  await page.reload();
  await button(page, "Read the list").tap();
  await field(page, "Name of card 1").fill("seven");
  await field(page, "Clue of card 2").fill("a fortnight");
  await button(page, "Remove card 3").tap();
  await button(page, "Remove card 3").tap();
  await screenshot(page, "decks-removed");
  await button(page, "Undo").tap();
  await button(page, "Add a card").tap();
  await field(page, "Name of card 12").fill("700");
  const edited = ["seven", "14", "28", "35", "42", "49", "56", "63", "70", "77", "84", "700"];
  assert.deepEqual(await names(page), edited);

  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goto("tools/loteria/decks");
  await button(page, "Back to the list").tap();
  await screenshot(page, "decks-relist");
  await button(page, "Back to the 12 cards").tap();
  assert.deepEqual(await names(page), edited);
  await button(page, "Back to the list").tap();
  await pasteList(page, [...sums, "91; 7 × 13"]);
  await field(page, "Name of card 13").waitFor();
  assert.deepEqual(await names(page), edited.toSpliced(-1, 0, "91"));
  assert.equal(await field(page, "Clue of card 2").inputValue(), "a fortnight");

  await page.keyboard.press("Escape");
  await page.getByText("“Sevens” has changes that are not saved.").waitFor();
  await assertAccessible(page);
  await screenshot(page, "decks-unsaved");
  await button(page, "Discard").tap();
  await button(page, "Undo").tap();
  await button(page, "Keep editing").tap();
  await button(page, "Save the deck").tap();
  await page.reload();
  await page.getByRole("heading", { name: "Sevens 13 cards" }).waitFor();
  assert.equal(await button(page, "Keep editing").or(page.getByRole("dialog")).count(), 0);
});

test("photos of one name are a card each, and large ones are sent small, upright and transparent", async (t) => {
  const app = await launch(t);
  const page = await app.laptop();
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").click();
  const photos = [];
  for (const colour of ["red", "lime", "gold", "black", "white", "pink", "teal"]) {
    const buffer = await paint(page, { width: 40, height: 30, colour, type: "image/jpeg" });
    photos.push({ name: "image.jpg", mimeType: "image/jpeg", buffer });
  }
  await page.getByLabel("Or choose files").setInputFiles(photos.slice(0, 6));
  await page.getByText("6 cards").waitFor();
  await page.getByLabel("Add pictures").setInputFiles(photos[6]);
  await page.getByText("7 cards").waitFor();
  assert.deepEqual(await names(page), ["image", ...[2, 3, 4, 5, 6, 7].map((number) => `image ${number}`)]);
  const pictures = await page.locator(".deck-row img").evaluateAll((all) => all.map(({ src }) => src));
  assert.equal(new Set(pictures).size, 7);

  const photo = heldUpright(await paint(page, { width: 8160, height: 6120, colour: "red", type: "image/jpeg" }));
  const cutOut = await paint(page, { width: 3000, height: 1500, colour: "red", type: "image/png" });
  // The server takes no file of this size, so each can only arrive shrunk.
  const folder = mkdtempSync(join(tmpdir(), "loteria-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const padded = (name, picture) => {
    writeFileSync(join(folder, name), Buffer.concat([picture, Buffer.alloc(17 * 2 ** 20)]));
    return join(folder, name);
  };
  await page.getByLabel("Add pictures").setInputFiles([padded("photo.jpg", photo), padded("cut-out.png", cutOut)]);
  await page.getByText("9 cards").waitFor();
  assert.deepEqual(await pictureOf(page, 7), { width: 480, height: 640, top: [1, 0, 0, 1], bottom: [0, 0, 1, 1] });
  assert.deepEqual(await pictureOf(page, 8), { width: 640, height: 320, top: [0, 0, 0, 0], bottom: [0, 0, 0, 0] });
});

test("the first release's decks and sets open, and decks with the same words are told apart", async (t) => {
  const app = await launch(t);
  const page = await withStorage(await app.phone(), firstRelease);
  const sets = JSON.parse(firstRelease["sobremesa.loteria.sets"]);
  await page.goto("tools/loteria/print");
  const listed = page.locator(".loteria-recent-sets button");
  await listed.first().waitFor();
  assert.deepEqual(
    await listed.locator(".loteria-set-code").allInnerTexts(),
    sets.map(({ set }) => set),
  );
  assert.equal(sets.length, 20);
  await listed.last().tap();
  await assertNoScroll(page, { sideways: true });
  await screenshot(page, "print-recent");
  await button(page, "Call this set").tap();
  await phase(page, "lobby");
  const { options } = (await tableAt(app, page)).setup;
  assert.deepEqual([options.paper, options.deck], [sets.at(-1).set, sets.at(-1).deck.cards]);

  const chooser = page.getByRole("combobox", { name: "Deck" });
  const chosen = () => chooser.evaluate(({ selectedOptions }) => selectedOptions[0].text);
  await page.getByRole("switch", { name: "Clues only" }).tap();
  await page.getByRole("switch", { name: "Clues only", checked: true }).waitFor();
  assert.equal(await chosen(), "Times · 12 cards");
  await chooser.selectOption({ label: "Plus · 12 cards" });
  await until(async () => (await chosen()) === "Plus · 12 cards");
  await chooser.selectOption({ label: "Times · 12 cards" });
  await until(async () => (await chosen()) === "Times · 12 cards");
  await page.reload();
  await button(page, "Edit").tap();
  assert.equal(await field(page, "Clue of card 1").inputValue(), "7 × 1");
  await button(page, "Close").tap();
  await button(page, /^Start/).tap();
  await button(page, "Next clue").tap();
  await page.locator(".loteria-clue").getByText(/^7 × /).waitFor();
});

test("the classic deck is not taken for a kept copy of it", async (t) => {
  const app = await launch(t);
  const { cards } = await app.server.api("games/loteria/deck");
  const copy = { id: "copy", name: "Copy", cards: cards.map((card) => ({ ...card, clue: `Not ${card.name}` })) };
  const page = await withStorage(await app.phone(), { "sobremesa.loteria.decks": JSON.stringify([copy]) });
  const table = await app.table({ game: "loteria", players: ["Ana"], options: { clues: true } });
  await table.sit(page, 0);
  const chooser = page.getByRole("combobox", { name: "Deck" });
  assert.equal(await chooser.inputValue(), "");
  await chooser.selectOption("copy");
  await until(async () => (await chooser.inputValue()) === "copy");
  await table.start();
  await table.control("abandon");
  await table.control("setup");
  await phase(page, "lobby");
  await page.reload();
  assert.equal(await chooser.inputValue(), "copy");
});

test("a deck too small for the players is refused on the page, and a program may still mend it afterwards", async (t) => {
  const app = await launch(t);
  const small = { id: "small", name: "Small", cards: Array.from({ length: 16 }, (_, i) => ({ name: `Word ${i}` })) };
  const page = await withStorage(await app.phone(), { "sobremesa.loteria.decks": JSON.stringify([small]) });
  const table = await app.table({ game: "loteria", players: ["Ana", "Ben"] });
  await table.sit(page, 0);
  await unfold(page);
  await page.getByRole("combobox", { name: "Deck" }).selectOption("small");
  await page.getByText("This deck has 16 cards, and these tablas need at least 17.").first().waitFor();
  await screenshot(page, "decks-too-small");
  assert.equal((await table.snapshot()).setup.options.deck.length, 54);

  await table.control("setup", { options: { deck: small.cards } });
  await table.control("setup", { options: { side: 3 } });
  await button(page, /^Start/).tap();
  await phase(page, "playing");
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { artFile, artJSON } from "../src/kit/cards/source/generate.js";
import {
  assertAccessible,
  assertNoScroll,
  button,
  giveName,
  launch,
  phase,
  screenshot,
  until,
} from "./helpers/index.js";
import { pasteList, sums, tableAt, unfold } from "./helpers/loteria.js";
import { builtProduct, repository } from "./helpers/server.js";

const testdata = (path) => join(repository, "internal", path);
const animals = testdata("builtin/decks/deckfile/testdata/animals-windows.csv");
const picture = (name) => ({
  name,
  mimeType: "image/webp",
  buffer: readFileSync(testdata("files/images/testdata/red.webp")),
});

test("the cards' art is what its sources give", () => {
  assert.ok(readFileSync(artFile, "utf8") === artJSON(), "run node src/kit/cards/source/generate.js");
});

test("a pasted deck is mended, kept over a reload, and played", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").tap();
  await page.getByLabel("Name of the deck").fill("<b>Sevens</b>");
  const paste = (lines) => pasteList(page, lines);
  await paste(sums.slice(0, 5));
  await page.getByText("A deck needs at least 12 cards, and this one has 5.").waitFor();
  await paste([...sums, "", "56; 8 × 7"]);
  await page.getByText("Line 14 gives “56” another clue.").waitFor();
  await assertAccessible(page);
  await screenshot(page, "decks-paste");

  await button(page, "Back to the list").tap();
  await paste(["Times seven", "", ...sums]);
  await page.getByText("Line 1 was not taken for a card: “Times seven”").waitFor();
  await button(page, "Add a card").tap();
  await page.getByLabel("Name of card 13").fill("14");
  await button(page, "Save the deck").tap();
  await page.getByText("Cards 2 and 13 are both “14”.").waitFor();
  await page.getByLabel("Name of card 13").fill('=1+"1"');
  await button(page, "Close").tap();
  await button(page, "Keep editing").tap();
  await button(page, "Save the deck").tap();

  await page.reload();
  await page.getByRole("heading", { name: "<b>Sevens</b> 13 cards" }).waitFor();
  await assertAccessible(page);
  await assertNoScroll(page, { sideways: true });
  await screenshot(page, "decks-list");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").tap()]);
  assert.match(readFileSync(await saved.path(), "utf16le"), /\n"56"\t"7 × 8"\t""\r\n.*\n" =1\+""1"""\t/s);
  const [workbook] = await Promise.all([page.waitForEvent("download"), button(page, "For a spreadsheet").tap()]);
  const listed = execFileSync(builtProduct(), ["loteria", "deck", "--set", "side=3", "--deck", await workbook.path()]);
  assert.match(String(listed), /8 +56 +7 × 8\n.*13 +=1\+"1"\n$/s);

  await button(page, "Play").tap();
  await giveName(page, "Ana");
  await phase(page, "lobby");
  const { setup } = await tableAt(app, page);
  assert.equal(setup.options.side, 3);
  assert.deepEqual(setup.options.deck[7], { name: "56", clue: "7 × 8" });
});

test("the host puts a Windows CSV with pictures on the table, and guests see it", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana", "Ben"], options: { pace: 5 } });
  const ana = await table.sit(await app.phone({ locale: "es", colorScheme: "dark" }), 0);
  const ben = await table.sit(await app.phone({ locale: "fr" }), 1);
  const cluesOnly = (state) => ana.getByRole("switch", { name: "Solo pistas", ...state });
  await unfold(ana);
  await button(ana, "Nueva baraja").tap();
  await ana.getByLabel("O elige archivos").setInputFiles(animals);
  assert.equal(await ana.getByLabel("Nombre de la carta 9", { exact: true }).inputValue(), "cigüeña");

  const notPicture = { name: "gato.png", mimeType: "image/png", buffer: Buffer.from("miau") };
  await ana
    .getByLabel("Añadir imágenes")
    .setInputFiles([picture("Aguila.webp"), notPicture, picture("oso_polar.webp")]);
  await ana.getByText("gato.png: No es una imagen").waitFor();
  await ana.getByText("son ahora cartas nuevas, al final: oso polar.").waitFor();
  await ana.getByText("31 cartas").waitFor();
  await assertAccessible(ana);
  await screenshot(ana, "decks-editor");
  await button(ana, "Guardar baraja").tap();

  await ben.getByText("Cette table a son propre jeu de 31 cartes.").waitFor();
  await cluesOnly({ checked: false, disabled: true }).getByText("Cada carta necesita una pista").waitFor();
  const { deck } = (await table.snapshot()).setup.options;
  assert.deepEqual(
    deck.filter((card) => card.picture).map((card) => card.name),
    ["águila", "oso polar"],
  );
  await until(() => ben.locator(".deck-sample img").evaluate((image) => image.naturalWidth === 8));
  await assertAccessible(ben);
  await screenshot(ana, "decks-lobby", { fullPage: true });

  await ana.getByRole("combobox", { name: "Baraja" }).selectOption("");
  await until(async () => (await table.snapshot()).setup.options.deck.length === 54);
});

test("a copy of the classic deck is edited, deleted and brought back", async (t) => {
  const app = await launch(t);
  const page = await app.laptop({ locale: "fr" });
  await page.goto("tools/loteria/decks");
  await button(page, "Copier le jeu classique").click();
  await button(page, "Retirer la carte 2").click();
  await page.getByText("53 cartes").waitFor();
  assert.equal(await page.getByLabel("Nom de la carte 2", { exact: true }).inputValue(), "La dama");
  await screenshot(page, "decks-laptop");
  await button(page, "Enregistrer").click();
  const heading = page.getByRole("heading", { name: "Mon jeu 53 cartes" });
  await heading.waitFor();
  await button(page, "Supprimer").click();
  await heading.waitFor({ state: "detached" });
  await button(page, "Annuler").click();
  await page.reload();
  await heading.waitFor();
});

test("what the reader guessed or left out is told, and the list can be read again", async (t) => {
  const app = await launch(t);
  const page = await app.laptop();
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").click();
  const pairs = [..."abcdefghijkl"].map((letter) => `gat${letter} - cat${letter}`);
  const firstName = page.getByLabel("Name of card 1", { exact: true });
  await pasteList(page, pairs);
  await page.getByText("Lines such as “gata - cata” were cut into a name and a clue.").waitFor();
  assert.equal(await firstName.inputValue(), "gata");
  await button(page, "Back to the list").click();
  await pasteList(page, ["Name", ...pairs]);
  assert.equal(await firstName.inputValue(), "gata - cata");

  await button(page, "Back to the list").click();
  const files = page.getByLabel("Or choose files");
  const file = (name, text, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(text) });
  await files.setInputFiles(file("list.txt", "%PDF-1.7\n"));
  await page.getByText("That is a document. Copy its list, and paste it here.").waitFor();
  await files.setInputFiles([
    file("photo.HEIC", "no picture", "application/octet-stream"),
    file("sums.csv", ["Name;Clue;Level", ...sums.map((sum) => `${sum};easy`)].join("\n")),
    file("more.csv", "bee"),
  ]);
  await page.getByText("photo.HEIC: That is no PNG").waitFor();
  assert.deepEqual(await page.locator(".deck-notes > p").allInnerTexts(), [
    "The column “Level” was left out.",
    "Only one list is read at a time, so more.csv was left out.",
  ]);
  await screenshot(page, "decks-notes");
});

test("a deck that the browser cannot keep is downloaded, and brings its pictures to another computer", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("tools/loteria/decks");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await button(page, "New deck").tap();
  await pasteList(page, sums);
  await page.getByLabel("Add pictures").setInputFiles(picture("14.webp"));
  await button(page, "Remove the picture of card 2").waitFor();
  await button(page, "Save the deck").tap();
  await page.getByText("This browser’s storage is full or blocked").waitFor();
  const rescue = button(page.getByRole("dialog"), "Download as CSV");
  const [saved] = await Promise.all([page.waitForEvent("download"), rescue.tap()]);
  const csv = `${readFileSync(await saved.path(), "utf16le")}91\t7 × 13\t${"0".repeat(32)}\r\n`;

  const laptop = await app.laptop();
  await laptop.goto("tools/loteria/decks");
  await button(laptop, "New deck").click();
  await laptop
    .getByLabel("Or choose files")
    .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(csv, "utf16le") });
  await laptop.getByText("This server does not have the pictures of 91.").waitFor();
  await button(laptop, "Save the deck").click();
  await button(laptop, "Call").click();
  await phase(laptop, "lobby");
  const { setup, players } = await tableAt(app, laptop);
  const pictured = setup.options.deck.filter((card) => card.picture).map((card) => card.name);
  assert.deepEqual([pictured, setup.options.deck.length, players], [["14"], 13, []]);
});

test("a long list is read another way, kept whole and played in part, with a cropped photo", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").tap();
  const list = Array.from({ length: 5000 }, (_, i) => `clue${i};word${i}`).join("\n");
  await page
    .getByLabel("Or choose files")
    .setInputFiles({ name: "long.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await page.getByText("54 of 5000 cards").waitFor();
  await page.getByText("Read it another way").tap();
  await page.getByLabel("Column of names").selectOption("2");
  await until(async () => (await page.getByLabel("Name of card 1", { exact: true }).inputValue()) === "word0");
  await screenshot(page, "decks-guess");
  await page.getByLabel("How many").fill("20");
  await button(page, "20 at random").tap();
  await page.getByText("20 of 5000 cards").waitFor();
  await button(page, "The first 20").tap();
  await button(page, "The next 20").tap();
  await page.getByText("Cards 21 to 40 are ticked.").first().waitFor();
  await button(page, "The first 20").tap();
  await page.getByLabel("Take card 2", { exact: true }).press("Space");
  await page.getByText("19 of 5000 cards").waitFor();

  await page.getByLabel("Add pictures").setInputFiles(picture("word0.webp"));
  await page.getByText("Crop photo 1").tap();
  await page.getByLabel("Zoom").fill("2");
  await screenshot(page, "decks-crop");
  await page.getByRole("button", { name: "Crop", exact: true }).tap();
  await until(() => page.locator(".deck-row img").evaluate((image) => image.naturalHeight === 640));
  await screenshot(page, "decks-ticks");
  await button(page, "Save the deck").tap();

  await page.reload();
  await page.getByRole("heading", { name: "long 19 of 5000 cards" }).waitFor();
  await button(page, "Edit").tap();
  await page.getByRole("dialog").getByText("19 of 5000 cards").waitFor();
  assert.equal(await page.getByLabel("Clue of card 2", { exact: true }).inputValue(), "clue1");
  await button(page, "Close").tap();

  // Another computer needs the cards that were printed, and not the whole list.
  await page.getByRole("link", { name: "Print" }).tap();
  await Promise.all([page.waitForEvent("download"), button(page, "Make the PDF").tap()]);
  const [printed] = await Promise.all([page.waitForEvent("download"), button(page, /^Download the deck/).tap()]);
  assert.equal(readFileSync(await printed.path(), "utf16le").match(/^"word/gm).length, 19);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, assertNoScroll, button, launch, phase, screenshot, until } from "./helpers/index.js";
import { pasteList, sums, tablasOf, tableAt, unfold } from "./helpers/loteria.js";

/** Does what downloads a PDF, and returns the set's code and what the file says of itself. */
async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const file = readFileSync(await download.path(), "latin1");
  const title = Buffer.from(file.match(/\/Title <FEFF(\w+)>/)[1], "hex");
  return {
    set: download.suggestedFilename().match(/^loteria-(\w{5}-\w{5})\.pdf$/)[1],
    title: title.swap16().toString("utf16le"),
    widths: [...file.matchAll(/\/Contents +\d+ 0 R\s+\/MediaBox \[ 0 0 (\d+)/g)].map(([, width]) => Number(width)),
    file,
  };
}

test("a set is printed from a phone, and called or printed again from its code", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("tools/loteria/print");
  const title = '<i>Ana’s</i> "fiesta" =1+1';
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("How many").fill("9");
  for (const choice of ["3×3", "4", "Letter"]) await button(page, choice).tap();
  await page.getByRole("switch", { name: "caller’s cards" }).tap();
  const first = await downloaded(page, () => button(page, "Make the PDF").tap());
  assert.deepEqual([first.title, first.widths], [title, [612, 612, 612]]);
  await page.getByText(first.set).first().waitFor();
  await assertAccessible(page);
  await assertNoScroll(page, { sideways: true });
  await screenshot(page, "print-phone", { fullPage: true });

  await page.getByRole("switch", { name: "Save ink" }).tap();
  const plain = await downloaded(page, () => button(page, "Make the PDF").tap());
  assert.equal(plain.set, first.set);
  assert.ok(plain.file !== first.file);

  const laptop = await app.laptop({ locale: "fr", colorScheme: "dark" });
  await laptop.goto("tools/loteria/print");
  const code = laptop.getByLabel("Le code au bas d’un carton");
  await code.fill(first.set.replace(/^./, "5"));
  await button(laptop, "Jouer cette série").click();
  await laptop.getByText("Ce n’est pas un code de série.").waitFor();
  await assertAccessible(laptop);
  await screenshot(laptop, "print-laptop");
  await code.fill(first.set.toLowerCase().replaceAll("0", "o"));
  await button(laptop, "Réimprimer").click();
  const dialog = laptop.getByRole("dialog");
  const again = await downloaded(laptop, () => button(dialog, "Créer le PDF").click());
  assert.equal(again.set, first.set);
  await button(dialog, "Jouer cette série").click();
  await phase(laptop, "lobby");
  const { setup, players } = await tableAt(app, laptop);
  assert.deepEqual([setup.options.paper, setup.options.side, players], [first.set, 3, []]);
});

test("a title in any script is printed with no font asked for", async (t) => {
  const app = await launch(t);
  const page = await app.phone({ locale: "es" });
  await page.goto("tools/loteria/print");
  await page.getByLabel("Título").fill("Hola बिल्ली 猫 🎉");
  const pdf = await downloaded(page, () => button(page, "Crear el PDF").tap());
  assert.equal(pdf.widths.length, 15 + 1 + 6);
  assert.match(pdf.file, /\/Subtype \/Image/);
});

test("the lobby prints a set for its table, adds spares to it, drops it, and takes a typed code", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana"] });
  const page = await table.sit(await app.phone(), 0);
  const paper = async () => (await table.snapshot()).setup.options.paper;
  await unfold(page);
  await button(page, "Print tablas").first().tap();
  const { set } = await downloaded(page, () => button(page, "Make the PDF").tap());
  await until(async () => (await paper()) === set);
  await assertAccessible(page);
  await screenshot(page, "print-lobby");

  await page.getByLabel("Spares to add").fill("2");
  const spared = (await downloaded(page, () => button(page, "Make the PDF").tap())).set;
  await page.getByText("For the spares alone, print page 16.").waitFor();
  await until(async () => (await paper()) === spared);
  assert.equal(tablasOf(spared).length, 32);
  assert.deepEqual(tablasOf(spared).slice(0, 30), tablasOf(set));
  await screenshot(page, "print-spares");
  await button(page, "Back to the table").tap();

  await button(page, "Print it again").first().tap();
  assert.equal((await downloaded(page, () => button(page, "Make the PDF").tap())).set, spared);
  await button(page, "Start a new set").tap();
  await page.getByLabel("How many").fill("2");
  await button(page, "Make the PDF").tap();
  await page.getByText(`The new set plays in place of ${spared}.`).first().waitFor();
  await button(page, "Undo").tap();
  await until(async () => (await paper()) === spared);
  await button(page, "Back to the table").tap();
  await button(page, "Play without paper").first().tap();
  await until(async () => !(await paper()));
  await button(page, "Undo").waitFor();

  await button(page, "Already printed?").first().tap();
  await page.getByLabel("The code at the foot of a tabla").fill("4F80Y-2B7B3");
  await button(page, "Use this set").tap();
  await page.getByText("That set was printed from a deck of 30 cards.").waitFor();
  await screenshot(page, "print-code");
  await button(page, `${set} 30 tablas · 4×4`).tap();
  await button(page, "Use this set").tap();
  await until(async () => (await paper()) === set);
});

test("a printed set outlives changes to its deck, and grows for a new pupil", async (t) => {
  const app = await launch(t);
  const page = await app.laptop();
  const edit = async (label, text) => {
    await button(page, "Edit").click();
    await page.getByLabel(label, { exact: true }).fill(text);
    await button(page, "Save the deck").click();
  };
  await page.goto("tools/loteria/print");
  await button(page, "New deck").click();
  await pasteList(page, sums);
  await button(page, "Save the deck").click();
  const { set } = await downloaded(page, () => button(page, "Make the PDF").click());
  await page.getByText(/from tabla \d+ on some have a line in common/).waitFor();
  await screenshot(page, "print-own-deck", { fullPage: true });
  await edit("Name of card 1", "91");

  await page.reload();
  await button(page, `${set} 30 tablas · 3×3 · My deck`).click();
  await button(page, "Print it again").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Spares to add").fill("2");
  const larger = await downloaded(page, () => button(dialog, "Make the PDF").click());
  const tablas = tablasOf(larger.set, sums.join("\n"));
  assert.equal(tablas.length, 32);
  assert.deepEqual(tablas.slice(0, 30), tablasOf(set, sums.join("\n")));
  await button(dialog, "Call this set").click();
  await phase(page, "lobby");
  const options = async () => (await tableAt(app, page)).setup.options;
  assert.equal((await options()).deck[0].name, "7");

  await edit("Clue of card 1", "a week");
  await until(async () => (await options()).deck[0].clue === "a week");
  assert.equal((await options()).paper, larger.set);
  await edit("Name of card 1", "98");
  await page.getByText(`Printed set ${larger.set} has other cards, so it no longer plays.`).first().waitFor();
  assert.equal((await options()).paper, "");
});

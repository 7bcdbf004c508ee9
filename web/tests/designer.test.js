import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAccessible,
  assertNoScroll,
  button,
  codeOf,
  giveName,
  launch,
  phase,
  screenshot,
  until,
} from "./helpers/index.js";
import { swipe } from "./helpers/touch.js";

const designer = "tools/snakes/designer";
const spreadsheet = new URL("../../internal/builtin/snakes/boardfile/testdata/spreadsheet.csv", import.meta.url)
  .pathname;

/** The mean on show, once the server has answered for the board as it is now. */
async function mean(page) {
  const text = await page.locator('.snakes-designer-mean[aria-busy="false"] b').textContent();
  return Number(text.replace(",", "."));
}

const meanBecomes = (page, wanted) => until(async () => (await mean(page)) === wanted, `a mean of ${wanted}`);

async function exactMean(app, jumps) {
  const options = { board: { size: 100, jumps } };
  const { mean } = await app.server.api("games/snakes/analyze", { body: { options } });
  return Number(mean.toFixed(2));
}

/** Where a square's number is on the screen. */
async function spot(page, square) {
  const number = page.locator(".snakes-writing text").getByText(String(square), { exact: true });
  await page.locator(".snakes-designer-board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await number.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tap(page, square) {
  const { x, y } = await spot(page, square);
  await page.touchscreen.tap(x, y);
}

const drag = async (page, from, to) => swipe(page, await spot(page, from), await spot(page, to));

const heatMap = (page) => page.locator(".snakes-heat").evaluateAll((shades) => shades.map((s) => s.outerHTML).join());

test("a finger draws, moves and removes jumps, and the odds follow", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("");
  await page.getByRole("link", { name: "Board designer" }).tap();
  await meanBecomes(page, 33.44);
  await screenshot(page, "designer-phone");
  await screenshot(page, "designer-phone-whole", { fullPage: true });
  await assertNoScroll(page, { sideways: true });
  await assertAccessible(page);

  await button(page, "Clear the board").tap();
  await meanBecomes(page, await exactMean(app, []));
  const cold = await heatMap(page);
  await drag(page, 3, 64);
  await meanBecomes(page, await exactMean(app, [[3, 64]]));
  assert.notEqual(await heatMap(page), cold);

  await drag(page, 64, 85);
  await meanBecomes(page, await exactMean(app, [[3, 85]]));
  await tap(page, 97);
  await tap(page, 12);
  await page.getByLabel("End: Snake from 97 to 12").waitFor();
  await tap(page, 85);
  await button(page, "Remove").tap();
  const snakeAlone = await exactMean(app, [[97, 12]]);
  await meanBecomes(page, snakeAlone);

  await button(page, "Clear the board").tap();
  await button(page, "Undo").tap();
  await page.reload();
  await meanBecomes(page, snakeAlone);

  await button(page, "Play on this board").tap();
  await giveName(page, "Ana");
  await phase(page, "lobby");
  const { setup } = await app.server.api(`tables/${codeOf(page)}`);
  assert.deepEqual(setup.options.board.jumps, [[97, 12]]);
});

test("a keyboard edits, and a board that cannot be played says why", async (t) => {
  const app = await launch(t);
  const page = await app.laptop({ colorScheme: "dark" });
  await page.goto(designer);
  await meanBecomes(page, 33.44);
  await screenshot(page, "designer-laptop");

  await page.getByLabel("From square").focus();
  await page.keyboard.type("38");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1\n");
  await page.getByRole("alert").getByText("lead round in a circle").waitFor();
  assert.ok(await button(page, "Play on this board").isDisabled());
  await screenshot(page, "designer-loop");
  await assertAccessible(page);

  await page.getByLabel("End: Snake from 38 to 1").fill("2");
  await page.keyboard.press("Enter");
  await until(async () => (await mean(page)) > 34);
  await button(page, "Remove: Snake from 38 to 2").press("Enter");
  await page.getByLabel("Rules").selectOption("plain");
  await meanBecomes(page, 39.23);

  // The page picks the generator's seed.
  await page.evaluate(() => {
    Math.random = () => 0.5;
  });
  await button(page, "Generate").press("Enter");
  const target = page.getByLabel("Turns to finish, on average");
  await target.fill("20");
  await page.keyboard.press("Enter");
  await until(async () => Math.abs((await mean(page)) - 20) <= 0.4);

  await button(page, "Print").press("Enter");
  await page.getByLabel("Title").fill("Día <b>libre</b>");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
});

test("files open in Spanish, and a bad one names its line", async (t) => {
  const page = await (await launch(t)).phone({ locale: "es" });
  await page.goto(designer);
  await button(page, "Abrir").tap();
  const paste = async (text) => {
    await page.getByLabel("O pega").fill(text);
    await button(page, "Usar este texto").tap();
  };
  await paste("type,from,to\nladder,3,22\nsnake,17,40");
  await page.getByText(/^Línea 3: .*17.*40/).waitFor();
  await paste("3 22\nquizá 17");
  await page.getByText(/^Línea 2: No se entiende/).waitFor();
  await screenshot(page, "designer-open");
  await assertAccessible(page);

  const buffer = Buffer.from("Tablero de año nuevo\nfrom,to\n3,22\n17,4\n", "latin1");
  await page.getByLabel("Elegir un archivo").setInputFiles({ name: "board.csv", mimeType: "text/csv", buffer });
  await page.getByText(/^Las letras del archivo se leyeron como \S+\. Si «Tablero de a/).waitFor();

  await button(page, "Abrir").tap();
  await page.getByLabel("Elegir un archivo").setInputFiles(spreadsheet);
  await page.getByText("Se omitió, de la línea 1: «Year 4 maths board»").waitFor();
  assert.equal(await page.locator(".snakes-designer-jumps li").count(), 13);
  await screenshot(page, "designer-spanish", { fullPage: true });
  await assertNoScroll(page, { sideways: true });
});

test("the host picks a board in the lobby, or designs one and comes back", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", players: ["Ana", "Ben"], options: { finish: "bounce" } });
  const host = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 0);
  const tv = await table.watch(await app.tv());
  const options = async () => (await table.snapshot()).setup.options;

  await host.getByRole("combobox", { name: "Plateau" }).selectOption({ label: "Scolaire" });
  await tv.getByRole("img", { name: /^A board up to square 49/ }).waitFor();
  await host.getByRole("link", { name: "En créer un" }).tap();
  await host.getByLabel("Dernière case").fill("40");
  await host.keyboard.press("Enter");
  await button(host, "Enregistrer").tap();
  await host.getByLabel("Nom").fill("<i>Jeudi</i>");
  await button(host, "Garder sur cet appareil").tap();
  await screenshot(host, "designer-french", { fullPage: true });
  await assertNoScroll(host, { sideways: true });
  await button(host, "Jouer sur ce plateau").tap();

  await phase(host, "lobby");
  const { board, finish } = await options();
  assert.deepEqual([board.size, board.jumps.length, finish], [40, 4, "bounce"]);
  await until(async () => (await host.locator(".snakes-picker option:checked").textContent()) === "<i>Jeudi</i>");
  await host.locator(".snakes-picker").scrollIntoViewIfNeeded();
  await screenshot(host, "designer-lobby");
  await screenshot(tv, "designer-lobby-tv");
  await assertAccessible(host);
});

test("boards kept in two tabs are all kept, and one that cannot be kept says so", async (t) => {
  const first = await (await launch(t)).laptop();
  const second = await first.context().newPage();
  const keepAs = async (page, name) => {
    await button(page, "Save").click();
    await page.getByLabel("Name").fill(name);
    await button(page, "Keep on this device").click();
  };
  for (const page of [first, second]) await page.goto("tools/snakes/designer");
  await button(second, "Save").waitFor();
  await keepAs(first, "Jungle");
  await keepAs(second, "Space");
  await first.reload();
  await button(first, "Space").waitFor();
  await button(first, "Jungle").waitFor();

  await first.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await keepAs(first, "Ocean");
  await first.getByRole("alert").getByText("it will forget the board").waitFor();
});

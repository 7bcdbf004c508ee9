// Uses a page as Ana does, so that her browser keeps some of everything. Each step returns what find.js is to look for.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { closeDialog } from "../helpers/frame.js";
import { button, codeOf, openByHand, phase, until } from "../helpers/index.js";
import { pasteList, sums } from "../helpers/loteria.js";
import { repository } from "../helpers/server.js";
import { drawnHand, drawnTabla, hostOf, winLoteria } from "./tables.js";

const photo = readFileSync(join(repository, "internal/files/images/testdata/red.webp"));

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download;
}

async function leaveClimb(page, api) {
  const code = await openByHand(page, "climb", "Ana");
  const ask = await hostOf(page, api);
  await api(`tables/${code}/seats`, { body: { name: "Ben" } });
  await ask("/controls", { control: "settings", stand_in: 0 });
  await button(page, "Start").click();
  const byColour = await until(async () => String(await drawnHand(page)));
  await button(page, "Sort by number").click();
  await until(async () => String(await drawnHand(page)) !== byColour);
  await button(page, "Hand settings").click();
  await page.getByRole("switch", { name: "Pass for me" }).click();
  return { code, hand: await drawnHand(page) };
}

async function leaveDeck(page) {
  const name = "Séptimas";
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").click();
  await page.getByLabel("Name of the deck").fill(name);
  await pasteList(page, sums);
  await page.getByLabel("Add pictures").setInputFiles({ name: "7.webp", mimeType: "image/webp", buffer: photo });
  await page.getByRole("dialog").locator("img").first().waitFor();
  await button(page, "Save the deck").click();
  await page.getByRole("heading", { name }).waitFor();
  return { name, cards: sums.map((line) => line.split("; ")) };
}

/** Wins a round with the deck, and stops in the middle of the next. */
async function leaveLoteria(page, api) {
  await button(page, "Play").click();
  await phase(page, "lobby");
  const ask = await hostOf(page, api);
  await ask("/controls", { control: "setup", options: { pace: 0, race_ms: 0, patterns: ["full"] } });
  await ask("/controls", { control: "settings", stand_in: 0 });
  await page.getByRole("switch", { name: "Place my beans for me" }).click();
  await ask("/start", {});
  await winLoteria(page, ask);
  const hasAddedChance = () =>
    page.evaluate(() => Object.values(localStorage).some((kept) => /"round":2,[^}]*"added":true/.test(kept)));
  await until(hasAddedChance);
  await ask("/start", {});
  await phase(page, "playing");
  const { view } = await ask("/moves", { move: "call" });
  await page.locator(`.loteria-current[data-card="${view.called[0]}"]`).waitFor();
  return { code: codeOf(page), tabla: await drawnTabla(page), called: view.called[0] };
}

async function leaveSet(page) {
  const title = "Year 4";
  await page.goto("tools/loteria/decks");
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("How many").fill("4");
  const pdf = await downloaded(page, "Make the PDF");
  return { title, code: pdf.suggestedFilename().match(/\w{5}-\w{5}(?=\.pdf)/)[0] };
}

async function leaveBoards(page) {
  const boards = { name: "Jungle", size: "40", draftSize: "30" };
  async function resize(size) {
    await page.getByLabel("Last square").fill(size);
    await page.keyboard.press("Enter");
  }
  await page.goto("tools/snakes/designer");
  await resize(boards.size);
  await button(page, "Save").click();
  await page.getByRole("dialog").getByLabel("Name").fill(boards.name);
  await button(page, "Keep on this device").click();
  await resize(boards.draftSize);
  await page.locator('.snakes-designer-mean[aria-busy="false"]').waitFor();
  return { ...boards, draftJumps: await page.locator(".snakes-designer-jumps li").count() };
}

async function leaveScorekeeper(page) {
  const names = ["Ana", "Léo"];
  await page.goto("");
  await button(page.locator('[data-game="chouette"]'), "Keep score").click();
  for (const [place, name] of names.entries()) await page.getByLabel(`Player ${place + 1}`).fill(name);
  await button(page, "Open the table").click();
  await page.locator("[data-phase]").waitFor();
  return names;
}

/** This comes last, since it leaves the page in French. */
export async function leavePreferences(page) {
  await page.goto("");
  await page.locator(".preferences").click();
  await button(page, "Dark").click();
  await page.getByRole("switch", { name: "Sound" }).click();
  await button(page, "Français").click();
}

/** What the page of any release keeps. `api` is that of its server or its engine. */
export async function leaveBelongings(page, api) {
  return {
    climb: await leaveClimb(page, api),
    deck: await leaveDeck(page),
    loteria: await leaveLoteria(page, api),
    set: await leaveSet(page),
    boards: await leaveBoards(page),
    scorekeeper: await leaveScorekeeper(page),
  };
}

async function leaveGroup(page, api) {
  const name = "Les jeudis";
  const code = await openByHand(page, "chouette", "Ana");
  const ask = await hostOf(page, api);
  await ask("/controls", { control: "settings", name });
  await ask("/controls", { control: "setup", options: { verdier: true } });
  await api(`tables/${code}/seats`, { body: { name: "Léo" } });
  await button(page, "Keep this mix for next time").click();
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Show reactions" }).click();
  await closeDialog(page);
  // A table at which no game was started is not kept.
  await ask("/start", {});
  await ask("/controls", { control: "abandon" });
  await ask("/controls", { control: "setup" });
  await phase(page, "lobby");
  return { code, name };
}

async function leaveDraft(page) {
  const draft = { name: "Unfinished", pasted: "perro; dog" };
  await page.goto("tools/loteria/decks");
  await button(page, "New deck").click();
  await page.getByLabel("Name of the deck").fill(draft.name);
  await page.getByLabel("One card on each line").fill(draft.pasted);
  await closeDialog(page);
  return draft;
}

/** The file of "Save everything", and the ends of a deck's link and a board's. */
async function takeCopies(page, { deck, boards }) {
  await page.getByText("Save, restore or send", { exact: true }).click();
  const backup = readFileSync(await (await downloaded(page, "Save everything")).path(), "utf8");
  const links = [];
  for (const { name } of [deck, boards]) {
    await button(page.locator(".backup"), name).click();
    const link = await until(async () => {
      const hash = (await page.getByLabel("A link, from any address").inputValue()).replace(/^[^#]*/, "");
      return !links.includes(hash) && hash;
    });
    links.push(link);
  }
  return { backup, links };
}

/** What the page has kept, or handed out, only since the second release. */
export async function leaveMore(page, api, left) {
  return { group: await leaveGroup(page, api), draft: await leaveDraft(page), copies: await takeCopies(page, left) };
}

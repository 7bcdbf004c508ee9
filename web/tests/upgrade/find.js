// Looks with today's page for what leave.js left with an earlier one. It goes by the screen, so keys may be migrated.
import assert from "node:assert/strict";
import { closeDialog } from "../helpers/frame.js";
import { button, phase, until } from "../helpers/index.js";
import { sitePath } from "../helpers/site.js";
import { inSite } from "../helpers/tabs.js";
import { checkGame, drawnHand, drawnTabla, hostOf, winLoteria } from "./tables.js";

const shows = (read, wanted) => until(async () => String(await read()) === String(wanted), String(wanted));
const values = (boxes) => boxes.evaluateAll((all) => all.map(({ value }) => value));
const switchIs = (page, name, checked) => page.getByRole("switch", { name, checked }).waitFor();

const showsPicture = (within) =>
  until(
    () => within.locator("img").evaluateAll((all) => all.some(({ naturalWidth }) => naturalWidth === 8)),
    "a photo",
  );

/** Goes to a screen as a link does. Loading the page each time would start a site's engine again. */
const follow = (page, path) =>
  page.locator("body").evaluate(
    (body, href) => {
      const link = Object.assign(document.createElement("a"), { href });
      body.appendChild(link).click();
      link.remove();
    },
    page.url().includes(sitePath) ? inSite(path) : path,
  );

/** Leaves the page in English, at home. */
async function findPreferences(page) {
  await page.goto("");
  await page.locator('html[lang="fr"][data-theme="dark"] .preferences').click();
  await button(page, "English").click();
  await switchIs(page, "Sound", false);
  await closeDialog(page);
}

async function findNames(page, { scorekeeper }) {
  await button(page.locator('[data-game="chouette"]'), "Keep score").click();
  await shows(() => values(page.getByRole("dialog").locator("input")), [...scorekeeper, ""]);
  await closeDialog(page);
  await button(page.locator('[data-game="snakes"]'), "Open a table").click();
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ana");
  await closeDialog(page);
}

async function findGroup(page, { code, name }) {
  await follow(page, "");
  await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  await phase(page, "lobby");
  assert.ok(page.url().endsWith(code));
  await page.getByRole("button", { name: /^Our mix/, pressed: true }).waitFor();
  await button(page, "Menu").click();
  await switchIs(page, "Show reactions", false);
}

async function findClimb(page, { code, hand }) {
  await follow(page, `t/${code}`);
  await shows(() => drawnHand(page), hand);
  await button(page, "Hand settings").click();
  await switchIs(page, "Pass for me", true);
}

async function findLoteria(page, api, { code, tabla, called }) {
  await follow(page, `t/${code}`);
  await shows(() => drawnTabla(page), tabla);
  await page.locator(`.loteria-current[data-card="${called}"]`).waitFor();
  const ask = await hostOf(page, api);
  await winLoteria(page, ask);
  await (await checkGame(page)).getByText("The randomness that this device added").waitFor();
  const { rounds } = await ask("/rounds");
  assert.deepEqual(
    rounds.map(({ players: [{ name, won }] }) => `${name} ${won}`),
    ["Ana true", "Ana true"],
  );
}

async function findDeck(page, { name, cards }) {
  await page.getByRole("heading", { name }).waitFor();
  await showsPicture(page.locator(".loteria-deck-list"));
  await button(page, "Edit").click();
  await shows(() => values(page.locator('.deck-row [name="name"], .deck-row [name="clue"]')), cards);
  await closeDialog(page);
}

async function findDraft(page, { name, pasted }) {
  await button(page.locator(".deck-notes", { hasText: name }), "Keep editing").click();
  assert.equal(await page.getByLabel("One card on each line").inputValue(), pasted);
  await closeDialog(page);
}

async function findSet(page, { set, deck }) {
  await follow(page, "tools/loteria/print");
  assert.equal(await page.getByLabel("Title").inputValue(), set.title);
  await button(page, new RegExp(`${set.code}.*${deck.name}`)).waitFor();
}

async function findBoards(page, { name, size, draftSize, draftJumps }) {
  const lastSquare = () => page.getByLabel("Last square").inputValue();
  await follow(page, "tools/snakes/designer");
  await shows(lastSquare, draftSize);
  assert.equal(await page.locator(".snakes-designer-jumps li").count(), draftJumps);
  await button(page.locator(".snakes-designer-kept"), name).click();
  await shows(lastSquare, size);
}

/** `api` is that of the page's server or its engine. */
export async function findBelongings(page, api, left) {
  await findPreferences(page);
  await findNames(page, left);
  if (left.group) await findGroup(page, left.group);
  await findClimb(page, left.climb);
  await findLoteria(page, api, left.loteria);
  await follow(page, "tools/loteria/decks");
  await findDeck(page, left.deck);
  if (left.draft) await findDraft(page, left.draft);
  await findSet(page, left);
  await findBoards(page, left.boards);
}

/** Opens the links and the file in a browser that has nothing. The links bring two things, and the file the set. */
export async function findCopies(page, { copies, deck, set, boards }) {
  await page.goto("tools/loteria/decks");
  await page.getByText("Save, restore or send", { exact: true }).click();
  for (const [place, { name }] of [deck, boards].entries()) {
    await page.getByLabel("A link, from any address").fill(`https://elsewhere.test/${copies.links[place]}`);
    await button(page, "Open the link").click();
    await button(page.locator(".backup"), name).waitFor();
  }
  await findDeck(page, deck);
  const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(copies.backup) };
  await page.getByLabel("Restore from a file").setInputFiles(file);
  await page.waitForFunction((code) => Object.values(localStorage).join().includes(code), set.code);
  assert.equal(await page.locator(".loteria-deck-list > li").count(), 1);
}

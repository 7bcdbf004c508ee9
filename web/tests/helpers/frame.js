// Shortcuts for tests of what all games share. They play on the plain page.
import { assertAccessible, assertNoScroll, screenshot } from "./checks.js";
import { button } from "./index.js";

/** Snakes on a board with no jumps, where a die of ones makes every game the same. */
export const strip = (size) => ({ rules: "plain", board: { size, columns: size, jumps: [] }, faces: [1] });

export const plainMove = (page, move) => button(page.getByRole("group", { name: "Moves" }), move);

/** Waits until a page shows a player with this score. */
export const showsScore = (page, name, score) =>
  page
    .locator(".chip", { hasText: name })
    .locator(".chip-extra", { hasText: new RegExp(`^${score}$`) })
    .waitFor();

/** Waits for a text on the screen, as opposed to one that is only read out. */
export const sees = (page, text) =>
  page.getByText(text).and(page.locator(":not(.announcer *):visible")).first().waitFor();

export async function fromMenu(page, item) {
  await button(page, "Menu").tap();
  await button(page.getByRole("dialog"), item).tap();
}

export const closeDialog = (page) => button(page.getByRole("dialog").last(), "Close").last().click();

/** Ana, the host, and Ben on their phones, in a game of Snakes that has just begun. */
export async function twoPlayers(app, { size = 9, before } = {}) {
  const table = await app.table({ game: "snakes", options: strip(size), players: ["Ana", "Ben"] });
  // On a slow machine a bot would otherwise take the turn of a page that a test has sent away.
  await table.control("settings", { stand_in: 0 });
  const [ana, ben] = await Promise.all([app.phone(), app.phone()]);
  await before?.({ ana, ben, table });
  await Promise.all([table.sit(ana, 0, "?plain"), table.sit(ben, 1, "?plain")]);
  await table.start();
  return { table, ana, ben };
}

/** Holds a screen to what every screen must be. */
export async function inspect(page, name) {
  await screenshot(page, name);
  await assertNoScroll(page, { sideways: true });
  await assertAccessible(page);
}

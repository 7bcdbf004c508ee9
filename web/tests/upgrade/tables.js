// What leave.js and find.js both do at a table.
import { button, codeOf, result, until } from "../helpers/index.js";

const cardsIn = (page, selector) =>
  page.locator(selector).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

export const drawnHand = (page) => cardsIn(page, ".climb-hand [data-card]");
export const drawnTabla = (page) => cardsIn(page, "button.loteria-cell");

/** Returns a way to ask the table that a page is at, with that page's token. */
export async function hostOf(page, api) {
  const code = codeOf(page);
  const token = await until(() =>
    page.evaluate((end) => Object.entries(localStorage).find(([key]) => key.endsWith(end))?.[1], `token.${code}`),
  );
  return (path, body) => api(`tables/${code}${path}`, { body, token: JSON.parse(token) });
}

/** Calls every card. It ends only if the page places its own beans. */
export async function winLoteria(page, ask) {
  await until(async () => (await ask("/moves", { move: "call" })).view.left === 0);
  await page.locator(".loteria-shout.ready").click();
  await result(page);
}

/** Has a page check the finished game, and returns the dialog that says that it passed. */
export async function checkGame(page) {
  await button(await result(page), "Check this game").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Chance was not altered").waitFor();
  return dialog;
}

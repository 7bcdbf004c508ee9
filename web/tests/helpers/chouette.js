import { assertAccessible, assertNoScroll, button, launch, screenshot, until } from "./index.js";

/** A race that needs a shout waits for it, however slow the machine; any other closes at once. */
export const patient = { race_ms: 60_000, quiet_ms: 0, tie_ms: 0, bet_ms: 600_000 };

export const step = (page, name) => page.locator(`.chouette[data-step="${name}"]`).waitFor();
export const shown = (page, text) => page.locator(".chouette").getByText(text).first().waitFor();
export const scoresAre = (table, want) =>
  until(async () => String((await table.snapshot()).scores) === String(want), `the scores ${want}`);

export async function check(page, name) {
  await screenshot(page, `chouette-${name}`);
  await assertNoScroll(page);
  await assertAccessible(page);
}

/** Makes a typed move through the API, once the race before it has closed. */
export async function typed(table, seat, move) {
  await until(async () => (await table.snapshot()).race === null);
  await table.move(seat, move);
}

/** Gives each seat 100 points and a grelottine. */
export async function arm(table, seats) {
  for (let seat = 0; seat < seats; seat++) await typed(table, seat, "roll 1 3 6");
  for (let seat = 0; seat < seats; seat++) await typed(table, undefined, `adjust ${seat} 100`);
}

/** What is cut off of the boxes that match a selector, as a list of their texts. */
export const clipped = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.textContent),
    );

/** Starts a game of Ana, Ben and Eva on a scorekeeper's phone. */
export async function keep(t, options) {
  const app = await launch(t);
  const players = ["Ana", "Ben", "Eva"];
  const table = await app.table({ game: "chouette", options, players, scorekeeper: true });
  const phone = await table.hostOn(await app.phone());
  await table.start();

  /** Taps each of these: a die's face, or a button's name. */
  async function tap(...names) {
    for (const name of names) await button(phone, String(name)).tap();
  }
  /** Waits until the table and the phone both stand between two throws, with these scores. */
  async function stands(scores, turn) {
    const { view } = await until(async () => {
      const now = await table.snapshot();
      return now.view.phase === "turn" && now.view.turn === turn && String(now.scores) === String(scores) && now;
    }, `the scores ${scores} and seat ${turn}'s turn`);
    await until(async () => {
      const drawn = await phone.locator('.chouette[data-step="turn"] .chouette-score').allInnerTexts();
      const active = await phone.locator(".chouette-scores [aria-current] .chouette-name").allInnerTexts();
      return String(drawn).replaceAll("−", "-") === String(scores) && active[0] === players[turn];
    });
    return view.players;
  }
  return {
    app,
    table,
    phone,
    tap,
    stands,
    step: (name) => step(phone, name),
    check: (name) => check(phone, `keeper-${name}`),
  };
}

import { api, type Snapshot } from "../kit";
import type { Opened, Opening } from "../kit/generated";
import { contribute } from "../live/entropy";
import { t } from "../texts";
import { cardOf, infoOf } from "./catalog";
import { navigate } from "./router";
import { deviceSecret, myName, rememberTable } from "./tokens";

/** Opens a table and goes to it. With `seats` it adds those, and with `start` it skips the lobby. */
export async function openTable(table: Opening, seats: object[] = [], start = false): Promise<void> {
  const { code, token } = await api<Opened>("tables", { body: { ...table, device: deviceSecret() } });
  const ask = <T>(path: string, body?: object) => api<T>(`tables/${code}${path}`, { body, token });
  for (const seat of seats) await ask("/seats", seat);
  if (start) {
    // Nobody else is there to object.
    if (infoOf(table.game)?.coach) await ask("/controls", { control: "settings", hints: true });
    await contribute(await ask<Snapshot>(""), (keys) => ask("/controls", { control: "entropy", ...keys }));
    await ask("/start", {});
  }
  rememberTable(code, table.game, token);
  // Back then shows the top of the home page, where this table is listed.
  scrollTo(0, 0);
  navigate(`t/${code}`);
}

export function playAgainstBots(game: string): Promise<void> {
  const info = infoOf(game);
  const rivals = Math.min(Math.max(info?.min_seats ?? 2, 2), info?.max_seats ?? 2) - 1;
  const usual = { options: {}, bots: Array<string>(rivals).fill(info?.usual_bot ?? "medium") };
  const { options, bots } = cardOf(game)?.quick ?? usual;
  const seats = bots.map((bot) => ({ bot }));
  return openTable({ game, options, name: myName.value || t.home.defaultName }, seats, true);
}

import { stored } from "../../kit";
import type { ClimbTable, Order } from "./model";

interface Preferences {
  order: Order;
  autoPass: boolean;
}

// A device with one player carries these from table to table.
const order = stored<Order>("climb.order", "colour");
const autoPass = stored("climb.autoPass", false);

/** What each player of a shared device has chosen, by table and player, oldest first. */
const shared = stored<[player: string, chosen: Preferences][]>("climb.shared", []);
const mostShared = 60;

const playerKey = ({ snapshot }: ClimbTable, seat: number) => `${snapshot.code} ${snapshot.players[seat]?.id}`;

/** On a shared device nobody passes by another's choice, not even by that of the device's owner. */
export function preferencesOf(table: ClimbTable, seat: number): Preferences {
  if (table.seats.length === 1) return { order: order.value, autoPass: autoPass.value };
  return new Map(shared.value).get(playerKey(table, seat)) ?? { order: order.value, autoPass: false };
}

export function prefer(table: ClimbTable, seat: number, change: Partial<Preferences>): void {
  const chosen = { ...preferencesOf(table, seat), ...change };
  if (table.seats.length === 1) {
    order.value = chosen.order;
    autoPass.value = chosen.autoPass;
    return;
  }
  const key = playerKey(table, seat);
  const others = shared.value.filter(([player]) => player !== key);
  shared.value = [...others.slice(1 - mostShared), [key, chosen]];
}

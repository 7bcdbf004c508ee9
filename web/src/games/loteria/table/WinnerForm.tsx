import { useEffect, useState } from "preact/hooks";
import { ask, Button, type Player } from "../../../kit";
import { t } from "../texts";
import type { Game } from "../types";
import { NameForm, problemOf } from "./NameForm";

const knownButtons = 3;

const folded = (name: string) => name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
const award = (table: Game, seat: number, quiet = false) => table.move(`award ${seat}`, { aside: true, quiet });

const isSamePerson = ({ name, offline }: Player) =>
  ask({
    title: t.sameQuestion(name),
    text: offline ? t.knownOnPaper(name) : t.knownOnDevice(name),
    yes: t.samePerson,
    no: t.otherPerson,
  });

/** Asks whose tabla has won. A new name gets a seat, and a known one may be another person's. */
export function WinnerForm({ table }: { table: Game }) {
  const people = table.snapshot.players.filter(({ bot, removed }) => !bot && !removed);
  const named = (name: string) => people.findLast((player) => folded(player.name) === folded(name));
  // A new player's seat may reach this page after the answer to the join.
  const [joining, setJoining] = useState("");
  const joined = joining ? named(joining)?.seat : undefined;
  useEffect(() => {
    if (joined !== undefined) award(table, joined);
  }, [table, joined]);

  async function give(name: string): Promise<string> {
    const known = named(name);
    if (known) {
      if (!(await isSamePerson(known))) return t.tellApart;
      return problemOf(table, await award(table, known.seat, true));
    }
    const refusal = await table.addSeat({ name, offline: true }, { quiet: true });
    if (!refusal) setJoining(name);
    return problemOf(table, refusal);
  }
  return <NameForm label={t.winnersName} action={t.givePrize} known={people.map(({ name }) => name)} onName={give} />;
}

/** Earlier winners on paper, one tap each. The name field suggests the rest. */
export function KnownPlayers({ table }: { table: Game }) {
  const known = table.snapshot.players.filter(({ offline, removed }) => offline && !removed);
  return (
    <>
      {known.slice(-knownButtons).map(({ id, seat, name }) => (
        <Button key={id} class="loteria-known" onClick={() => award(table, seat)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </>
  );
}

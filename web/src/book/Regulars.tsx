import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useLoad } from "../app/hooks";
import { Button, offerUndo, type Player, searchable, type Table } from "../kit";
import type { Person } from "../kit/generated";
import { staying } from "../room/seating";
import { Absent } from "./Absent";
import { fetchBook, merge } from "./requests";
import { t } from "./texts";

/** Outlasts the screen, since both the result and the lobby ask. */
const answered = signal<string[]>([]);

/** Those at the table who have not played yet, each with the latest person of that name who has and is gone. */
function lookalikes(people: Person[], seated: Player[]): { newcomer: Person; regular: Person }[] {
  const isSeated = ({ player }: Person) => seated.some(({ id }) => id === player);
  const gone = people.filter((person) => !person.bot && !isSeated(person)).sort((a, b) => b.last - a.last);
  return people
    .filter((person) => person.last === 0 && !person.bot && isSeated(person))
    .flatMap((newcomer) => {
      const regular = gone.find(({ name }) => searchable(name) === searchable(newcomer.name));
      return regular ? [{ newcomer, regular }] : [];
    });
}

/** What the book has to tell the host before the next round. */
export function Regulars({ table }: { table: Table }) {
  const { code, host, owner } = table.snapshot;
  const who = JSON.stringify(staying(table).map(({ id, name }) => [id, name]));
  const { value: book } = useLoad(who, () => fetchBook(code, "?limit=1"));
  // It is kept while the book is read again, so that the note does not blink whenever somebody joins.
  const newEvening = useRef(false);
  if (book) newEvening.current = book.evening?.tonight === false;
  return (
    <>
      {owner && book && <Lookalike table={table} people={book.people} />}
      {host && newEvening.current && <Absent table={table} />}
    </>
  );
}

/** Asks whether somebody who has just joined is a regular on a new phone. */
function Lookalike({ table, people }: { table: Table; people: Person[] }) {
  const { code } = table.snapshot;
  const keyOf = ({ person }: Person) => `${code} ${person}`;
  const asked = lookalikes(people, staying(table)).find(({ newcomer }) => !answered.value.includes(keyOf(newcomer)));
  if (!asked) return null;

  const { newcomer, regular } = asked;
  function dismiss(): void {
    answered.value = [...answered.value, keyOf(newcomer)];
  }
  async function confirm(): Promise<void> {
    if (!(await merge(code, newcomer.person, regular.person))) return;
    dismiss();
    // A split would also take back the earlier merges of a regular who has any.
    if (!regular.merged) offerUndo(t.merged, () => merge(code, regular.person, null));
  }
  return (
    <div class="note stack book-regular" role="status">
      <p>{t.isRegular(newcomer.name, regular.last)}</p>
      <div class="pair">
        <Button size="small" onClick={confirm}>
          {t.samePerson}
        </Button>
        <Button size="small" onClick={dismiss}>
          {t.somebodyElse}
        </Button>
      </div>
    </div>
  );
}

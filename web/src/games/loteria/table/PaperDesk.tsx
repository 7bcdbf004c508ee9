import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Button } from "../../../kit";
import { nextMoves } from "../lesson/answers";
import { t as lesson } from "../lesson/texts";
import { t } from "../texts";
import type { Game, Paper } from "../types";
import { CheckedTabla, Verdict } from "./Verdict";
import { KnownPlayers, WinnerForm } from "./WinnerForm";

/** A claim on paper: everybody sees the tabla and the verdict, and the host gets the forms. */
export function PaperDesk({ table, paper }: { table: Game; paper: Paper }) {
  const { checked } = paper;
  const needsWinner = checked !== null && checked.prizes.length > 0 && checked.seat === null;
  return (
    <section class={`loteria-desk ${checked && !checked.waits ? "checked" : ""}`} aria-label={t.somebodyShouted}>
      {checked?.waits ? (
        <div class="loteria-verdict">
          <p>{t.paperTabla(checked.number)}</p>
          <h2>{lesson.waitsForReveal}</h2>
          <p>{lesson.revealToSee}</p>
        </div>
      ) : checked ? (
        <>
          <CheckedTabla table={table} checked={checked} />
          <Verdict table={table} checked={checked} />
        </>
      ) : (
        <div class="loteria-verdict">
          <h2>{t.somebodyShouted}</h2>
          <p>{t.keepYourBeans}</p>
        </div>
      )}
      {table.snapshot.host && (needsWinner ? <Awarding table={table} /> : <Checking table={table} paper={paper} />)}
    </section>
  );
}

function Awarding({ table }: { table: Game }) {
  return (
    <div class="loteria-desk-work">
      <WinnerForm table={table} />
      <div class="loteria-buttons">
        <KnownPlayers table={table} />
        <Button class="loteria-wide" onClick={() => table.move("uncheck", { aside: true })}>
          {t.wrongNumber}
        </Button>
      </div>
    </div>
  );
}

function Checking({ table, paper }: { table: Game; paper: Paper }) {
  const { checked } = paper;
  const canReveal = nextMoves(table).includes("reveal");
  return (
    <div class="loteria-desk-work">
      <NumberForm table={table} paper={paper} />
      <div class="loteria-buttons">
        {checked && checked.given.length > 0 && (
          <Button class="loteria-wide" onClick={() => table.move("revoke", { aside: true })}>
            {t.takeBack}
          </Button>
        )}
        {canReveal && (
          <Button
            class="loteria-wide"
            kind={checked ? "accent" : "plain"}
            icon="eye"
            onClick={() => table.move("reveal")}
          >
            {t.reveal}
          </Button>
        )}
        <Button
          class="loteria-wide"
          kind={checked && !canReveal ? "accent" : "plain"}
          onClick={() => table.move("continue")}
        >
          {table.snapshot.view.prizes.some(({ open }) => open) ? t.goOn : t.endRound}
        </Button>
      </div>
    </div>
  );
}

/** The zeros of the digits that Arabic, Persian, Hindi and East Asian keyboards type. */
const zeros = [0x660, 0x6f0, 0x966, 0xff10];

/** Makes "No. 7" and "٧" a plain 7. */
function plainNumber(typed: string): string {
  const plain = typed.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = zeros.find((start) => code >= start && code < start + 10);
    return zero ? String(code - zero) : digit;
  });
  return plain.replace(/^[\p{L}\s.#°]+/u, "").trim();
}

function NumberForm({ table, paper }: { table: Game; paper: Paper }) {
  const [number, setNumber] = useState("");
  const [problem, setProblem] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useEffect(() => {
    // With a tabla on show, a phone's keyboard would cover the verdict.
    if (!paper.checked) input.current?.focus();
  }, [paper.checked]);
  const submit = async (event: Event) => {
    event.preventDefault();
    const refusal = await table.move(`check ${plainNumber(number)}`, { quiet: true, aside: true });
    const mistyped = refusal?.code === "no_such_tabla" || refusal?.code === "bad_move";
    setProblem(mistyped ? t.noSuchTabla(paper.count) : refusal ? table.explain(refusal) : "");
    if (refusal) return input.current?.select();
    setNumber("");
    if (matchMedia("(pointer: coarse)").matches) input.current?.blur();
  };
  return (
    <form class="loteria-form" onSubmit={submit}>
      <label for={id}>{paper.checked ? t.anotherNumber : t.tablaNumber}</label>
      <input
        id={id}
        ref={input}
        inputMode="numeric"
        autocomplete="off"
        placeholder={`1–${paper.count}`}
        value={number}
        onInput={(event) => setNumber(event.currentTarget.value)}
      />
      <Button type="submit" kind="primary" disabled={!number.trim()}>
        {t.check}
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

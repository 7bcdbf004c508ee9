import { useState } from "preact/hooks";
import { Button, Dialog } from "../../kit";
import { useFit } from "./fit";
import { combinationNames, type Rule, ruleNames, rulesIn } from "./french";
import { MiniDice, Pot } from "./parts";
import { t } from "./texts";
import type { Options, Props, Target } from "./types";

export const examples: Record<Target | "neant", number[]> = {
  chouette: [5, 5, 2],
  velute: [2, 3, 5],
  cul: [4, 4, 4],
  "chouette-velute": [3, 3, 6],
  suite: [3, 4, 5],
  soufflette: [4, 2, 1],
  artichette: [4, 3, 4],
  neant: [1, 3, 6],
};

const ruleDice: Partial<Record<Rule, number[]>> = {
  sirotage: [5, 5, 1],
  soufflette: examples.soufflette,
  artichette: examples.artichette,
  attrape: [2, 2, 6],
  verdier: [2, 6, 0],
  bleu_rouge: [3, 4, 3],
  tichette: [2, 5, 6],
};

/** The dice that call for a rule, or the civets that do. */
export function RulePicture({ rule }: { rule: Rule }) {
  const dice = ruleDice[rule];
  if (dice) return <MiniDice dice={dice} />;
  return (
    <span class="chouette-pots">
      <Pot />
      {rule === "civet_double" && <Pot />}
    </span>
  );
}

function rowsOf(options: Options) {
  const row = (key: keyof typeof t.cribOf, text = t.cribOf[key]) => ({
    name: combinationNames[key],
    picture: <MiniDice dice={examples[key]} />,
    text,
  });
  if (options.rules === "kata") {
    return [row("velute", t.cribKataVelute), row("suite"), row("chouette"), row("cul"), row("neant", t.cribKataNeant)];
  }
  const optional = rulesIn(options).map((rule) => ({
    name: ruleNames[rule],
    picture: <RulePicture rule={rule} />,
    text: t.rules[rule].crib,
  }));
  return [row("chouette-velute"), row("suite"), row("chouette"), row("velute"), row("cul"), row("neant"), ...optional];
}

/** What each throw is worth under the rules in play, the two races first. `most` cuts the list short. */
export function Crib({ options, most }: { options: Options; most?: number }) {
  const rows = rowsOf(options).slice(0, most);
  return (
    <ul class={`chouette-crib ${rows.length > 9 ? "long" : ""}`}>
      {rows.map(({ name, picture, text }) => (
        <li key={name}>
          {picture}
          <p>
            <b>{name}</b> {text}
          </p>
        </li>
      ))}
      <li class="muted">{t.cribBevue(options.bevue)}</li>
    </ul>
  );
}

/** The crib beside the table on a wide screen, where nobody can scroll it. */
export function CribAside({ options }: { options: Options }) {
  return (
    <section class="chouette-aside" aria-label={t.crib} ref={useFit<HTMLElement>()}>
      <Crib options={options} />
    </section>
  );
}

export function CribButton({ table }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="chouette-crib-button" icon="list" label={t.crib} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.crib} onClose={() => setOpen(false)}>
          <Crib options={table.snapshot.setup.options} />
        </Dialog>
      )}
    </>
  );
}

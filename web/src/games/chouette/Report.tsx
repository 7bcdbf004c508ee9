import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "../../kit";
import { useFit } from "./fit";
import { combinationNames, cries, reasonOf, ruleNames, seconds, signed, timed } from "./french";
import type { ThrowReport } from "./history";
import { MiniDice, Who } from "./parts";
import { t } from "./texts";
import type { Props, Reason, Scored, View } from "./types";
import { missedBecause } from "./wager";

/** Gathers the seats whose score changed alike, so that a table full of bettors takes two entries. */
function grouped(changes: Scored[]) {
  const groups: { seats: number[]; points: number; why: Reason }[] = [];
  for (const { seat, points, why } of changes) {
    const group = groups.find((other) => other.points === points && other.why === why && !other.seats.includes(seat));
    if (group) group.seats.push(seat);
    else groups.push({ seats: [seat], points, why });
  }
  return groups;
}

/** Why the wager that this throw settled was lost. */
function verdictOn({ changes }: ThrowReport, { verdict }: View): string | undefined {
  const settled = changes.some(({ why }) => why === "challenge" || why === "civet");
  if (!settled || !verdict || verdict.met) return undefined;
  return missedBecause(verdict.dice, verdict.made, verdict.wager.combination);
}

interface Told extends ThrowReport {
  verdict?: string;
}

/** Beyond this many, shouts' times are only in the details. */
const mostTimes = 4;

function Lines({ table, report, whole }: Props & { report: Told; whole?: boolean }) {
  const { race, changes, notes, duel, verdict, unnamed } = report;
  const shouts = timed(race?.shouts ?? []).slice(0, whole ? undefined : mostTimes);
  const rounds = duel.filter((round) => round.length > 0).slice(whole ? 0 : -1);
  return (
    <div class="chouette-lines" ref={useFit<HTMLDivElement>()}>
      {unnamed && <p class="chouette-verdict">{t.nobodyNamed(unnamed)}</p>}
      {verdict && <p class="chouette-verdict">{verdict}</p>}
      <ul>
        {grouped(changes).map(({ seats, points, why }, order) => (
          <li key={order}>
            {seats.map((seat) => (
              <span key={seat}>
                <Who table={table} seat={seat} />
              </span>
            ))}
            <span>
              <b class={points < 0 ? "loss" : "gain"}>{signed(points)}</b>
              <span class="muted">{t.why[reasonOf({ why, points })]}</span>
            </span>
          </li>
        ))}
        {notes.map(({ seat, type }) => (
          <li key={type + seat}>
            <Who table={table} seat={seat} />
            <span class="muted">{t.notes[type]}</span>
          </li>
        ))}
        {changes.length + notes.length === 0 && table.snapshot.view.phase === "turn" && (
          <li class="muted">{t.noPoints}</li>
        )}
      </ul>
      {rounds.map((round, order) => (
        <ul key={order} class="chouette-times" aria-label={t.duel}>
          {round.map(({ seat, die }) => (
            <li key={seat}>
              <Who table={table} seat={seat} />
              <MiniDice dice={[die]} />
            </li>
          ))}
        </ul>
      ))}
      {shouts.length > 0 && (
        <ol class="chouette-times" aria-label={t.shouts}>
          {shouts.map(({ seat, shout, ms, fits }, order) => (
            <li key={order}>
              <Who table={table} seat={seat} />
              {!fits && <s class="loss">{cries[shout].word}</s>}
              <b>{seconds(ms)}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Report({ table, report }: Props & { report?: ThrowReport }) {
  // The sheet keeps the report that it was opened on, while play goes on behind it.
  const [opened, setOpened] = useState<Told>();
  const { view, settings, setup, host } = table.snapshot;
  const forKeeper = setup.options.rules === "kata" ? t.firstKeptKata : t.firstKept;
  const advice = settings.scorekeeper && host ? forKeeper : t.firstThrow(view.goal);
  if (!report) return <p class="chouette-report empty">{view.throws === 0 || !settings.scorekeeper ? advice : ""}</p>;
  const told = { ...report, verdict: verdictOn(report, view) };
  const dared = !report.race && report.changes.some(({ why }) => why === "soufflette");
  const combination = report.race?.combination ?? (dared ? "soufflette" : undefined);
  const bleuRouge = report.notes.some(({ type }) => type === "bleu_rouge");
  const title = bleuRouge ? ruleNames.bleu_rouge : combination && combinationNames[combination];
  return (
    <section class="chouette-report" aria-label={t.lastThrow}>
      <div class="chouette-report-head">
        {report.thrown && <MiniDice dice={report.thrown.dice} />}
        {title && <b>{title}</b>}
        <small class="muted" aria-hidden="true">
          {t.lastThrow}
        </small>
        {!table.tv && (
          <Button kind="bare" label={t.details} onClick={() => setOpened(told)}>
            <Icon name="more" />
          </Button>
        )}
      </div>
      <Lines table={table} report={told} />
      {opened && (
        <Dialog title={t.lastThrow} onClose={() => setOpened(undefined)}>
          <Lines table={table} report={opened} whole />
        </Dialog>
      )}
    </section>
  );
}

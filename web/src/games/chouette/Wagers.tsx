import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Countdown, Dialog } from "../../kit";
import { examples } from "./Crib";
import { combinationNames } from "./french";
import { argumentsOf, awaited, Bell, MiniDice, Picker, Pot } from "./parts";
import { t } from "./texts";
import type { Props, Target } from "./types";
import { lookalikes } from "./wager";

interface SheetProps extends Props {
  title: string;
  question: string;
  note: string;
  /** Each is a combination and its highest stake, as in the listed moves. */
  offers: string[][];
  confirm(stake: number): string;
  onConfirm(target: string, stake: number): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks for a combination and a stake, which starts at its highest. */
function WagerSheet({ table, title, question, note, offers, confirm, onConfirm, onClose, children }: SheetProps) {
  const [chosen, setChosen] = useState<string>();
  const [wished, setWished] = useState(Number.POSITIVE_INFINITY);
  const [target = "", highest] = offers.find(([name]) => name === chosen) ?? offers[0] ?? [];
  const most = Number(highest);
  const stake = Math.min(wished, most);
  const wager = () => {
    onConfirm(target, stake);
    onClose();
  };
  // However little of the sheet a screen shows, the stake stays beside the button that risks it.
  const footer = (
    <>
      <div class="chouette-stake">
        <Button icon="minus" label={t.lower} repeat disabled={stake <= 1} onClick={() => setWished(stake - 1)} />
        <input
          type="range"
          aria-label={t.stake}
          min={1}
          max={most}
          value={stake}
          onInput={(event) => setWished(event.currentTarget.valueAsNumber)}
        />
        <Button icon="plus" label={t.raise} repeat disabled={stake >= most} onClick={() => setWished(stake + 1)} />
      </div>
      <Button kind="primary" disabled={table.pending.some(({ move }) => move)} onClick={wager}>
        {confirm(stake)}
      </Button>
    </>
  );
  return (
    <Dialog title={title} class="chouette-sheet chouette-wager-sheet" onClose={onClose} footer={footer}>
      {children}
      <h3>{question}</h3>
      <fieldset class="chouette-targets" aria-label={question}>
        {offers.map(([name]) => (
          <Button key={name} aria-pressed={name === target} onClick={() => setChosen(name)}>
            <span aria-hidden="true">
              <MiniDice dice={examples[name as Target]} />
            </span>
            {combinationNames[name as Target]}
          </Button>
        ))}
      </fieldset>
      <small class="muted">
        {note} {lookalikes(target, table.snapshot.setup.options)}
      </small>
    </Dialog>
  );
}

function ChallengeSheet({ table, onClose }: Props & { onClose(): void }) {
  const [wish, setWish] = useState<{ from?: number; to?: number }>({});
  const able = table.seats.filter(({ moves }) => argumentsOf(moves, "challenge").length > 0);
  const { seat: from = 0, moves = [] } = able.find(({ seat }) => seat === wish.from) ?? able[0] ?? {};
  const offers = argumentsOf(moves, "challenge");
  const rivals = [...new Set(offers.map(([seat]) => Number(seat)))];
  const to = rivals.find((seat) => seat === wish.to) ?? rivals[0] ?? 0;
  const { settings, waiting } = table.snapshot;
  // No hold is needed if the next throw would come from this device.
  const needsHold = !settings.scorekeeper && !waiting.some(table.holds);
  const [holder] = useState(from);
  useLayoutEffect(() => {
    if (!needsHold) return;
    table.control("hold", { seat: holder }, { quiet: true });
    return () => {
      if (table.snapshot.hold?.seat === holder) table.control("release", { seat: holder }, { quiet: true });
    };
  }, [table, holder, needsHold]);
  return (
    <WagerSheet
      table={table}
      title={t.challenge}
      question={t.mustMake(table.name(to))}
      note={t.stakeGoes(table.name(from), table.name(to))}
      offers={offers.filter(([seat]) => Number(seat) === to).map((offer) => offer.slice(1))}
      confirm={t.challengeFor}
      onConfirm={(target, stake) => table.move(`challenge ${to} ${target} ${stake}`, { seat: from })}
      onClose={onClose}
    >
      {needsHold && <Countdown until={table.holdEnds} />}
      {able.length > 1 && (
        <>
          <h3>{t.challenger}</h3>
          <Picker
            table={table}
            label={t.challenger}
            seats={able.map(({ seat }) => seat)}
            chosen={[from]}
            onPick={(seat) => setWish({ ...wish, from: seat })}
          />
        </>
      )}
      <h3>{t.opponent}</h3>
      <Picker
        table={table}
        label={t.opponent}
        seats={rivals}
        chosen={[to]}
        onPick={(seat) => setWish({ ...wish, to: seat })}
      />
    </WagerSheet>
  );
}

/** The gap between two throws can be too short to hit, so a tap during a throw opens the sheet right after it. */
export function ChallengeButton({ table }: Props) {
  const { players } = table.snapshot.view;
  const [wanted, setWanted] = useState(false);
  const able = table.seats.some(({ seat }) => players[seat]?.can_challenge);
  const open = wanted && table.seats.some(({ moves }) => argumentsOf(moves, "challenge").length > 0);
  useLayoutEffect(() => {
    if (!able) setWanted(false);
  }, [able]);
  // Once a throw has closed the sheet, it stays closed.
  useLayoutEffect(() => (open ? () => setWanted(false) : undefined), [open]);
  if (!able) return null;
  return (
    <>
      <Button class="chouette-wager" aria-pressed={wanted} onClick={() => setWanted(!wanted)}>
        <Bell />
        {wanted && !open ? t.challengeNext : t.challenge}
      </Button>
      {open && <ChallengeSheet table={table} onClose={() => setWanted(false)} />}
    </>
  );
}

function CivetOffer({ table, seat, offers }: Props & { seat: number; offers: string[][] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="chouette-wager" onClick={() => setOpen(true)}>
        <Pot />
        {t.spendCivet}
      </Button>
      {open && (
        <WagerSheet
          table={table}
          title={t.spendCivet}
          question={t.civetOn}
          note={t.civetGoes}
          offers={offers}
          confirm={t.civetFor}
          onConfirm={(target, stake) => table.move(`civet ${target} ${stake}`, { seat })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function CivetButton({ table }: Props) {
  const actor = awaited(table);
  const offers = argumentsOf(actor?.moves ?? [], "civet");
  return actor && offers.length > 0 ? <CivetOffer table={table} seat={actor.seat} offers={offers} /> : null;
}

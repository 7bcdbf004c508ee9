import { useState } from "preact/hooks";
import { Button, play, SeatMark } from "../../kit";
import { cries, criesIn } from "./french";
import { useKeys } from "./keys";
import { t } from "./texts";
import type { Cry, Options, Props } from "./types";

/** Which throws a big button is for. It is the same for every throw, so it gives none away. */
function reminder(cry: Cry, { rules }: Options): string {
  if (cry === "caillou") return rules === "kata" ? t.when.kataCaillou : t.when.caillou;
  return cry === "grelotte" || cry === "tichette" ? t.when[cry] : "";
}

/** Every shout of these rules, always in the same place: a row of them for each seat on this device. */
export function Shouts({ table }: Props) {
  const { race, setup } = table.snapshot;
  const [made, setMade] = useState<string[]>([]);
  const offered = criesIn(setup.options);
  const shared = table.seats.length > 1;
  const entry = (seat: number, cry: Cry) => `${race} ${seat} ${cry}`;
  const isOpen = (seat: number, cry: Cry) =>
    table.seats.some((held) => held.seat === seat && held.moves.includes(cry)) && !made.includes(entry(seat, cry));
  const shout = async (seat: number, cry: Cry) => {
    if (!isOpen(seat, cry)) return;
    const sent = entry(seat, cry);
    const settled = table.shout(cry, { seat });
    setMade((before) => [...before, sent]);
    play("shout");
    await settled;
    setMade((before) => before.filter((other) => other !== sent));
  };
  useKeys((key) => {
    const [first] = table.seats;
    const cry = offered.find((candidate) => cries[candidate].key === key);
    if (first && cry) shout(first.seat, cry);
    return cry !== undefined;
  });
  return (
    <div class={`chouette-shouts ${shared ? "shared" : ""} ${offered.length > 5 ? "crowded" : ""}`}>
      {table.seats.map(({ seat }, row) => (
        <fieldset key={seat} aria-label={shared ? table.name(seat) : t.shouts}>
          {shared && <SeatMark look={table.look(seat)} />}
          {offered.map((cry) => (
            <Button
              key={cry}
              kind="bare"
              instant
              class={`chouette-shout ${cry} ${made.includes(entry(seat, cry)) ? "made" : ""}`}
              // Unlike a disabled button, it keeps the keyboard's focus from one race to the next.
              aria-disabled={!isOpen(seat, cry)}
              aria-keyshortcuts={row === 0 ? cries[cry].key : undefined}
              onClick={() => shout(seat, cry)}
            >
              <b lang="fr">{cries[cry].word}</b>
              {!shared && <small aria-hidden="true">{reminder(cry, setup.options)}</small>}
              {row === 0 && (
                <span class="chouette-key" aria-hidden="true">
                  {cries[cry].key}
                </span>
              )}
            </Button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

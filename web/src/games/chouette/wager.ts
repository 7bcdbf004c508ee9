// Words on the challenge or civet that rides on a throw.
import { formatList } from "../../kit";
import { named } from "./french";
import { t } from "./texts";
import type { Combination, Game, Options } from "./types";

/** "2 2 4 counts as chouette-velute, not chouette." */
export const missedBecause = (dice: number[], made: Combination, wanted: Combination): string =>
  t.countsAs(dice.join("\u00a0"), named(made), named(wanted));

/** What a cul would do to the wager, while the thrower chooses whether to sirote. */
export function sirotageWarning(table: Game): string | undefined {
  const { sirotage, challenge, thrower } = table.snapshot.view;
  const wager = challenge ? t.theChallenge : t.theCivet;
  if (sirotage?.spoils) return t.culSpoils(table.name(thrower), wager, sirotage.spoils);
  if (sirotage?.rescues) return t.culRescues(table.name(thrower), wager, sirotage.rescues);
  return undefined;
}

/** The throws that look like a combination and do not count as it. */
export function lookalikes(target: string, { artichette, sirotage }: Options): string {
  const throws = ["1-1-2", "2-2-4", "3-3-6"];
  if (target === "velute") return t.doNotCount(formatList(throws));
  if (target !== "chouette") return "";
  if (artichette) throws.push("4-3-4");
  return t.doNotCount(formatList([...throws, sirotage ? t.anyCulEvenSiroted : t.anyCul]));
}

// The game's own words, which stay French in every language, and what the three languages' texts share.
import { formatList, formatNumber } from "../../kit";
import type { Combination, Cry, Options, Raced, Reason, Shout } from "./types";

export const combinationNames: Record<Combination, string> = {
  chouette: "Chouette",
  velute: "Velute",
  cul: "Cul de chouette",
  "chouette-velute": "Chouette-velute",
  suite: "Suite",
  "velute+suite": "Velute + suite",
  soufflette: "Soufflette",
  artichette: "Artichette",
  neant: "Néant",
};

export const cries: Record<Cry, { word: string; key: string }> = {
  caillou: { word: "Caillou", key: "C" },
  grelotte: { word: "Grelotte", key: "G" },
  fruits: { word: "Fruits", key: "F" },
  raitournelle: { word: "Raitournelle", key: "R" },
  artichette: { word: "Artichette", key: "A" },
  attrape: { word: "Attrape", key: "O" },
  tichette: { word: "Tichette", key: "T" },
};

/** The shouts of these rules in the order of their buttons: first those that any throw may call for. */
export function criesIn({ sirotage, artichette, attrape, tichette }: Options): Cry[] {
  const all: (Cry | false)[] = [
    "caillou",
    "grelotte",
    tichette && "tichette",
    sirotage && "fruits",
    attrape && "attrape",
    artichette && "raitournelle",
    artichette && "artichette",
  ];
  return all.filter((cry) => cry !== false);
}

/** The optional rules, by their option. */
export const ruleNames = {
  sirotage: "Sirotage",
  civet: "Civet",
  soufflette: "Soufflette",
  artichette: "Artichette",
  attrape: "Attrape-oiseau",
  civet_double: "Civet doublé",
  verdier: "Verdier",
  bleu_rouge: "Bleu-rouge",
  tichette: "Tichette",
};

export type Rule = keyof typeof ruleNames;

export const rulesIn = (options: Options): Rule[] => (Object.keys(ruleNames) as Rule[]).filter((rule) => options[rule]);

const presetRules: Record<string, Rule[]> = {
  classic: [],
  tavern: ["sirotage", "civet", "soufflette", "artichette"],
  banquet: Object.keys(ruleNames) as Rule[],
};

/** "sirotage and civet". */
export const listRules = (options: Options): string =>
  formatList(rulesIn(options).map((rule) => ruleNames[rule].toLowerCase()));

/** A preset's own words, or once its rules have been changed, `changed` of those that are in play. */
export const presetHelp = (usual: string, changed: (rules: string) => string) => (options: Options) => {
  const unchanged = String(rulesIn(options)) === String(presetRules[options.rules]);
  return unchanged ? usual : changed(listRules(options));
};

export const named = (combination: Combination): string => combinationNames[combination].toLowerCase();

/** A tichette that loses points has words of its own, since it was no wrong shout. */
export const reasonOf = ({ why, points }: { why: Reason; points: number }) =>
  why === "tichette" && points < 0 ? "tichettes" : why;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

export const seconds = (ms: number): string =>
  `${formatNumber(ms / 1000, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}\u00a0s`;

/** Shouts that a scorekeeper entered have no times, and stand only for the result that follows them. */
export const timed = (shouts: Shout[]): Shout[] => (shouts.some(({ ms }) => ms > 0) ? shouts : []);

/** "Suite. Ana, grelotte, 0.41 s. Ben, grelotte, 0.63 s." */
export function tellRace({ combination, about, shouts }: Raced, name: (seat: number) => string): string {
  const heard = timed(shouts).map(({ seat, shout, ms }) => `${name(seat)}, ${shout}, ${seconds(ms)}.`);
  // A banked chouette was named after its own race.
  return (about ? heard : [`${combinationNames[combination]}.`, ...heard]).join(" ");
}

/** The dice of a throw, less a cul that is held back. */
export const faces = (dice: number[]): string => dice.filter(Boolean).join(" ");

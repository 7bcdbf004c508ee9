// The game's own words, which stay French in every language, and what the three languages' texts share.
import { formatList, formatNumber } from "../../kit";
import type { Combination, Cry, Options, Shout } from "./types";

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
};

/** The optional rules, by their option. */
export const ruleNames = {
  sirotage: "Sirotage",
  civet: "Civet",
  soufflette: "Soufflette",
  artichette: "Artichette",
};

export type Rule = keyof typeof ruleNames;

export const rulesIn = (options: Options): Rule[] => (Object.keys(ruleNames) as Rule[]).filter((rule) => options[rule]);

const presetRules: Record<string, Rule[]> = { classic: [], tavern: ["sirotage", "civet", "soufflette", "artichette"] };

/** A preset's own words, or once its rules have been changed, `changed` of those that are in play. */
export const presetHelp = (usual: string, changed: (rules: string) => string) => (options: Options) => {
  const rules = rulesIn(options);
  if (String(rules) === String(presetRules[options.rules])) return usual;
  return changed(formatList(rules.map((rule) => ruleNames[rule].toLowerCase())));
};

export const named = (combination: Combination): string => combinationNames[combination].toLowerCase();

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

export const seconds = (ms: number): string =>
  `${formatNumber(ms / 1000, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}\u00a0s`;

/** Shouts that a scorekeeper entered have no times, and stand only for the result that follows them. */
export const timed = (shouts: Shout[]): Shout[] => (shouts.some(({ ms }) => ms > 0) ? shouts : []);

/** "Suite. Ana, grelotte, 0.41 s. Ben, grelotte, 0.63 s." */
export function tellRace(combination: Combination, shouts: Shout[], name: (seat: number) => string): string {
  const heard = timed(shouts).map(({ seat, shout, ms }) => `${name(seat)}, ${shout}, ${seconds(ms)}.`);
  return [`${combinationNames[combination]}.`, ...heard].join(" ");
}

// Words for the refusals whose code is shared by all games, and whose details say more.
import type { Refusal } from "../../kit";
import { type Rule, ruleNames } from "./french";

interface Words {
  totalTaken(total: number): string;
  badMove(refusal: Refusal): string;
  outOfTurn: Record<"answered" | "not_asked" | "not_open" | "other", string>;
  needs(rule: string, needed: string): string;
  notInKata: string;
  badOption: string;
}

const needed: Partial<Record<string, Rule>> = { civet: "sirotage", attrape: "sirotage", civet_double: "civet" };

export const refusals = (words: Words) => ({
  bad_move: ({ total }: { total?: number }, refusal: Refusal) =>
    total ? words.totalTaken(total) : words.badMove(refusal),
  not_your_turn: ({ reason = "other" }: { reason?: keyof Words["outOfTurn"] }) => words.outOfTurn[reason],
  bad_option: ({ option = "" }: { option?: string }) => {
    const other = needed[option];
    if (other) return words.needs(ruleNames[option as Rule], ruleNames[other]);
    return option === "rules" ? words.notInKata : words.badOption;
  },
});

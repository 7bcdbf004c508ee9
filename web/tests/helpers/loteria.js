import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf } from "./index.js";
import { buildBinary } from "./server.js";

/** Twelve lines of a deck, from "7; 7 × 1". */
export const sums = Array.from({ length: 12 }, (_, i) => `${7 * (i + 1)}; 7 × ${i + 1}`);

/** In the open editor of a new deck, in English. */
export async function pasteList(page, lines) {
  await page.getByLabel("One card on each line").fill(lines.join("\n"));
  await page.getByRole("button", { name: "Read the list" }).click();
}

/** In the host's lobby, opens "Decks, paper and prizes". */
export const unfold = (page) => page.locator(".loteria-more > summary").click();

/** The snapshot of the table that a page is at. */
export const tableAt = (app, page) => app.server.api(`tables/${codeOf(page)}`);

/** What is on the paper: the command line prints the same set again, and lists its tablas. */
export function tablasOf(set, deckFile) {
  const binary = process.env.SOBREMESA_BIN ?? buildBinary("./cmd/sobremesa", "sobremesa");
  const folder = mkdtempSync(join(tmpdir(), "loteria-"));
  try {
    const args = ["loteria", "print", "--reprint", set, "--json", "--out", join(folder, "set.pdf")];
    if (deckFile) args.push("--deck", "-");
    return JSON.parse(execFileSync(binary, args, { stdio: "pipe", input: deckFile })).tablas;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const four = [0, 1, 2, 3];
const lines = [
  ...four.map((row) => four.map((column) => 4 * row + column)),
  ...four.map((column) => four.map((row) => 4 * row + column)),
  [0, 5, 10, 15],
  [3, 6, 9, 12],
];

/** The cards of a line that has been called on a tabla of 4×4, if one has. */
export const lineOf = (tabla, called) =>
  lines.map((line) => line.map((cell) => tabla[cell])).find((cards) => cards.every((card) => called.includes(card)));

/** Has the host call until one of these tablas has a line, and returns the cards called. */
export async function callToALine(table, tablas) {
  for (let calls = 0; calls < 54; calls++) {
    const { called } = (await table.move(undefined, "call")).view;
    if (tablas.some((tabla) => lineOf(tabla, called))) return called;
  }
  assert.fail("no tabla made a line");
}

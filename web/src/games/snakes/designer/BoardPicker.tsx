import "./designer.css";
import { useState } from "preact/hooks";
import { Icon, type Table, toolURL } from "../../../kit";
import { BoardDrawing } from "../board/BoardDrawing";
import { describeBoard } from "../texts";
import type { Options } from "../types";
import { type Design, sameBoard, savedDesigns } from "./boards";
import { detachFromTable, draft } from "./draft";
import { loadPresets, type Preset, useLoaded } from "./requests";
import { t } from "./texts";

/** The built-in boards, which are those of two presets. */
export function builtIn(presets: Preset[]): Design[] {
  const names: Record<string, string> = { standard: t.classic, classroom: t.classroom };
  return presets.flatMap(({ name, options }) => (names[name] ? [{ name: names[name], board: options.board }] : []));
}

/** In the lobby: everybody sees the board, and the host picks or designs it. */
export function BoardPicker({ table }: { table: Table<null, null, Options> }) {
  const { host, code, setup, settings } = table.snapshot;
  const { board } = setup.options;
  // Until there is an answer, the list only lacks the built-in boards.
  const presets = useLoaded(host ? loadPresets : null).value ?? [];
  const [picked, setPicked] = useState(-1);

  const designs = [...builtIn(presets), ...savedDesigns.value];
  for (const [name, unlisted] of [
    [t.latestDesign, draft.value?.board],
    [t.tableBoard, board],
  ] as const) {
    if (unlisted && !designs.some((design) => sameBoard(design.board, unlisted)))
      designs.push({ name, board: unlisted });
  }
  const summary = describeBoard(board);

  async function choose(select: HTMLSelectElement, current: number): Promise<void> {
    const chosen = designs[select.selectedIndex]?.board;
    setPicked(select.selectedIndex);
    // The preset's own board is not pinned, so that another preset can still bring its own.
    const usual = presets.find(({ name }) => name === setup.options.rules)?.options.board;
    const refusal = await table.setOptions({ board: chosen && usual && sameBoard(chosen, usual) ? null : chosen });
    if (refusal) select.selectedIndex = current;
  }

  // Two names can stand for the same board, and the list must not jump from the one picked to the other.
  const matching = designs.flatMap((design, place) => (sameBoard(design.board, board) ? [place] : []));
  const current = matching.includes(picked) ? picked : (matching[0] ?? 0);
  return (
    <div class="snakes-picker">
      <BoardDrawing board={board} label={summary} writing="none" />
      {host ? (
        <div class="stack">
          <label class="field">
            {t.board}
            <select value={current} onChange={(event) => choose(event.currentTarget, current)}>
              {designs.map(({ name }, i) => (
                <option key={i} value={i}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <a class="button small" href={toolURL("snakes", "designer", { table: code })} onClick={detachFromTable}>
            <Icon name="pencil" /> {t.design}
          </a>
        </div>
      ) : (
        <p aria-hidden="true">{summary}</p>
      )}
      {host && settings.scorekeeper && <p class="muted hint snakes-picker-note">{t.copyYours}</p>}
    </div>
  );
}

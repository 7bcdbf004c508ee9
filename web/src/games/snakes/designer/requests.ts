// What the designer asks the server. docs/reference/boards.md describes the answers.
import { useEffect, useState } from "preact/hooks";
import { api, language, type Options, type Refusal, refusalOf, useTask } from "../../../kit";
import type { Analysis, Board } from "../types";
import { t } from "./texts";

export const route = (name: string): string => `games/snakes/${name}`;

export interface Verdict {
  /** The latest that succeeded, which stays on show until the next arrives. */
  analysis?: Analysis;
  refusal?: Refusal;
  pending: boolean;
}

// Long enough to skip the squares that a drag only passes over.
const restMs = 90;
const retryMs = 3000;
/** The refusals that go away by themselves. */
const temporary = new Set(["offline", "too_fast", "unavailable"]);

/** Asks for an exact analysis whenever the board, the rules or the chance of a right answer change. */
export function useAnalysis(board: Board, rules: Options, right?: number): Verdict {
  const key = JSON.stringify({ options: { ...rules, board, capture: false }, right });
  const [answer, setAnswer] = useState<{ key?: string; analysis?: Analysis; refusal?: Refusal }>({});
  useEffect(() => {
    const stop = new AbortController();
    const ask = async () => {
      try {
        const body = JSON.parse(key);
        setAnswer({ key, analysis: await api<Analysis>(route("analyze"), { body, signal: stop.signal }) });
      } catch (error) {
        if (stop.signal.aborted) return;
        const refusal = refusalOf(error);
        setAnswer({ key, refusal });
        if (temporary.has(refusal.code)) timer = setTimeout(ask, retryMs);
      }
    };
    let timer = setTimeout(ask, restMs);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  return { ...answer, pending: answer.key !== key };
}

export type Explain = (refusal: Refusal) => string;

interface Details {
  line?: number;
  squares?: number[];
}

export const detailsOf = (refusal?: Refusal): Details => refusal?.details ?? {};

/** Adds the designer's own refusals, and a file's line, to the game's wording. */
export function explaining(explain: Explain): Explain {
  return (refusal) => {
    const { line } = detailsOf(refusal);
    const own = (t.errors as Record<string, string>)[refusal.code];
    const message = refusal.message.replace(/^line \d+: /, "");
    // The server's English names the very text or figure, which a fixed sentence cannot.
    const exact = `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
    const words = own ? (language.value === "en" ? exact : own) : explain({ ...refusal, message });
    return line ? t.onLine(line, words) : words;
  };
}

/** Loads a value, and tries again for as long as the server is away or busy. Null loads nothing. */
export function useLoaded<T>(load: (() => Promise<T>) | null): { value?: T; refusal?: Refusal } {
  const [answer, setAnswer] = useState<{ value?: T; refusal?: Refusal }>({});
  useEffect(() => {
    if (!load) return;
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      const answer = await load().then(
        (value) => ({ value, refusal: undefined }),
        (error) => ({ refusal: refusalOf(error) }),
      );
      if (wanted) setAnswer(answer);
      if (answer.refusal && temporary.has(answer.refusal.code)) setTimeout(ask, retryMs);
    };
    ask();
    return () => {
      wanted = false;
      setAnswer({});
    };
  }, [load]);
  return answer;
}

const askServer = () => api<object>("server");

/** Runs one request at a time, and words why it failed. "Cannot be reached" lasts only while that is so. */
export function useRequest(explain: Explain) {
  const { busy, run, refusal } = useTask();
  const back = useLoaded(refusal?.code === "offline" ? askServer : null).value;
  return { busy, run, problem: refusal && !back ? explain(refusal) : "" };
}

export interface Preset {
  name: string;
  options: Options & { board: Board };
}

let presets: Preset[] | undefined;

export async function loadPresets(): Promise<Preset[]> {
  type Games = { games: { name: string; presets: Preset[] }[] };
  presets ??= (await api<Games>("games")).games.find(({ name }) => name === "snakes")?.presets ?? [];
  return presets;
}

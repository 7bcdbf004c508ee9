// The texts of a game that is not built in. It brings them by their English: see game.Translation.
import type { Game } from "../kit/generated";

/** A blank as in Go's fmt, with its number and its verb; or a percent sign. */
const blank = /%(?:\[(\d+)\])?([dsv])|%%/g;
/** Matching several blanks backtracks, so longer texts are only looked up whole. */
const longestMatched = 300;

/** Replaces each blank with what `fill` gives for its number, which counts from 1. */
function fillBlanks(text: string, fill: (number: number, verb: string) => string): string {
  let number = 0;
  return text.replace(blank, (_, given?: string, verb?: string) => {
    if (!verb) return "%";
    number = given ? Number(given) : number + 1;
    return fill(number, verb);
  });
}

interface Pattern {
  english: RegExp;
  /** The number of each group's blank. */
  numbers: number[];
  translated: string;
}

function patternOf(english: string, translated: string): Pattern {
  const numbers: number[] = [];
  // The brackets of a numbered blank must stay as they are.
  const escaped = english.replace(/%\[\d+\][dsv]|[\\^$.*+?()[\]{}|]/g, (found) => (found[1] ? found : `\\${found}`));
  const source = fillBlanks(escaped, (number, verb) => {
    numbers.push(number);
    return verb === "d" ? "(-?\\d+)" : "(.+?)";
  });
  return { english: new RegExp(`^${source}$`), numbers, translated };
}

/** Gives a text back as it is if it has no translation. In a blank, `names` are never taken for words. */
type Translate = (english: string, names?: string[]) => string;

export function translator(texts: Record<string, string> = {}): Translate {
  const whole = new Map(Object.entries(texts).filter(([, translated]) => translated));
  const fixedLength = (english: string) => english.replace(blank, "").length;
  const patterns = [...whole]
    .filter(([english]) => english.includes("%"))
    .sort(([one], [other]) => fixedLength(other) - fixedLength(one))
    .map(([english, translated]) => patternOf(english, translated));

  return (text, names = []) => {
    const known = whole.get(text);
    if (known || text.length > longestMatched) return known ?? text;
    for (const { english, numbers, translated } of patterns) {
      const groups = english.exec(text)?.slice(1);
      if (!groups) continue;
      return fillBlanks(translated, (number) => {
        const words = groups[numbers.indexOf(number)] ?? "";
        return names.includes(words) ? words : (whole.get(words) ?? words);
      });
    }
    return text;
  };
}

/** A game's description in a language, with the translator of its other texts. */
export function translateGame(game: Game, language: string): Game & { translate: Translate } {
  const own = game.translations?.[language];
  const translate = translator(own?.texts);
  if (!own) return { ...game, translate };
  return {
    ...game,
    translate,
    title: own.title || game.title,
    summary: own.summary || game.summary,
    how_to_play: own.how_to_play || game.how_to_play,
    presets: game.presets.map((preset) => ({ ...preset, help: translate(preset.help) })),
    options: game.options.map((option) => ({
      ...option,
      help: translate(option.help || option.key),
      choices: option.choices?.map(({ value, help }) => ({ value, help: translate(help || value) })),
    })),
  };
}

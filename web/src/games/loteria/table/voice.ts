import { type Language, language, languages, speak, stored } from "../../../kit";
import { isClassic, translatedName } from "../art";
import { paceOf } from "../Pace";
import type { Game, Options } from "../types";

const lettersPerSecond = 13;
/** What players need after hearing a card, to find it. */
const lookingSeconds = 2;
const usualVoices: Record<Language, string> = { en: "en-US", es: "es-MX", fr: "fr-FR" };

/** Whether this device speaks. One voice is enough for a room, so until somebody chooses only the host's does. */
export const speaks = stored<boolean | null>("loteria.speaks", null);
export const isSpeaking = (table: Game): boolean => speaks.value ?? table.snapshot.host;

export const voiceOf = ({ voice, deck }: Options): string =>
  voice || usualVoices[isClassic(deck) ? "es" : language.value];

/** The languages that are written in each script but Latin, the likeliest first. Japanese has Han characters too. */
const scripts: [letter: RegExp, languages: [string, ...string[]]][] = [
  [/\p{Script=Arabic}/u, ["ar", "fa", "ur"]],
  [/\p{Script=Devanagari}/u, ["hi", "mr", "ne"]],
  [/[\p{Script=Hiragana}\p{Script=Katakana}]/u, ["ja"]],
  [/\p{Script=Hangul}/u, ["ko"]],
  [/\p{Script=Han}/u, ["zh", "ja"]],
  [/\p{Script=Cyrillic}/u, ["ru", "uk", "bg", "sr"]],
];

/** A vocabulary has two languages, and a voice cannot read the one that is in another script than its own. */
function say(text: string, voice: string): void {
  const tongue = voice.slice(0, 2);
  const [, readers] = scripts.find(([letter]) => letter.test(text)) ?? [];
  const needsLatin = /\p{Script=Latin}/u.test(text) && scripts.some(([, others]) => others.includes(tongue));
  if (readers) speak(text, readers.includes(tongue) ? voice : readers[0]);
  else speak(text, needsLatin ? usualVoices[language.value] : voice);
}

/** The clue and then the name; or the name alone, if the next card would cut the clue short. */
export function sayCard(table: Game, number: number): void {
  const { setup, view } = table.snapshot;
  const card = setup.options.deck[number - 1];
  if (!card) return;
  const voice = voiceOf(setup.options);
  const tongue = voice.slice(0, 2);
  const translated = Object.hasOwn(languages, tongue) && translatedName(card, tongue as Language);
  const name = translated || card.name;
  const pace = paceOf(table);
  const inTime = pace === 0 || (view.clue.length + name.length) / lettersPerSecond + lookingSeconds <= pace;
  if (view.clue && inTime && !translated && !setup.options.clues) say(view.clue, voice);
  say(name, voice);
}

export function sayClue(table: Game, clue: string): void {
  const { options } = table.snapshot.setup;
  // The built-in verses exist only in Spanish.
  say(clue, isClassic(options.deck) ? usualVoices.es : voiceOf(options));
}

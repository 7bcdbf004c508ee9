import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { canSpeak, Icon, language } from "../../kit";
import { AutoBeansSwitches } from "./AutoBeans";
import { isClassic } from "./art";
import { DeckPanel } from "./decks";
import { Evening, EveningButton } from "./hall/Evening";
import { PatternPicker } from "./hall/PatternPicker";
import { patternsChanges } from "./hall/rounds";
import { CluesSwitches } from "./lesson/CluesSwitches";
import { PacePicker } from "./Pace";
import { PaperPanel } from "./print";
import { voiceOf } from "./table/voice";
import { t } from "./texts";
import type { Lobby, Pattern } from "./types";

const voices = "es-MX es-ES en-US en-GB fr-FR ar ca de hi it ja ko nl pl pt-BR ru sv tr uk vi zh-CN".split(" ");

export function LobbyPanel({ table }: { table: Lobby }) {
  const ownWays = (
    <>
      <DeckPanel table={table} />
      <CluesSwitches table={table} />
      <PaperPanel table={table} />
    </>
  );
  return (
    <div class="stack">
      <Evening table={table} />
      <WhatWins table={table} />
      <PacePicker table={table} />
      {!table.tv && <AutoBeansSwitches table={table} />}
      {table.snapshot.host ? (
        <Fold table={table}>
          {ownWays}
          <EveningButton table={table} />
          <VoicePicker table={table} />
        </Fold>
      ) : (
        ownWays
      )}
    </div>
  );
}

/** What a class or a hall needs is out of a family's way, until some of it is in use. */
function Fold({ table, children }: { table: Lobby; children: ComponentChildren }) {
  const { deck, clues, paper, evening, prize_names } = table.snapshot.setup.options;
  const inUse = !isClassic(deck) || clues || Boolean(paper) || evening.length > 0 || prize_names.some(Boolean);
  const [open, setOpen] = useState(inUse);
  useEffect(() => {
    if (inUse) setOpen(true);
  }, [inUse]);
  return (
    <details class="fold loteria-more" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="print" /> {t.moreWays}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function WhatWins({ table }: { table: Lobby }) {
  const { host, setup } = table.snapshot;
  const { options } = setup;
  const change = (chosen: Pattern[], pattern_names = options.pattern_names) =>
    table.setOptions({ ...patternsChanges(options, chosen), pattern_names });
  // The rounds and prizes above have shown the others what wins.
  if (!host && (options.evening_round > 0 || options.prize_names.some(Boolean))) return null;
  const sharing = options.prizes === "each" ? t.prizeForEach : t.prizeForAny;
  return (
    <PatternPicker
      options={options}
      patterns={options.patterns}
      onChange={host ? change : undefined}
      note={options.patterns.length > 1 ? sharing : ""}
    />
  );
}

function VoicePicker({ table }: { table: Lobby }) {
  const voice = voiceOf(table.snapshot.setup.options);
  const names = new Intl.DisplayNames(language.value, { type: "language", languageDisplay: "standard" });
  const nameOf = (tag: string) => {
    try {
      return names.of(tag);
    } catch {
      return tag;
    }
  };
  return (
    <label class="field">
      {t.options.voice.label}
      <select value={voice} onChange={(event) => table.setOptions({ voice: event.currentTarget.value })}>
        {[...new Set([...voices, voice])].map((tag) => (
          <option key={tag} value={tag}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
      {!canSpeak(voice) && <small class="muted">{t.noVoice}</small>}
    </label>
  );
}

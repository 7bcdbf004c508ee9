import { useState } from "preact/hooks";
import { Button, canSpeak, Dialog, Icon, language, Switch } from "../../kit";
import { AutoBeansSwitches } from "./AutoBeans";
import { DeckPanel } from "./decks";
import { PacePicker } from "./Pace";
import { PatternIcon, patternName } from "./Patterns";
import { PaperPanel } from "./print";
import { voiceOf } from "./table/voice";
import { t } from "./texts";
import type { Lobby, Pattern } from "./types";

const namedPatterns: Pattern[] = ["line", "corners", "center", "square", "full"];
const voices = "es-MX es-ES en-US en-GB fr-FR ar ca de hi it ja ko nl pl pt-BR ru sv tr uk vi zh-CN".split(" ");

export function LobbyPanel({ table }: { table: Lobby }) {
  return (
    <div class="stack">
      <PatternPicker table={table} />
      <PacePicker table={table} />
      <DeckPanel table={table} />
      <CluesSwitch table={table} />
      <PaperPanel table={table} />
      {table.snapshot.host && <VoicePicker table={table} />}
      {!table.tv && <AutoBeansSwitches table={table} />}
    </div>
  );
}

function PatternPicker({ table }: { table: Lobby }) {
  const { host, setup } = table.snapshot;
  const { patterns, prizes, side } = setup.options;
  const [drawing, setDrawing] = useState(false);
  const named = namedPatterns.filter((pattern) => side === 4 || pattern !== "center");
  const offered = host ? [...named, ...patterns.filter(Array.isArray)] : patterns;
  const toggle = (pattern: Pattern) => {
    const next = patterns.includes(pattern) ? patterns.filter((other) => other !== pattern) : [...patterns, pattern];
    if (next.length > 0) table.setOptions({ patterns: next });
  };
  return (
    <fieldset class="loteria-picker">
      <legend>{t.options.patterns.label}</legend>
      {offered.map((pattern) => (
        <button
          key={String(pattern)}
          type="button"
          data-tap="once"
          aria-pressed={patterns.includes(pattern)}
          disabled={!host}
          onClick={() => toggle(pattern)}
        >
          <PatternIcon pattern={pattern} side={side} />
          {patternName(pattern)}
        </button>
      ))}
      {host && (
        <button type="button" onClick={() => setDrawing(true)}>
          <Icon name="pencil" />
          {t.drawPattern}
        </button>
      )}
      {patterns.length > 1 && <small class="muted">{prizes === "each" ? t.prizeForEach : t.prizeForAny}</small>}
      {drawing && <PatternDrawer side={side} onAdd={toggle} onClose={() => setDrawing(false)} />}
    </fieldset>
  );
}

function PatternDrawer({ side, onAdd, onClose }: { side: number; onAdd(cells: number[]): void; onClose(): void }) {
  const [cells, setCells] = useState<number[]>([]);
  const all = Array.from({ length: side * side }, (_, cell) => cell);
  const add = () => {
    onAdd(cells);
    onClose();
  };
  const footer = (
    <Button kind="primary" disabled={cells.length === 0} onClick={add}>
      {t.addPattern}
    </Button>
  );
  return (
    <Dialog title={t.tapCells} onClose={onClose} footer={footer}>
      <div class="loteria-drawer" style={{ "--side": side }}>
        {all.map((cell) => (
          <button
            key={cell}
            type="button"
            data-tap="once"
            aria-label={t.cell(Math.floor(cell / side) + 1, (cell % side) + 1)}
            aria-pressed={cells.includes(cell)}
            onClick={() => setCells(all.filter((other) => cells.includes(other) !== (other === cell)))}
          />
        ))}
      </div>
    </Dialog>
  );
}

function CluesSwitch({ table }: { table: Lobby }) {
  const { host, setup } = table.snapshot;
  const { clues, deck } = setup.options;
  const { label, help } = t.options.clues;
  if (!host) return clues ? <p>{help}</p> : null;
  // Once the switch is on, the table hides the clues.
  const lacking = clues ? undefined : deck.find(({ clue }) => !clue);
  return (
    // The host reveals each card, so a pace chosen before must go.
    <Switch
      checked={clues}
      disabled={Boolean(lacking)}
      onChange={(on) => table.setOptions({ clues: on || null, pace: null })}
    >
      {label} <small>{lacking ? t.needsClue(lacking.name) : help}</small>
    </Switch>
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

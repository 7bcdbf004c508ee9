import { useId, useState } from "preact/hooks";
import { moduleOf } from "../app/catalog";
import { type Options, type Refusal, Segmented, Switch, type Table, verbatim } from "../kit";
import type { Option } from "../kit/generated";
import { t } from "../texts";

const isNumbers = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === "number");

function write(value: unknown): string {
  if (isNumbers(value)) return (value as number[]).join(", ");
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** Reads what was typed as the kind of value that it replaces. What cannot be read goes as text, to be refused. */
function read(text: string, { kind }: Option, old: unknown): unknown {
  if (kind === "text") return text;
  if (!text.trim()) return null;
  try {
    return JSON.parse(isNumbers(old) ? `[${text.trim().split(/[\s,;]+/)}]` : text);
  } catch {
    return text;
  }
}

/** One house rule: a control for the host, and a line of text for the others. */
export function OptionField({ table, option }: { table: Table; option: Option }) {
  const { game, host, setup } = table.snapshot;
  const { key, kind, min = 0, max = 0 } = option;
  const words = moduleOf(game)?.texts.options[key] ?? { label: option.help || key };
  const value = (setup.options as Options)[key];
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const id = useId();

  async function set(next: unknown): Promise<void> {
    const refusal = await table.setOptions({ [key]: next }, { quiet: true });
    setProblem(refusal ? whyNot(next, refusal) : "");
    setDraft(null);
  }

  function whyNot(next: unknown, refusal: Refusal): string {
    const inRange = Number.isInteger(next) && Number(next) >= min && Number(next) <= max;
    if (kind === "number" && !inRange) return t.lobby.between(min, max);
    const reason = table.explain(refusal);
    if (reason !== t.errors.bad_option) return reason;
    if (kind === "switch") return (next ? t.lobby.cannotTurnOn : t.lobby.cannotTurnOff)(words.label);
    return t.lobby.cannotBe(words.label, choiceName(write(next)).slice(0, 40));
  }

  const choiceName = (name: string) =>
    words.choices?.[name] ?? (option.choices?.find((choice) => choice.value === name)?.help || name);

  if (!host) {
    const shown = kind === "switch" ? (value ? t.lobby.yes : t.lobby.no) : choiceName(write(value));
    return (
      <p class="option">
        <span>
          <small>{words.label}</small> {shown}
        </span>
      </p>
    );
  }
  const few = kind === "number" && max - min < 5;
  return (
    <div class={`option is-${few ? "few" : kind}`}>
      {kind === "switch" ? (
        <Switch checked={value === true} onChange={set}>
          {words.label} <small>{words.help}</small>
        </Switch>
      ) : (
        <label for={few ? undefined : id}>
          {words.label} <small>{words.help}</small>
        </label>
      )}
      {kind === "choice" && (
        <select id={id} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
          {option.choices?.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choiceName(choice.value)}
            </option>
          ))}
        </select>
      )}
      {few && (
        <Segmented
          label={words.label}
          value={value}
          choices={Array.from({ length: max - min + 1 }, (_, step) => [min + step, min + step])}
          onChange={set}
        />
      )}
      {kind !== "choice" && kind !== "switch" && !few && (
        <input
          id={id}
          inputMode={kind === "number" && min >= 0 ? "numeric" : "text"}
          {...verbatim}
          autocapitalize="none"
          value={draft ?? write(value)}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => set(read(event.currentTarget.value, option, value))}
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

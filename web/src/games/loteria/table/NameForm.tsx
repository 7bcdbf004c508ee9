import { useId, useState } from "preact/hooks";
import { Button, type Refusal, verbatim } from "../../../kit";
import { t } from "../texts";
import type { Game } from "../types";

interface NameFormProps {
  label: string;
  action: string;
  /** Names to suggest while typing. */
  known?: string[];
  /** Returns why the name will not do, or "". */
  onName(name: string): Promise<string>;
}

export const problemOf = (table: Game, refusal: Refusal | null): string => (refusal ? table.explain(refusal) : "");

/** Asks for a player's name, and says why if it is refused. */
export function NameForm({ label, action, known = [], onName }: NameFormProps) {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const id = useId();
  const submit = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const found = await onName(name.trim());
    setBusy(false);
    setProblem(found);
    if (!found) setName("");
  };
  return (
    <form class="loteria-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        list={`${id}-known`}
        value={name}
        placeholder={t.name}
        {...verbatim}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <datalist id={`${id}-known`}>
        {known.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      <Button type="submit" kind="primary" disabled={busy || !name.trim()}>
        {action}
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

import { useId, useState } from "preact/hooks";
import { api, Button, useTask, verbatim } from "../kit";
import { t } from "../texts";
import { navigate } from "./router";
import { explain } from "./wording";

/** Takes a table's code, however it is spaced, or its whole link. */
export function CodeForm() {
  const [typed, setTyped] = useState("");
  const { busy, refusal, run } = useTask();
  const id = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    const code = (typed.match(/(?:\/t\/|\?t=)(\w+)/i)?.[1] ?? typed).replace(/[^a-z\d]/gi, "").toUpperCase();
    if (!code) return document.getElementById(id)?.focus();
    run(() => api(`tables/${code}`).then(() => navigate(`t/${code}`)));
  };
  return (
    <form class="code-form" onSubmit={submit}>
      <label for={id}>{t.home.haveCode}</label>
      <input
        id={id}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        placeholder={t.home.code}
        {...verbatim}
        autocapitalize="characters"
        enterkeyhint="go"
      />
      <Button type="submit" kind="accent" disabled={busy}>
        {t.join.join}
      </Button>
      {refusal && (
        <p class="problem" role="alert">
          {explain(refusal)}
        </p>
      )}
    </form>
  );
}

import "./peers.css";
import { CodeForm } from "../app/CodeForm";
import { Message } from "../app/Page";
import { Button, pageURL, useAfter } from "../kit";
import { t as frame } from "../texts";
import { t } from "./texts";

const patienceMs = 15_000;

export const Advice = () => (
  <ul class="peers-advice">
    {t.advice.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

const WaysOn = () => (
  <>
    <Button kind="primary" icon="again" onClick={() => location.reload()}>
      {frame.page.reload}
    </Button>
    <CodeForm />
    <a href={pageURL("")}>{frame.join.openYourOwn}</a>
  </>
);

/** Nobody answers for a table that is gone, so that looks the same as a host who cannot be reached. */
export function Looking() {
  const slow = useAfter(true, patienceMs);
  return (
    <Message title={slow ? t.noAnswer : t.looking}>
      <p role="status">{slow ? t.maybeGone : t.fewSeconds}</p>
      {slow && <Advice />}
      {slow && <WaysOn />}
    </Message>
  );
}

export function CannotJoin({ why }: { why: string }) {
  return (
    <Message title={t.cannotJoin}>
      <p>{why}</p>
      <WaysOn />
    </Message>
  );
}

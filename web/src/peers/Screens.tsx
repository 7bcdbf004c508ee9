import "./peers.css";
import { useEffect, useState } from "preact/hooks";
import { CodeForm } from "../app/CodeForm";
import { Message } from "../app/Page";
import { Button, pageURL, useAfter } from "../kit";
import { t as frame } from "../texts";
import type { Visit } from "./guest";
import type { Trouble } from "./meeting";
import { t } from "./texts";

const patienceMs = 15_000;

type Tip = keyof typeof t.advice;

const tipsFor: Record<Trouble, Tip[]> = {
  noRelay: ["elsewhere"],
  noHost: ["open", "code", "online"],
  noRoute: ["network"],
};

const Tips = ({ tips }: { tips: Tip[] }) => (
  <ul class="peers-advice">
    {tips.map((tip) => (
      <li key={tip}>{t.advice[tip]}</li>
    ))}
  </ul>
);

/** For a host, who cannot know what stops a guest. */
export const Advice = () => <Tips tips={["open", "code", "network", "online"]} />;

const WaysOn = () => (
  <>
    <Button kind="primary" icon="again" onClick={() => location.reload()}>
      {frame.page.reload}
    </Button>
    <CodeForm />
    <a href={pageURL("")}>{frame.join.openYourOwn}</a>
  </>
);

/** Null for as long as a guest may simply have to wait. */
function useTrouble(visit: Visit | null): Trouble | null {
  const slow = useAfter(true, patienceMs);
  const [trouble, setTrouble] = useState<Trouble>("noRelay");
  useEffect(() => {
    const timer = setInterval(() => setTrouble(visit?.trouble ?? "noRelay"), 1000);
    return () => clearInterval(timer);
  }, [visit]);
  return slow ? trouble : null;
}

export function Looking({ visit }: { visit: Visit | null }) {
  const trouble = useTrouble(visit);
  const { title, text } = trouble ? t.troubles[trouble] : t.looking;
  return (
    <Message title={title}>
      <p role="status">{text}</p>
      {trouble && <Tips tips={tipsFor[trouble]} />}
      {trouble && <WaysOn />}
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

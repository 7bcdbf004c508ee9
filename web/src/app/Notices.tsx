import { createPortal } from "preact";
import { useEffect } from "preact/hooks";
import { announcements, Button, Dialog, notice, openDialogs, question, undoOffer } from "../kit";
import { t as kitTexts } from "../kit/texts";
import { address } from "./router";

/** Shows toasts, offers of undo and questions, and feeds screen readers. */
export function Notices() {
  const shown = notice.value;
  const offer = undoOffer.value;
  // An open dialog covers and silences everything outside it.
  const dialog = openDialogs.value.at(-1);
  const toasts = (shown || offer) && (
    <div class="toasts">
      {offer && (
        <div key={offer.id} class="toast with-undo" role="alert">
          <span>{offer.text}</span>
          <Button size="small" icon="undo" onClick={offer.undo}>
            {kitTexts.undo}
          </Button>
        </div>
      )}
      {shown && (
        <p key={shown.id} class={`toast ${shown.tone}`} role="alert">
          {shown.text}
        </p>
      )}
    </div>
  );
  return (
    <>
      <OpenQuestion />
      {dialog ? createPortal(toasts, dialog) : toasts}
      <div class="sr-only announcer" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

function OpenQuestion() {
  const asked = question.value;
  useEffect(() => address.subscribe(() => question.peek()?.answer(false)), []);
  if (!asked) return null;
  const footer = (
    <>
      <Button onClick={() => asked.answer(false)}>{asked.no ?? kitTexts.cancel}</Button>
      <Button kind="primary" onClick={() => asked.answer(true)}>
        {asked.yes}
      </Button>
    </>
  );
  return (
    <Dialog key={asked.id} title={asked.title} onClose={() => asked.answer(false)} footer={footer}>
      {asked.text && <p>{asked.text}</p>}
    </Dialog>
  );
}

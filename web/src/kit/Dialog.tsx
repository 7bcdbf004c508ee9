import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { t } from "./texts";

/** The dialogs that are open, with the uppermost last. */
export const openDialogs = signal<HTMLDialogElement[]>([]);

interface DialogProps {
  title: string;
  onClose(): void;
  /** Stays in sight under the part that scrolls. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal sheet that is open while it is rendered: from the bottom on a phone, centred on a larger screen. */
export function Dialog({ title, onClose, footer, wide, class: extra = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    openDialogs.value = [...openDialogs.peek(), element];
    return () => {
      element.close();
      openDialogs.value = openDialogs.peek().filter((open) => open !== element);
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class={`dialog ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input inside fires a cancel of its own.
        if (event.target === dialog.current) onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" label={t.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}

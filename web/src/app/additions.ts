import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";

/** What a static site adds to the page. Its code is loaded only there. */
interface Additions {
  /** Stand above the home page's games, and below them. */
  HomeNews?: ComponentType;
  HomeFoot?: ComponentType;
  /** Stands in for the invitation, while no other device can reach a table. */
  NoGuests?: ComponentType<{ code: string }>;
  /** A screen in place of any table's, while this device cannot run one. */
  obstacle?(): ComponentChildren;
  /** Words a refusal whose usual text speaks of a server. */
  reword?(code: string): string | undefined;
  /** Called when a table is about to be opened. */
  prepare?(): void;
  /** Present where guests reach a table from browser to browser. */
  guests?: {
    link(code: string): string;
    typedCode(code: string): string;
    /** The screen that a typed code or a pasted link leads to. If there is none, `incomplete` says why. */
    screenFor(typed: string): string | null;
    incomplete(): string;
    /** Says whom a guest who has lost the table waits for. */
    waitingFor(): string | undefined;
    /** What to try when no connection can be made. */
    Advice: ComponentType;
  };
}

export const additions = signal<Additions>({});

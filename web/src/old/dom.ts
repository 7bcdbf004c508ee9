// The small parts of a browser that core-js does not supply.
import dialogs from "dialog-polyfill";

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Element.prototype, "toggleAttribute", function (this: Element, name: string, on = !this.hasAttribute(name)) {
  if (!on) this.removeAttribute(name);
  else if (!this.hasAttribute(name)) this.setAttribute(name, "");
  return on;
});

// The page does without it, but the drawings of other people's games use it.
for (const parent of [Element, DocumentFragment]) {
  supply(parent.prototype, "replaceChildren", function (this: ParentNode, ...children: (Node | string)[]) {
    this.textContent = "";
    this.append(...children);
  });
}

// The page asks only in order to cut them short, so they run to their end.
supply(Element.prototype, "getAnimations", () => []);

// Before Chromium 84, an end that is missing or cannot be read is an error. That should cost only the motion.
const { animate } = Element.prototype;
Element.prototype.animate = function (this: Element, keyframes, timing) {
  try {
    return animate.call(this, keyframes, timing);
  } catch {
    return animate.call(this, [], 0);
  }
};

supply(Object.getPrototypeOf(document.createElement("dialog")), "showModal", function (this: HTMLDialogElement) {
  dialogs.forceRegisterDialog(this);
  this.showModal();
});

const joiners: Record<string, Record<string, string>> = {
  conjunction: { en: "and", es: "y", fr: "et" },
  disjunction: { en: "or", es: "o", fr: "ou" },
};

class ListFormat {
  readonly #joiner?: string;

  constructor(language: string, { type = "conjunction" } = {}) {
    this.#joiner = joiners[type]?.[language];
  }

  format(items: string[]): string {
    return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${this.#joiner} ${items.at(-1)}`;
  }
}
supply(Intl, "ListFormat", ListFormat);

/** A language goes by its tag, as it does where a browser has no name for it. */
class DisplayNames {
  of = (tag: string) => tag;
}
supply(Intl, "DisplayNames", DisplayNames);

function heedsSignals(): boolean {
  let heeded = false;
  addEventListener("unheard", () => {}, {
    get signal() {
      heeded = true;
      return undefined;
    },
  });
  return heeded;
}

if (!heedsSignals()) {
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
    const target = this ?? window;
    const signal = typeof options === "object" ? options.signal : undefined;
    if (signal?.aborted) return;
    listen.call(target, type, listener, options);
    signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
  };
}

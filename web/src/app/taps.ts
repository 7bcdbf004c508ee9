// The double-tap guard of the whole page. docs/page.md gives its rules.

const doubleTapMs = 350;
/** How far apart, in pixels, the two taps of a double tap may land. */
const reach = 32;
/** A control shifts a little when it is pressed. Beyond this it has moved. */
const slack = 12;
const controls = "button, a[href], input, select, textarea, summary, label, [role=button]";

interface Point {
  x: number;
  y: number;
}

interface Look {
  words: string;
  centre: Point;
}

/** A tap, and the screen as it was when the finger landed. */
interface Tap {
  point: Point;
  control: Element | null;
  /** The control's `data-tap`: "once", "repeat", "instant" or null. */
  kind: string | null;
  dialog: Element | undefined;
  nearby: Look[];
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const kindOf = (control: Element | null) => control?.getAttribute("data-tap") ?? null;
const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

function touches(control: Element, { x, y }: Point, margin: number): boolean {
  const box = control.getBoundingClientRect();
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

function controlOf(event: Event): Element | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest(controls) : null;
}

function controlsNear(point: Point): Element[] {
  const drawing = document.querySelector(".drawing-host")?.shadowRoot;
  const dialog = topDialog();
  const roots = dialog ? [dialog] : [document, drawing];
  return roots
    .flatMap((root) => [...(root?.querySelectorAll(controls) ?? [])])
    .filter((control) => touches(control, point, reach));
}

function lookOf(control: Element): Look {
  const box = control.getBoundingClientRect();
  return {
    words: control.getAttribute("aria-label") ?? control.textContent ?? "",
    centre: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
  };
}

function tapOf(event: PointerEvent): Tap {
  const point = { x: event.clientX, y: event.clientY };
  const control = controlOf(event);
  const nearby = controlsNear(point).map(lookOf);
  return { point, control, kind: kindOf(control), dialog: topDialog(), nearby };
}

/** Whether a tap that closely follows `first` may act on a control, or with null on the ground between controls. */
function mayFollow(first: Tap, control: Element | null): boolean {
  if (kindOf(control) === "instant") return true;
  if (first.kind === "once" || first.dialog !== topDialog()) return false;
  if (!control) return !first.control;
  if (control === first.control && first.kind === "repeat") return true;
  // Looks are compared, since a game's own drawing may replace each control with its like.
  const now = lookOf(control);
  return first.nearby.some(({ words, centre }) => words === now.words && distance(centre, now.centre) <= slack);
}

/** The controls that must not be pressed just after `first`. */
function resting(first: Tap): Element[] {
  const underFinger = (control: Element) =>
    control === first.control || distance(lookOf(control).centre, first.point) <= reach;
  return controlsNear(first.point).filter((control) => underFinger(control) && !mayFollow(first, control));
}

/** Takes those controls out of the pointer's way for a moment, so that they do not even look pressed. */
function rest(first: Tap): () => void {
  let marked: Element[] = [];
  let frame = 0;
  const mark = (next: Element[]) => {
    for (const control of marked) control.toggleAttribute("data-resting", next.includes(control));
    for (const control of next) control.toggleAttribute("data-resting", true);
    marked = next;
  };
  const everyFrame = () => {
    mark(resting(first));
    frame = requestAnimationFrame(everyFrame);
  };
  const changes = new MutationObserver(() => mark(resting(first)));
  const stop = () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    changes.disconnect();
    mark([]);
  };
  const timer = setTimeout(stop, doubleTapMs);
  changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  everyFrame();
  return stop;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps the second tap of a double tap from acting on whatever the first one put under the finger. */
export function guardTaps(): void {
  let last: { tap: Tap; at: number; stopResting(): void } | undefined;
  let current: Tap | undefined;
  let ignoring = false;

  function isSlip(event: PointerEvent): boolean {
    // The events' own times hold even when the page was too busy to hear them at once.
    if (!last || event.timeStamp - last.at > doubleTapMs) return false;
    const point = { x: event.clientX, y: event.clientY };
    const control = controlOf(event);
    if (kindOf(control) === "instant") return false;
    if (resting(last.tap).some((guarded) => touches(guarded, point, 0))) return true;
    return distance(point, last.tap.point) <= reach && !mayFollow(last.tap, control);
  }

  function landed(event: PointerEvent): void {
    ignoring = isSlip(event);
    current = ignoring ? undefined : tapOf(event);
    if (ignoring) event.stopImmediatePropagation();
  }

  function clicked(event: MouseEvent): void {
    // A click from the keyboard or a screen reader is no tap.
    if (event.detail === 0) return;
    if (ignoring) swallow(event);
    ignoring = false;
    if (!current) return;
    // A shout acts as the finger lands, so something else may be under it by the time that it lifts.
    if (current.kind === "instant" && controlOf(event) !== current.control) swallow(event);
    last?.stopResting();
    last = { tap: current, at: event.timeStamp, stopResting: rest(current) };
    current = undefined;
  }

  const first = { capture: true };
  addEventListener("pointerdown", landed, first);
  addEventListener("pointerup", (event) => ignoring && event.stopImmediatePropagation(), first);
  addEventListener("mousedown", (event) => ignoring && swallow(event), first);
  addEventListener("click", clicked, first);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && kindOf(controlOf(event)) === "once" && swallow(event),
    first,
  );
}

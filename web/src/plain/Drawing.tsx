import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { server } from "../app/catalog";
import { dark, language, type Table, type TableEvent, transport, UndoBar, useEvents } from "../kit";
import { t } from "../texts";
import { ChoiceContext, useChoice } from "./choice";
import { given } from "./given";
import { Moves } from "./Moves";
import { Plain, Standing, useActingSeat } from "./Plain";
import { isEmpty } from "./parts";
import { Slots } from "./slots";
import { addStyles } from "./styles";
import { Value } from "./Value";

/** What a game's own JavaScript module exports. See docs/drawing.md. */
interface DrawingModule {
  draw(root: HTMLElement, table: ReturnType<typeof given>): unknown;
  css?: string;
}

const pollMs = 700;
const baseCSS = `
  * { box-sizing: border-box }
  button { font: inherit }
  [data-resting] { pointer-events: none }
  #root { min-height: 100% }
`;

/** A page imports an address only once, so under `serve --dev` it names the file's content, as soon as that is known. */
function useModuleURL(file: string): string | undefined {
  const [tag, setTag] = useState<string>();
  const dev = server.value?.dev;
  useEffect(() => {
    if (!dev) return;
    const look = async () => {
      const answer = await transport.request(file, { method: "HEAD", cache: "no-store" }).catch(() => null);
      const latest = answer?.headers.get("ETag");
      if (latest) setTag(latest);
    };
    look();
    const timer = setInterval(look, pollMs);
    return () => clearInterval(timer);
  }, [file, dev]);
  if (!dev) return transport.url(file);
  return tag && transport.url(`${file}?${new URLSearchParams({ v: tag })}`);
}

/** A game that brings its own drawing. If that fails, the plain page takes over and says why. */
export function Drawing({ table }: { table: Table }) {
  const url = useModuleURL(`games/${table.snapshot.game}/drawing.js`);
  const [loaded, setLoaded] = useState<{ url?: string; module?: DrawingModule; error?: unknown }>({});
  const fail = (error: unknown) => {
    // The console has the file and the line.
    console.warn(error);
    setLoaded({ url, error });
  };
  useEffect(() => {
    if (!url) return;
    import(url)
      .then((module) => {
        if (typeof module.draw !== "function") throw new TypeError("drawing.js must export a function named draw");
        setLoaded({ url, module });
      })
      .catch(fail);
  }, [url]);

  if (loaded.module) {
    return <Canvas key={loaded.url} table={table} module={loaded.module} onError={fail} />;
  }
  if (!loaded.url) return null;
  return (
    <div class="drawing-failed">
      <p class="problem" role="alert">
        {t.plain.drawingFailed} <code>{String(loaded.error)}</code>
      </p>
      <Plain table={table} />
    </div>
  );
}

/** The simplest drawing replaces all its buttons each time, which would throw a keyboard back to the top. */
function keepingFocus(root: HTMLElement, draw: (root: HTMLElement) => unknown): unknown {
  const controls = () => [...root.querySelectorAll<HTMLElement>("button, input, select, [tabindex]")];
  const place = controls().findIndex((control) => control.matches(":focus"));
  const drawn = draw(root);
  if (place >= 0 && !root.matches(":focus-within")) controls()[place]?.focus();
  return drawn;
}

function Canvas({ table, module, onError }: { table: Table; module: DrawingModule; onError(error: unknown): void }) {
  const host = useRef<HTMLDivElement>(null);
  const root = useRef<HTMLElement | null>(null);
  const fresh = useRef<TableEvent[]>([]);
  const { acting, picker } = useActingSeat(table);
  const { snapshot } = table;
  const [slots] = useState(() => new Slots());
  const parts = slots.parts.value;
  const values = parts.map(({ value }) => value);
  const choice = useChoice(table, acting, values);
  const plays = snapshot.phase === "playing" && (acting !== undefined || snapshot.moves.length > 0);
  useEvents(table, (events, jumped) => {
    fresh.current = jumped ? [] : [...fresh.current, ...events];
  });

  useLayoutEffect(() => {
    // A shadow root keeps the drawing's styles and the page's apart.
    const shadow = host.current?.attachShadow({ mode: "open" });
    if (!shadow) return;
    addStyles(shadow, baseCSS + (module.css ?? ""));
    root.current = shadow.appendChild(Object.assign(document.createElement("div"), { id: "root" }));
  }, [module]);

  useLayoutEffect(() => {
    const draw = (into: HTMLElement) => module.draw(into, given(table, acting, fresh.current.splice(0), slots));
    slots.clear();
    // The promise catches what an async `draw` throws too.
    new Promise((drawn) => drawn(root.current && keepingFocus(root.current, draw))).catch(onError);
  }, [module, snapshot, acting?.seat, table.tv, language.value, dark.value]);

  return (
    <div class="plain-page drawing">
      <Standing table={table} />
      <div ref={host} class="drawing-host">
        <ChoiceContext.Provider value={plays ? choice : null}>
          {parts.map(({ slot, value, controls }) => (
            <div key={slot} slot={slot} class="drawing-part">
              {controls ? plays && <Moves choice={choice} /> : !isEmpty(value) && <Value value={value} />}
            </div>
          ))}
        </ChoiceContext.Provider>
      </div>
      <p class="plain-events">
        {snapshot.events
          .filter(({ undone }) => !undone)
          .map(table.tell)
          .findLast(Boolean)}
      </p>
      <div class="plain-controls">
        {picker}
        <UndoBar table={table} />
      </div>
    </div>
  );
}

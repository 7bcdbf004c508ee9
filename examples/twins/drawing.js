// The page calls draw after every change. docs/drawing.md lists what `table` holds.
export const css = `
  #root { display: grid; grid-template-rows: minmax(0, 1fr) auto auto; gap: var(--gap); height: 100%; }
  .felt { display: grid; place-items: center; container-type: size; border-radius: var(--radius); background: var(--felt); }
  .card { aspect-ratio: 5 / 7; box-sizing: border-box; padding: 0; display: grid; place-items: center; font: 600 1.75rem var(--font);
    border: 0.15em solid oklch(62% 0.16 var(--hue)); border-radius: 0.3em; background: var(--paper); color: var(--on-paper); }
  .felt .card { height: 75cqmin; border-width: 3cqmin; border-radius: 6cqmin; font-size: 36cqmin; }
  .felt p { margin: 0; color: var(--on-felt); font-size: 1.25rem; }
  .hand { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.3rem; }
  .hand .card { width: 3rem; }
  .hand :enabled { translate: 0 -0.35rem; box-shadow: var(--shadow); }
  .shout { padding: 1rem; border: 0; border-radius: var(--radius); font: 600 1.75rem var(--font);
    background: var(--primary); color: var(--on-primary); }
  .shout:disabled { background: var(--sunken); color: var(--muted); }`;

const texts = {
  en: { twin: "Twin!", empty: "No card yet" },
  es: { twin: "¡Gemela!", empty: "Aún no hay carta" },
  fr: { twin: "Jumelle !", empty: "Pas encore de carte" },
};

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function card(tag, number) {
  const made = element(tag, "card", number);
  made.style.setProperty("--hue", number * 40);
  return made;
}

export function draw(root, table) {
  const text = texts[table.language];
  const offer = (button, move) =>
    Object.assign(button, { disabled: !table.moves.includes(move), onclick: () => table.move(move) });

  const top = table.view.top ? card("div", table.view.top) : element("p", "", text.empty);
  root.replaceChildren(element("div", "felt", top));
  if (table.fresh.some((event) => event.type === "say")) table.sound("card");

  // A TV and a spectator have no private part.
  if (!table.private) return;
  const hand = table.private.hand.map((number) => offer(card("button", number), `play ${number}`));
  root.append(element("div", "hand", ...hand), offer(element("button", "shout", text.twin), "twin"));
}

import { useEffect, useMemo, useRef } from "preact/hooks";
import { additions } from "../app/additions";
import { Loading } from "../app/Page";
import { address, hasFlag, navigate } from "../app/router";
import { Button, copyText, pageURL, seatLook, type Table, toast } from "../kit";
import { t as frame } from "../texts";
import type { Film } from "./film";
import { NoReplay } from "./NoReplay";
import { Player, type Position } from "./Player";
import { fetchRecord } from "./record";
import { t } from "./texts";
import { useFilm } from "./useFilm";

/** Safari refuses a page that changes its address more than a few times a second. */
const addressDelayMs = 500;

/** A seat of the film, if that is what the text is. */
const seatIn = (film: Film, text: string | null) =>
  /^\d+$/.test(text ?? "") && Number(text) < film.players.length ? Number(text) : undefined;

function positionIn({ searchParams }: URL, film: Film): Position {
  const seat = searchParams.get("seat");
  const review = searchParams.get("review");
  return {
    move: Number(searchParams.get("move")),
    viewpoint: seatIn(film, seat) ?? (seat === "none" ? seat : "all"),
    reviewed: review === null ? undefined : (seatIn(film, review) ?? "all"),
  };
}

function addressOf({ move, viewpoint, reviewed }: Position): URL {
  const url = new URL(location.href);
  const keys = { move, seat: viewpoint === "all" ? undefined : viewpoint, review: reviewed };
  for (const [key, value] of Object.entries(keys)) {
    if (value === undefined) url.searchParams.delete(key);
    else url.searchParams.set(key, String(value));
  }
  // A site names its screen in the query, where slashes are easier to read as they are.
  url.search = url.search.replace(/%2F/g, "/");
  return url;
}

/** The players keep the colours that they have at the table, if they are all still there. */
function looksAt(table: Table, film: Film) {
  const looks = new Map(table.everybody.map(({ name, seat }) => [name, table.look(seat)]));
  const known = film.players.every((name) => looks.has(name));
  return (seat: number) => (known && looks.get(film.players[seat] ?? "")) || seatLook(seat);
}

/** The replay of one of a table's rounds. The device stays at the table meanwhile, and goes back when a game starts. */
export function RoundReplay({ table, round }: { table: Table; round: number }) {
  const { code, phase, round: latest } = table.snapshot;
  const back = `t/${code}${hasFlag("tv") ? "?tv" : ""}`;
  const fromBook = hasFlag("book");
  const book = `t/${code}/book?rounds${hasFlag("tv") ? "&tv" : ""}`;
  const { film, refusal } = useFilm(`${code} ${round}`, () => fetchRecord(code, round));
  const look = useMemo(() => film && looksAt(table, film), [film]);
  const opened = useRef(latest);
  useEffect(() => {
    if (latest > opened.current && (table.hasToken || hasFlag("tv"))) navigate(back);
  }, [latest]);

  const shown = useRef<Position>({ move: 0, viewpoint: "all" });
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  function keepInAddress(position: Position) {
    shown.current = position;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => history.replaceState(null, "", addressOf(position).href), addressDelayMs);
  }
  async function copyLink() {
    const link = addressOf(shown.current);
    for (const flag of ["tv", "book"]) link.searchParams.delete(flag);
    link.hash = new URL(additions.value.guests?.link(code) ?? link).hash;
    toast((await copyText(link.href)) ? t.copied(shown.current.move) : link.href);
  }

  const toTable = (text: string) => (
    <a class="button accent replay-return" href={pageURL(back)}>
      {text}
    </a>
  );
  if (refusal) return <NoReplay refusal={refusal}>{toTable(t.toTable)}</NoReplay>;
  if (!film) return <Loading />;
  return (
    <Player
      film={film}
      position={positionIn(address.value, film)}
      onPosition={keepInAddress}
      look={look}
      back={fromBook ? book : back}
      backLabel={fromBook ? frame.book.open : undefined}
      tools={<Button kind="quiet" icon="copy" label={t.copyLink} onClick={copyLink} />}
    >
      {phase === "playing" && table.ownSeats.length > 0 && toTable(t.gameIsOn)}
    </Player>
  );
}

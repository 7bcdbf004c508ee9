import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CodeForm } from "../app/CodeForm";
import { loadCatalog, loadModule, server, titleOf } from "../app/catalog";
import { focus } from "../app/focus";
import { useLoad, useTitle } from "../app/hooks";
import { Loading, Message } from "../app/Page";
import { address, hasFlag, route, setFlag } from "../app/router";
import { forgetTable, isBoard, rememberBoard, rememberTable, tokenFor } from "../app/tokens";
import { explain } from "../app/wording";
import { LazyBook } from "../book/Lazy";
import { Reactions } from "../company/Reactions";
import { useTunnelNews } from "../far/tunnel";
import { pageURL, type Table, TableContext, undoOffer } from "../kit";
import { LiveTable } from "../live/table";
import { LazyRoundReplay } from "../replay/Lazy";
import { t } from "../texts";
import { useAwake } from "./awake/useAwake";
import { useCurrentPage } from "./current";
import { DevBar } from "./DevBar";
import { useCommentary } from "./effects";
import { Header } from "./Header";
import { Join, Ticket } from "./Join";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { useDescription } from "./remember";
import { Sheets } from "./Sheets";
import { openSheet } from "./sheet";

/** Everything at /t/CODE. */
export function Room({ code }: { code: string }) {
  const [token, setToken] = useState(() => tokenFor(code));
  const [table, setTable] = useState<LiveTable | null>(null);
  const [unseated, setUnseated] = useState(false);
  const snapshot = table?.received.value;
  const gone = table?.gone.value;
  const game = snapshot?.game ?? "";
  const parts = useLoad(game, () => Promise.all([loadCatalog(), loadModule(game)]));
  const ticket = new URLSearchParams(address.value.hash.slice(1)).get("ticket");

  useLayoutEffect(() => {
    const live = new LiveTable(code, token, () => openSheet("history"));
    openSheet(null);
    focus.value = null;
    setTable(live);
    return () => live.close();
  }, [code, token]);

  useEffect(() => {
    // Another tab has joined.
    const adopt = () => setToken((current) => tokenFor(code) ?? current);
    addEventListener("storage", adopt);
    return () => removeEventListener("storage", adopt);
  }, [code]);

  // A TV has no token, and a code is slow to type with a remote.
  const comesBack = Boolean(table?.token) || hasFlag("tv");
  useEffect(() => {
    if (table && game && comesBack) rememberTable(code, game, table.token);
  }, [code, game, table, comesBack]);
  useDescription(code, comesBack ? snapshot : null);

  // A screen that hosts with no seat is the room's board, and stays so when somebody else becomes the host.
  const seatless = Boolean(table?.token) && snapshot?.seat === null;
  const hosting = snapshot?.host;
  useLayoutEffect(() => {
    if (hosting === undefined || !table?.token) return;
    if (hosting || !seatless) rememberBoard(code, seatless);
    else if (isBoard(code)) setFlag("tv", true);
  }, [code, table, seatless, hosting]);

  useEffect(() => {
    if (!gone || gone.code === "table_damaged") return;
    const board = isBoard(code);
    if (tokenFor(code) === table.token) forgetTable(code);
    if (gone.code !== "unauthorized") return;
    if (board) setFlag("tv", true);
    else setUnseated(true);
    setToken(tokenFor(code));
  }, [code, gone, table]);

  // From here, so that the tap on Join counts: it may be a guest's only one.
  useAwake();
  useTitle(snapshot?.settings.name || (game && `${titleOf(game)} ${code}`));

  function seated(token: string): void {
    rememberTable(code, game, token);
    setToken(token);
    setUnseated(false);
  }

  if (gone && gone.code !== "unauthorized") {
    return (
      <Message title={gone.code === "not_found" ? t.join.noTable(code) : t.page.broken}>
        <p>{explain(gone)}</p>
        <CodeForm />
        <a href={pageURL("")}>{t.join.openYourOwn}</a>
      </Message>
    );
  }
  if (!table || !snapshot || gone || table.token !== token || !parts.done) return <Loading failed={parts.failed} />;
  if (ticket) return <Ticket table={table} ticket={ticket} onSeated={seated} />;
  const [, , screen, round] = route();
  if (screen === "replay") return <LazyRoundReplay table={table} round={Number(round)} />;
  if (screen === "book") return <LazyBook table={table} />;
  const watching = hasFlag("watch") || hasFlag("tv") || (snapshot.settings.scorekeeper && !unseated);
  if (!token && !watching) return <Join table={table} unseated={unseated} onSeated={seated} />;
  return (
    <TableContext.Provider value={table}>
      <AtTable table={table} onSeated={seated} />
    </TableContext.Provider>
  );
}

function AtTable({ table, onSeated }: { table: Table; onSeated(token: string): void }) {
  const { phase, round, game } = table.snapshot;
  const { tv } = table;
  useCommentary(table);
  useTunnelNews();
  useCurrentPage(table);
  // An offer to undo a change in the lobby means nothing once that is left.
  useEffect(
    () => () => {
      undoOffer.value = null;
    },
    [phase === "lobby"],
  );
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-tv", tv);
    return () => document.documentElement.removeAttribute("data-tv");
  }, [tv]);
  return (
    <div class={`room ${tv ? "tv" : ""}`} data-phase={phase}>
      <Header table={table} />
      {phase === "lobby" ? <Lobby key={game} table={table} /> : <Play key={round} table={table} />}
      {server.value?.dev && table.snapshot.host && <DevBar table={table} />}
      <Reactions table={table} />
      <Sheets table={table} onSeated={onSeated} />
    </div>
  );
}

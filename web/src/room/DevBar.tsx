import { useLayoutEffect } from "preact/hooks";
import { focus } from "../app/focus";
import { hasFlag, setFlag } from "../app/router";
import { Button, Segmented, type Table } from "../kit";
import { t } from "../texts";

/** Under `serve --dev`, lets one tab fill the seats and look through the eyes of each. */
export function DevBar({ table }: { table: Table }) {
  const { phase, players, setup } = table.snapshot;
  const started = phase !== "lobby";
  useLayoutEffect(() => {
    focus.value = started ? "turn" : null;
  }, [table, started]);

  async function fill(): Promise<void> {
    const wanted = Math.min(setup.max_seats, Math.max(setup.min_seats, 2, players.length + 1));
    for (let count = players.length; count < wanted; count++) {
      if (await table.addSeat({ name: t.home.player(count + 1) })) return;
    }
  }

  type View = number | "turn" | "tv";
  const show = (view: View) => {
    setFlag("tv", view === "tv");
    if (view !== "tv") focus.value = view;
  };
  const seats = table.ownSeats.map((seat): [View, string] => [seat, table.name(seat)]);
  return (
    <nav class="dev-bar" aria-label={t.dev.title}>
      <b>dev</b>
      {started ? (
        <Segmented<View>
          label={t.dev.seeAs}
          value={hasFlag("tv") ? "tv" : (focus.value ?? "turn")}
          choices={[["turn", t.dev.follow], ...seats, ["tv", t.menu.tv]]}
          onChange={show}
        />
      ) : (
        <Button size="small" icon="people" disabled={players.length >= setup.max_seats} onClick={fill}>
          {t.dev.fill}
        </Button>
      )}
    </nav>
  );
}

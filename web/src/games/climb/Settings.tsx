import { Dialog, PlayerChip, Segmented, Switch } from "../../kit";
import type { ClimbTable, Order } from "./model";
import { prefer, preferencesOf } from "./preferences";
import { t } from "./texts";

/** The preferences of each player on this device. */
export function Settings({ table, onClose }: { table: ClimbTable; onClose(): void }) {
  const shared = table.seats.length > 1;
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <div class="stack">
        {table.seats.map(({ seat }) => (
          <fieldset key={seat} class="stack climb-preferences" aria-label={table.name(seat)}>
            {shared && <PlayerChip table={table} seat={seat} active={false} />}
            <Segmented<Order>
              label={t.order}
              value={preferencesOf(table, seat).order}
              choices={[
                ["colour", t.sort.colour],
                ["digit", t.sort.digit],
              ]}
              onChange={(order) => prefer(table, seat, { order })}
            />
            <Switch
              checked={preferencesOf(table, seat).autoPass}
              onChange={(autoPass) => prefer(table, seat, { autoPass })}
            >
              {t.autoPass}
            </Switch>
          </fieldset>
        ))}
        <p class="muted">{t.keys}</p>
      </div>
    </Dialog>
  );
}

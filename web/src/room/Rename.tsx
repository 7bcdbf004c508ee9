import { NameForm } from "../app/NameForm";
import { myName } from "../app/tokens";
import { Dialog, type Player, Refused, type Table } from "../kit";
import { t } from "../texts";

export function Rename({ table, player, onClose }: { table: Table; player: Player; onClose(): void }) {
  async function rename(name: string): Promise<void> {
    if (name === player.name) return onClose();
    const refusal = await table.control("rename", { seat: player.seat, name }, { quiet: true });
    if (refusal) throw new Refused(refusal);
    const isMe = table.holds(player.seat) && (table.seats.length === 1 || player.name === myName.value);
    if (isMe) myName.value = name;
    onClose();
  }
  return (
    <Dialog title={t.players.renameWho(player.name)} onClose={onClose}>
      <NameForm
        label={t.lobby.theirName}
        action={t.players.saveName}
        initial={player.name}
        game={table.snapshot.game}
        onName={rename}
      />
    </Dialog>
  );
}

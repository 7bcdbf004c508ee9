import { useState } from "preact/hooks";
import { api, Dialog, localized, type Options, refusalOf, type Snapshot } from "../kit";
import { t } from "../texts";
import { cardOf, loadModule } from "./catalog";
import { useLoad, useTitle } from "./hooks";
import { NameForm } from "./NameForm";
import { openTable } from "./open";
import { Loading, Message, TopBar } from "./Page";
import { address, navigate } from "./router";
import { myName, tokenFor } from "./tokens";
import { explain } from "./wording";

/** A game's own page, such as a board designer. */
export function ToolPage({ game, name }: { game: string; name: string }) {
  const tool = cardOf(game)?.tools?.find((tool) => tool.name === name);
  const { value: Tool, failed } = useLoad(
    name,
    async () => (await Promise.all([tool?.load(), loadModule(game)]))[0]?.default,
  );
  const code = address.value.searchParams.get("table")?.toUpperCase() ?? "";
  const token = tokenFor(code);
  // The table that is waiting for its host's name.
  const [unnamed, setUnnamed] = useState<Options | null>(null);
  useTitle(tool ? localized(tool.title) : "");

  async function play(options: Options, { seatless = false } = {}): Promise<void> {
    const table = token ? await api<Snapshot>(`tables/${code}`, { token }).catch(() => null) : null;
    if (!table?.host || table.phase === "playing") {
      const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
      if (!seatless && !myName.value) return setUnnamed(given);
      return openTable({ game, options: given, name: seatless ? undefined : myName.value });
    }
    await api(`tables/${code}/controls`, { token, body: { control: "setup", game, options } });
    navigate(`t/${code}`);
  }

  if (!tool) return <Message title={t.page.noSuchPage} />;
  if (!Tool) return <Loading failed={failed} />;
  return (
    <>
      <TopBar title={localized(tool.title)} back={token ? `t/${code}` : ""} />
      <main class="tool">
        <Tool
          openTable={(options, how) => play(options, how).then(() => null, refusalOf)}
          explain={(refusal) => explain(refusal, game)}
        />
      </main>
      {unnamed && <NameDialog game={game} options={unnamed} onClose={() => setUnnamed(null)} />}
    </>
  );
}

function NameDialog({ game, options, onClose }: { game: string; options: Options; onClose(): void }) {
  async function open(name: string): Promise<void> {
    await openTable({ game, options, name });
    myName.value = name;
  }
  return (
    <Dialog title={t.home.open} onClose={onClose}>
      <NameForm label={t.join.yourName} action={t.home.openIt} game={game} onName={open} />
    </Dialog>
  );
}

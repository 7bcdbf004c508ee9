import "./backup.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, copyText, download, FileButton, Icon, reachable, toast, toolURL, verbatim } from "../kit";
import { readBackup, writeBackup } from "./file";
import { add, everything, type Kept, Unreadable } from "./kept";
import { canPack, isLink, readLink, writeLink } from "./link";
import { t } from "./texts";

interface Props {
  /** Called once what a link holds is kept. `code` is the printed set that it opens. */
  onLink?(kept: Kept, code: string | null): void;
}

function keepAll(kept: Kept): string {
  const { added, lasting } = add(kept);
  return lasting ? t.added(added) : t.notKept;
}

/** Folded away in each tool. It also opens the link at which the tool was reached. */
export function Backup({ onLink }: Props) {
  const busy = useSignal(false);
  const told = useSignal("");
  const link = useSignal("");

  async function run(work: () => Promise<string>, unreadable = t.failed) {
    if (busy.value) return;
    busy.value = true;
    told.value = t.working;
    try {
      told.value = await work();
    } catch (error) {
      told.value = error instanceof Unreadable ? unreadable : t.failed;
    }
    busy.value = false;
  }

  async function save() {
    const { file, lost } = await writeBackup();
    // Sweden writes 2026-12-31, and unlike toISOString this is the day here.
    download(`sobremesa-${new Date().toLocaleDateString("sv")}.json`, file);
    return lost ? t.lost(lost) : t.saved;
  }

  async function send(address: string, kept: Partial<Kept>) {
    if (!canPack) return t.oldBrowser;
    link.value = await writeLink(await reachable(address), kept);
    return (await copyText(link.value)) ? t.copied : "";
  }

  async function open(address: string) {
    const { kept, code } = await readLink(address);
    const outcome = keepAll(kept);
    onLink?.(kept, code);
    if (!canPack) return t.oldBrowser;
    return code && outcome !== t.notKept ? "" : outcome;
  }

  useEffect(() => {
    async function openOwnAddress() {
      const address = location.href;
      if (!isLink(address)) return;
      history.replaceState(history.state, "", address.replace(/#.*/, ""));
      await run(() => open(address), t.badLink);
      if (told.value) toast(told.value);
      told.value = "";
    }
    openOwnAddress();
    addEventListener("hashchange", openOwnAddress);
    return () => removeEventListener("hashchange", openOwnAddress);
  }, []);

  const { decks, boards } = everything();
  const sendable = [
    ...decks.map((deck) => ({
      key: `deck ${deck.id}`,
      name: deck.name,
      address: toolURL("loteria", "decks"),
      kept: { decks: [deck] },
    })),
    ...boards.map((board) => ({
      key: `board ${board.name}`,
      name: board.name,
      address: toolURL("snakes", "designer"),
      kept: { boards: [board] },
    })),
  ];

  return (
    <details class="backup">
      <summary>{t.title}</summary>
      <div class="panel stack">
        <p>{t.intro}</p>
        <div class="row">
          <Button icon="download" disabled={busy.value} onClick={() => run(save)}>
            {t.save}
          </Button>
          <FileButton
            accept=".json,application/json"
            disabled={busy.value}
            onFiles={([file]) => file && run(async () => keepAll(await readBackup(file)), t.badFile)}
          >
            <Icon name="upload" />
            {t.restore}
          </FileButton>
        </div>
        <p role="status">{told.value}</p>
        {sendable.length > 0 && (
          <>
            <strong>{t.send}</strong>
            <div class="row">
              {sendable.map(({ key, name, address, kept }) => (
                <Button key={key} size="small" icon="copy" onClick={() => run(() => send(address, kept))}>
                  <bdi>{name}</bdi>
                </Button>
              ))}
            </div>
            <small class="muted">{t.sendHelp}</small>
          </>
        )}
        <label class="field">
          {t.link}
          <input {...verbatim} value={link.value} onInput={(event) => (link.value = event.currentTarget.value)} />
        </label>
        <Button disabled={!link.value} onClick={() => run(() => open(link.value), t.badLink)}>
          {t.open}
        </Button>
      </div>
    </details>
  );
}

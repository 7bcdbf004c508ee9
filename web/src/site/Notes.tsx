import "./site.css";
import { useState } from "preact/hooks";
import { Message } from "../app/Page";
import { Button, Dialog, pageURL, type SiteSettings, toast, useTask } from "../kit";
import { t as frame } from "../texts";
import { installPrompt, isInstalled } from "./install";
import type { Fault } from "./messages";
import { applyUpdate, canKeep, keepSite, offline, update } from "./offline";
import { persistent } from "./storage";
import { t } from "./texts";

/** Offered on the home page alone, where no game is on. */
export function UpdateNote() {
  if (!update.value) return null;
  const apply = async () => (await applyUpdate()) || toast(t.update.otherTabs);
  return (
    <p class="note row site-update">
      {t.update.ready}
      <Button size="small" icon="again" onClick={apply}>
        {t.update.apply}
      </Button>
    </p>
  );
}

export function KeepingNote({ site }: { site: SiteSettings }) {
  const [open, setOpen] = useState(false);
  const done = isInstalled() && offline.value === "everything";
  return (
    <div class="site-keeping">
      <p>{persistent.value === false ? t.notPersistent : t.savedHere}</p>
      {done && <p>{t.install.works.everything}</p>}
      {!done && canKeep() && (
        <Button kind="bare" class="link" onClick={() => setOpen(true)}>
          {t.install.title}
        </Button>
      )}
      {open && <InstallDialog site={site} onClose={() => setOpen(false)} />}
    </div>
  );
}

function InstallDialog({ site, onClose }: { site: SiteSettings; onClose(): void }) {
  const { busy, refusal, run } = useTask();
  const prompt = installPrompt.value;
  const install = () => {
    // A browser lets each offer be shown once.
    installPrompt.value = null;
    prompt?.prompt();
  };
  return (
    <Dialog title={t.install.title} onClose={onClose}>
      <div class="stack">
        {prompt && (
          <Button kind="primary" onClick={install}>
            {t.install.now}
          </Button>
        )}
        {!prompt && !isInstalled() && <p>{t.install.byHand}</p>}
        <p role="status">{busy ? t.install.fetching : t.install.works[offline.value]}</p>
        {offline.value !== "everything" && (
          <Button disabled={busy} onClick={() => run(() => keepSite(site, { everything: true }))}>
            {t.install.fetch}
          </Button>
        )}
        {refusal && (
          <p class="problem" role="alert">
            {t.install.failed}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function NoGuests({ code }: { code: string }) {
  return (
    <div class="note stack">
      <p>{t.oneDevice}</p>
      <a href={pageURL(`t/${code}?tv`)} target="_blank" rel="noopener">
        {t.openBoard}
      </a>
    </div>
  );
}

export function CannotHost({ fault }: { fault: Fault }) {
  return (
    <Message title={t.cannotHost}>
      <p>{t.faults[fault]}</p>
      <Button kind="primary" icon="again" onClick={() => location.reload()}>
        {frame.page.reload}
      </Button>
      <a href={pageURL("")}>{frame.page.home}</a>
    </Message>
  );
}

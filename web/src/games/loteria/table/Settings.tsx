import { useState } from "preact/hooks";
import { Button, canSpeak, Dialog, Switch } from "../../../kit";
import { AutoBeansSwitches } from "../AutoBeans";
import { PacePicker } from "../Pace";
import { t } from "../texts";
import type { Game } from "../types";
import { NameForm, problemOf } from "./NameForm";
import { isSpeaking, speaks, voiceOf } from "./voice";

/** On a shared screen that is silent. Browsers speak only after a tap in any case. */
export function SpeakHere({ table }: { table: Game }) {
  if (isSpeaking(table) || !canSpeak(voiceOf(table.snapshot.setup.options))) return null;
  return (
    <Button icon="sound" onClick={() => (speaks.value = true)}>
      {t.speakAloud}
    </Button>
  );
}

/** A button that opens the pace, the voice, and what a parent needs for a child. */
export function Settings({ table }: { table: Game }) {
  const [open, setOpen] = useState(false);
  const { setup } = table.snapshot;
  const hasVoice = canSpeak(voiceOf(setup.options));
  const playing = !table.tv && table.seats.length > 0;
  return (
    <>
      <Button icon="sliders" label={t.settings} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.settings} onClose={() => setOpen(false)}>
          <div class="stack">
            <PacePicker table={table} />
            <Switch
              checked={hasVoice && isSpeaking(table)}
              disabled={!hasVoice}
              onChange={(on) => {
                speaks.value = on;
              }}
            >
              {t.speakHere} {!hasVoice && <small>{t.noVoice}</small>}
            </Switch>
            {playing && <AutoBeansSwitches table={table} />}
            {playing && setup.joinable && (
              <NameForm
                label={t.addChild}
                action={t.add}
                onName={async (name) => problemOf(table, await table.addSeat({ name }, { quiet: true }))}
              />
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

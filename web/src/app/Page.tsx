import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import icon from "../icon.svg";
import {
  assetURL,
  Button,
  chosenLanguage,
  Dialog,
  Icon,
  type Language,
  language,
  languages,
  muted,
  pageURL,
  Segmented,
  Switch,
  theme,
  useAfter,
} from "../kit";
import { t } from "../texts";
import { explain } from "./wording";

export const Logo = () => <img class="logo" src={assetURL(icon)} alt="" />;

export function Preferences() {
  return (
    <div class="stack">
      <Segmented
        label={t.page.language}
        value={language.value}
        choices={Object.entries(languages).map(([tag, name]) => [
          tag as Language,
          <span key={tag} lang={tag}>
            {name}
          </span>,
        ])}
        onChange={(tag) => (chosenLanguage.value = tag)}
      />
      <Segmented
        label={t.page.theme}
        value={theme.value}
        choices={(["auto", "light", "dark"] as const).map((name) => [name, t.page.themes[name]])}
        onChange={(name) => (theme.value = name)}
      />
      <Switch checked={!muted.value} onChange={(on) => (muted.value = !on)}>
        {t.page.sound}
      </Switch>
    </div>
  );
}

export function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="globe" class="preferences" onClick={() => setOpen(true)}>
        {language.value.toUpperCase()}
        <span class="sr-only"> {t.page.preferences}</span>
      </Button>
      {open && (
        <Dialog title={t.page.preferences} onClose={() => setOpen(false)}>
          <Preferences />
        </Dialog>
      )}
    </>
  );
}

/** The bar above every screen that is neither home nor a table. */
export function TopBar({ title, back = "" }: { title?: string; back?: string }) {
  return (
    <header class="bar">
      <a class="button quiet round" href={pageURL(back)} aria-label={back ? t.page.back : t.page.home}>
        {title ? <Icon name="back" /> : <Logo />}
      </a>
      {title ? <h1 class="bar-title">{title}</h1> : <span class="bar-title">Sobremesa</span>}
      <PreferencesButton />
    </header>
  );
}

/** A screen that says one thing and offers the way on. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <>
      <TopBar />
      <main class="narrow">
        <div class="panel stack">
          <h1>{title}</h1>
          {children}
        </div>
      </main>
    </>
  );
}

export function Loading({ failed }: { failed?: boolean }) {
  const slow = useAfter(true, 5000);
  if (!failed && !slow) {
    return (
      <main class="loading">
        <Logo />
        <h1 class="sr-only">{t.page.loading}</h1>
      </main>
    );
  }
  return (
    <Message title={failed ? t.page.unreachable : t.page.loading}>
      <p>{explain({ code: "offline", message: "" })}</p>
      <Button kind="primary" icon="again" onClick={() => location.reload()}>
        {t.page.reload}
      </Button>
    </Message>
  );
}

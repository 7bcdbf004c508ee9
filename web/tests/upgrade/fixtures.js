// A release's browser fixtures: NAME.browser.json from a server's page, and NAME.site.json from the site.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "../helpers/server.js";
import { inSite, reachEngine, runInPage } from "../helpers/tabs.js";

export const releases = join(repository, "internal/dev/compat/testdata/releases");

/** Each has `storage`, as Playwright saves it for one origin, and what was `left` in it. */
export function fixtures(kind) {
  const names = readdirSync(releases).filter((name) => name.endsWith(`.${kind}.json`));
  if (names.length === 0) throw new Error(`${releases} has no fixture of the kind ${kind}`);
  return names.map((name) => ({ name, ...JSON.parse(readFileSync(join(releases, name), "utf8")) }));
}

export async function storageOf(page) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const [{ localStorage, indexedDB }] = origins;
  return { localStorage, indexedDB };
}

/** A device whose browser holds a fixture's storage. */
export const deviceWith = (app, storage) =>
  app.laptop({ storageState: { cookies: [], origins: [{ ...storage, origin: new URL(app.url).origin }] } });

/** Lets a page of the site be sent to a server's paths, and returns the `api` of its engine. */
export function onSite(page) {
  const goto = page.goto.bind(page);
  let reached;
  page.goto = (path) => {
    reached = undefined;
    return goto(inSite(path));
  };
  return async (...request) => {
    reached ??= reachEngine(page);
    return (await reached)(...request);
  };
}

/** Gives a page of the site `window.invitations`. Inviting through its buttons would need a relay. */
export const reachInvitations = (page) =>
  runInPage(page, 'import * as invitations from "./peers/invitation"; window.invitations = invitations;');

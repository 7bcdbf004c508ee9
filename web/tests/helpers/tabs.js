// Runs a test that was written for a server against the static site. Its devices are tabs of one browser, which share
// the engine and nothing else.
import { build } from "esbuild";
import { sources } from "../../build.js";
import { openTable, withDevices } from "./app.js";
import { builtSite, serveFolder } from "./site.js";

/** Runs a module that imports from the page's sources. */
export async function runInPage(page, contents) {
  const { outputFiles } = await build({
    ...sources,
    stdin: { contents, resolveDir: `${sources.absWorkingDir}/src` },
    format: "iife",
    loader: Object.fromEntries([".css", ...Object.keys(sources.loader)].map((kind) => [kind, "empty"])),
    logLevel: "error",
    write: false,
  });
  await page.evaluate(outputFiles[0].text);
}

/** Gives a tab of the site `window.device`, a transport of its own to the engine. */
export async function reachEngine(page) {
  await runInPage(
    page,
    `import { site } from "./kit"; import { thisDevice } from "./site/device";
    window.device = thisDevice(site, () => {});`,
  );
  /** As the `api` of a server. `from` makes it a guest's request. */
  return async (path, { body, token, from } = {}) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const { ok, answer } = await page.evaluate(
      async ([path, init, id]) => {
        const response = await window.device.request(`api/v1/${path}`, init, id && { id, roundTrip: () => 0 });
        return { ok: response.ok, answer: await response.json() };
      },
      [path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }, from],
    );
    if (!ok) throw Object.assign(new Error(`${path}: ${answer.error.message}`), answer.error);
    return answer;
  };
}

function asDeviceOfItsOwn({ number, locale }) {
  Object.defineProperty(navigator, "languages", { value: [locale] });
  for (const name of ["getItem", "setItem", "removeItem"]) {
    const shared = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...rest) {
      // Tests name items as a server's page does.
      return shared.call(this, `${number} ${key.replace(/^sobremesa \S+ /, "sobremesa.")}`, ...rest);
    };
  }
}

/** Turns a server's path, such as `t/ABCD?tv`, into the site's. */
export const inSite = (path) =>
  path.replace(/^(t|tools)\/([^?#]*)(\?)?/, (_, first, rest, more) => `?${first}=${rest}${more ? "&" : ""}`);

export async function openAppInTabs(browser) {
  const host = await serveFolder(builtSite());
  const app = withDevices(browser, host, host.url);
  const first = await app.laptop({ hasTouch: true });
  await first.goto("");
  host.api = await reachEngine(first);
  await host.api("openapi.json");
  let count = 0;

  // A tab behind another is drawn once a second, so each has a window.
  const { targetInfo } = await (await first.context().newCDPSession(first)).send("Target.getTargetInfo");
  const windows = await browser.newBrowserCDPSession();
  let opening = Promise.resolve();
  function openWindow() {
    const target = { url: "about:blank", newWindow: true, browserContextId: targetInfo.browserContextId };
    opening = opening.then(() =>
      Promise.all([first.context().waitForEvent("page"), windows.send("Target.createTarget", target)]),
    );
    return opening;
  }

  async function tab({ viewport, touch = false, locale = "en", colorScheme, reducedMotion }) {
    const [page] = await openWindow();
    count++;
    await page.addInitScript(asDeviceOfItsOwn, { number: count, locale });
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    const goto = page.goto.bind(page);
    page.goto = (path) => goto(inSite(path));
    return page;
  }

  return Object.assign(app, {
    phone: (settings) => tab({ viewport: { width: 360, height: 640 }, touch: true, ...settings }),
    tv: (settings) => tab({ viewport: { width: 1920, height: 1080 }, ...settings }),
    laptop: (settings) => tab({ viewport: { width: 1280, height: 800 }, ...settings }),
    table: (table) => openTable(host, table),
  });
}

// Measures how long the replay takes to open a game of 1,000 moves, and to seek in it. See docs/page.md.
import { loadavg } from "node:os";
import { openApp, openBrowser } from "./tests/helpers/app.js";
import { botsRecord, chooseRecord, showsMove } from "./tests/helpers/replay.js";

const moves = 1000;
const seeks = 60;
const targetMs = 100;

/** Rules under which bots play for longer than that. Lotería has no more moves than its largest deck has cards. */
const longGames = {
  snakes: ["--set", 'board={"size":1000,"jumps":[[20,300],[600,40],[900,100]]}', "--set", "faces=[1,2]"],
  chouette: ["--set", "goal=5000"],
  climb: ["--set", "goal=100"],
  loteria: ["--numbers", "200", "--set", 'patterns=["full"]'],
};

/** Runs in the page. It moves the slider, and gives the time until that move has been painted. */
async function timeSeek(move) {
  const slider = document.querySelector(".replay-controls input");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const start = performance.now();
  slider.value = move;
  slider.dispatchEvent(new Event("input"));
  await painted();
  if (document.querySelector(".replay").dataset.move !== String(move)) throw new Error(`move ${move} is not shown`);
  return performance.now() - start;
}

async function measure(page, record) {
  await page.goto("");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async () =>
    1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  const chosen = performance.now();
  await chooseRecord(page, record);
  await showsMove(page, 0);
  const opening = performance.now() - chosen;
  const last = Number(await page.locator(".replay-controls input").getAttribute("max"));
  const [times, cpu] = [[], []];
  for (let i = 1; i <= seeks; i++) {
    const before = await cpuMs();
    // Steps of the golden ratio jump far, and cover the game evenly.
    times.push(await page.evaluate(timeSeek, Math.round(((i * 0.618034) % 1) * last)));
    cpu.push((await cpuMs()) - before);
  }
  return { last, opening, times, cpu };
}

const summary = (times) =>
  `${times.toSorted((a, b) => a - b)[seeks / 2].toFixed(0)} (${Math.max(...times).toFixed(0)})`;

const browser = await openBrowser();
const app = await openApp(browser);
try {
  const screens = { phone: await app.phone(), TV: await app.tv() };
  console.log("| Game | Screen | Moves | Opens in, ms | Seek, ms: median (slowest) | Its CPU time, ms |");
  for (const [game, flags] of Object.entries(longGames)) {
    const lines = botsRecord(game, ["--players", "Ana,Ben,Chloé,Dev", ...flags]).split("\n");
    const record = (game === "loteria" ? lines : lines.slice(0, 1 + moves)).join("\n");
    for (const [screen, page] of Object.entries(screens)) {
      const { last, opening, times, cpu } = await measure(page, record);
      console.log(`| ${game} | ${screen} | ${last} | ${opening.toFixed(0)} | ${summary(times)} | ${summary(cpu)} |`);
      if (Math.max(...times) >= targetMs) process.exitCode = 1;
    }
  }
  console.log(`Load: ${loadavg()[0].toFixed(1)}`);
} finally {
  await app.close().finally(() => browser.close());
}

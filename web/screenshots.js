// `make pictures`: takes the pictures in docs/img, of the real server in mid-game.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import png from "upng-js";
import { openApp, openBrowser } from "./tests/helpers/app.js";
import { until } from "./tests/helpers/checks.js";
import { repository } from "./tests/helpers/server.js";

const folder = join(repository, "docs/img");
const players = ["Ana", "Ben", "Chloé", "Diego"];

/** A teacher's deck: Spanish words, their English as clues, and built-in pictures. */
const vocabulary = [
  ["gallo", "rooster", 1],
  ["paraguas", "umbrella", 5],
  ["árbol", "tree", 10],
  ["pera", "pear", 15],
  ["pájaro", "bird", 20],
  ["mano", "hand", 21],
  ["bota", "boot", 22],
  ["luna", "moon", 23],
  ["corazón", "heart", 27],
  ["tambor", "drum", 29],
  ["araña", "spider", 33],
  ["estrella", "star", 35],
  ["campana", "bell", 43],
  ["sol", "sun", 46],
  ["corona", "crown", 47],
  ["rana", "frog", 54],
].map(([name, clue, art]) => ({ name, clue, picture: `art:${art}` }));

/** Makes the move that `choose` picks for whoever is awaited, until `enough` says so. */
async function play(table, choose, enough) {
  let moves = 0;
  await until(async () => {
    const [seat] = (await table.snapshot()).waiting;
    if (seat === undefined) return false;
    const snapshot = await table.snapshot(seat);
    if (enough(snapshot, moves++)) return true;
    await table.move(seat, choose(snapshot.moves));
  });
}

const scenes = {
  snakes: {
    options: { rules: "plain" },
    play: (table) =>
      play(
        table,
        () => "roll",
        (_, moves) => moves === 20,
      ),
  },
  loteria: {
    options: { rules: "fiesta", pace: 0 },
    async play(table) {
      for (let calls = 0; calls < 18; calls++) await table.move(undefined, "call");
      for (const seat of [0, 1]) {
        for (const move of (await table.snapshot(seat)).moves)
          if (move.startsWith("mark")) await table.move(seat, move);
      }
    },
  },
  lesson: {
    game: "loteria",
    options: { deck: vocabulary, beans: "earned", side: 3, patterns: ["full"] },
    async play(table) {
      for (let clues = 0; clues < 8; clues++) {
        const { view } = await table.move(undefined, "call");
        const right = `answer ${vocabulary.findIndex(({ clue }) => clue === view.clue) + 1}`;
        for (const seat of players.keys()) {
          const { moves } = await table.snapshot(seat);
          await table.move(seat, moves.includes(right) ? right : "answer none");
        }
        await table.move(undefined, "reveal");
      }
      await table.move(undefined, "call");
    },
  },
  chouette: {
    options: { quiet_ms: 300, race_ms: 500 },
    play: (table) =>
      play(
        table,
        () => "roll",
        ({ seat, scores }, moves) => seat === 0 && (moves > 40 || Math.max(...scores) > 120),
      ),
  },
  climb: {
    play: (table) =>
      play(
        table,
        (moves) => moves.find((move) => move !== "pass") ?? "pass",
        ({ seat, moves }, made) => made > 3 && seat === 0 && moves.includes("pass") && moves.length > 2,
      ),
  },
};

async function picture(page) {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
  const shot = await page.screenshot({ animations: "disabled" });
  return `<img src="data:image/png;base64,${shot.toString("base64")}">`;
}

/** Saves screens side by side, each in the frame of its device. */
async function save(name, pages) {
  const images = [];
  for (const page of pages) images.push(await picture(page));
  for (const page of pages) await page.close();
  const sheet = await browser.newPage({ viewport: { width: 1600, height: 600 } });
  await sheet.setContent(`<style>
    div { display: inline-flex; gap: 14px; }
    img { height: 450px; border: 7px solid #33201a; border-radius: 20px; }
  </style><div>${images.join("")}</div>`);
  const image = png.decode(await sheet.locator("div").screenshot({ omitBackground: true }));
  const inFewColours = png.encode(png.toRGBA8(image), image.width, image.height, 256);
  writeFileSync(join(folder, `${name}.png`), Buffer.from(inFewColours));
  await sheet.close();
}

mkdirSync(folder, { recursive: true });
const browser = await openBrowser();
// A TV that is opened on loopback shows the public address, as it would at home. Nothing connects to it.
const app = await openApp(browser, { args: ["--public-url", "http://192.168.1.20:8080"] });
const loopback = `http://127.0.0.1:${app.server.port}/`;
try {
  const home = await app.laptop({ viewport: { width: 1366, height: 768 } });
  await home.goto("");
  const lobby = await app.table({ game: "loteria", players, seatless: true });
  const guest = await app.phone();
  await guest.goto(`t/${lobby.code}`);
  await guest.getByLabel("Your name").fill("Eva");
  await save("home", [home, guest]);

  for (const [name, scene] of Object.entries(scenes)) {
    const table = await app.table({ game: scene.game ?? name, options: scene.options, players, seatless: true });
    const tv = await table.watch(await app.tv({ origin: loopback }));
    const phone = await table.sit(await app.phone(), 0);
    // Seats with no page would be drawn as away.
    const others = table.tokens.slice(1);
    await tv.evaluate(
      ([code, tokens]) => {
        for (const token of tokens) {
          const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${code}/live`);
          socket.onopen = () => socket.send(JSON.stringify({ token }));
        }
      },
      [table.code, others],
    );
    await table.start();
    await scene.play(table);
    await tv.waitForTimeout(1500);
    await save(name, [tv, phone]);
  }
} finally {
  await app.close().finally(() => browser.close());
}

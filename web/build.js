// Builds the page into dist/: index.html, and content-hashed files under assets/.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));

/** Lists every src/games/NAME/card.tsx, so that adding a game edits no shared file. */
const cards = {
  name: "cards",
  setup(bundler) {
    const games = join(root, "src/games");
    bundler.onResolve({ filter: /^sobremesa:cards$/ }, () => ({ path: "cards", namespace: "sobremesa" }));
    bundler.onLoad({ filter: /^cards$/, namespace: "sobremesa" }, () => {
      const names = (existsSync(games) ? readdirSync(games) : [])
        .filter((name) => existsSync(join(games, name, "card.tsx")))
        .sort();
      const imports = names.map((name) => `import ${name} from "./games/${name}/card";`);
      return { contents: `${imports.join("\n")}\nexport default [${names}];`, resolveDir: join(root, "src") };
    });
  },
};

/** What any bundle of the sources needs, the tests' included. */
export const sources = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  // Hashes depend on the paths of the inputs, so a linked node_modules must read like a real one.
  preserveSymlinks: true,
  loader: { ".woff2": "file", ".svg": "file" },
  plugins: [cards],
  logLevel: "warning",
};

async function buildPage() {
  const { outputFiles, metafile } = await build({
    ...sources,
    entryPoints: ["src/main.tsx", "src/icon.svg"],
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    splitting: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "safari16.4", "chrome111", "firefox121"],
    metafile: true,
    write: false,
  });
  const outputs = Object.entries(metafile.outputs);
  const [script, main] = outputs.find(([, output]) => output.entryPoint === "src/main.tsx");
  const [icon] = outputs.find(([path, output]) => path.endsWith(".svg") && "src/icon.svg" in output.inputs);
  const link = (path) => `assets/${basename(path)}`;
  const head = [
    `<link rel="icon" href="${link(icon)}">`,
    `<link rel="stylesheet" href="${link(main.cssBundle)}">`,
    ...main.imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => `<link rel="modulepreload" href="${link(path)}">`),
    `<script type="module" src="${link(script)}"></script>`,
  ];

  const dist = join(root, "dist");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "assets"), { recursive: true });
  for (const { path, contents } of outputFiles) {
    // The entry's style sheet already holds those of the lazy chunks.
    const unused = path.endsWith(".css") ? !path.endsWith(basename(main.cssBundle)) : /[\\/]icon-\w+\.js$/.test(path);
    if (!unused) writeFileSync(path, contents);
  }
  // A static site's worker. Safari 15 cannot load one as a module.
  await build({
    ...sources,
    entryPoints: ["src/site/worker.ts"],
    outdir: "dist/assets",
    entryNames: "[name]-[hash]",
    format: "iife",
    minify: true,
    target: "safari15",
  });
  const page = readFileSync(join(root, "src/index.html"), "utf8");
  writeFileSync(join(dist, "index.html"), page.replace("<!-- assets -->", head.join("\n    ")));
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await buildPage();

// Builds the site: src, static and maps become a folder that any static host can serve from any path.
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import { bakeLightmapFile } from "./tools/build/lightmap.ts";
import { slimThree, usageOf } from "./tools/build/slim_three.ts";

const ROOT = import.meta.dirname!;
/** The oldest browsers supported. Their syntax is met by esbuild, and static/boot.js turns older ones away. */
const BROWSERS = ["safari16.4", "ios16.4", "firefox115", "chrome110"];
const COPIED = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.webmanifest", "share.jpg"];
/** What the page never asks for, or must always ask the network for. The service worker caches the rest. */
const NOT_CACHED = /^(api\/|maps\/|share\.jpg$)/;
/** The page asks here whether it has a server. A static host answers with this file, so the request never fails. */
const NO_SERVER = { path: "api/v1/info", text: '{"api":null}\n' };
const ENTRIES = { main: "src/web/main.ts", style: "static/style.css", boot: "static/boot.js" };
const SCRIPT_OPTIONS: esbuild.BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: BROWSERS,
  legalComments: "none",
  logLevel: "silent",
};

/** Lets a file stay in a lazy chunk although a `mod.ts` that the first download uses exports it too. */
const withoutSideEffects: esbuild.Plugin = {
  name: "without-side-effects",
  setup: (build) =>
    build.onResolve(
      { filter: /^\..*\.ts$/ },
      ({ path, resolveDir }) => ({ path: join(resolveDir, path), sideEffects: false }),
    ),
};

/**
 * Keeps the first download in one file. esbuild makes a chunk for each set of entry points that share code, so
 * every dynamic import would cut it into more pieces, which compress worse. If each imports the main entry
 * point, which has already run by then, all of them share all of it.
 */
const oneFirstChunk: esbuild.Plugin = {
  name: "one-first-chunk",
  setup: (build) => {
    const main = JSON.stringify(join(ROOT, ENTRIES.main));
    build.onResolve(
      { filter: /^\..*\.ts$/ },
      ({ kind, path, resolveDir }) =>
        kind === "dynamic-import" ? { path: join(resolveDir, path), suffix: "?lazy" } : undefined,
    );
    build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== "?lazy") return null;
      const exported = /^export default /m.test(await readFile(path, "utf8")) ? ["*", "{ default }"] : ["*"];
      const exports = exported.map((names) => `export ${names} from ${JSON.stringify(path)};`);
      return { contents: `import ${main};${exports.join("")}`, resolveDir: ROOT };
    });
  },
};

/** Gives boot.js a hashed name, and leaves its old syntax alone. */
const copyBoot: esbuild.Plugin = {
  name: "copy-boot",
  setup: (build) =>
    build.onLoad(
      { filter: /static[\\/]boot\.js$/ },
      async ({ path }) => ({ contents: await readFile(path), loader: "copy" }),
    ),
};

/** Bundles the page twice. The first time shows which of three.js's methods are ever called. */
async function bundle(outDir: string): Promise<esbuild.BuildResult<{ metafile: true; write: false }>> {
  const bundleWith = (three: esbuild.Plugin) =>
    esbuild.build({
      ...SCRIPT_OPTIONS,
      entryPoints: ENTRIES,
      outdir: join(outDir, "assets"),
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
      splitting: true,
      format: "esm",
      plugins: [three, oneFirstChunk, withoutSideEffects, copyBoot],
      loader: { ".woff2": "file" },
      metafile: true,
      write: false,
    });
  return bundleWith(slimThree(usageOf(await bundleWith(slimThree()))));
}

/** index.html, pointing at this build's files. Their names hold a hash, so no cache can serve stale ones. */
async function page({ outputs }: esbuild.Metafile, lightmap: string, address?: URL): Promise<string> {
  let html = await readFile(join(ROOT, "static/index.html"), "utf8");
  html = html.replace("lightmap.webp", lightmap);
  // Some chat apps take only a whole address for a link's picture.
  if (address) html = html.replace("share.jpg", () => new URL("share.jpg", address).href);
  for (const [path, { entryPoint, imports }] of Object.entries(outputs)) {
    if (entryPoint === ENTRIES.style) html = html.replace("style.css", `assets/${basename(path)}`);
    if (entryPoint === ENTRIES.boot) html = html.replace("boot.js", `assets/${basename(path)}`);
    // The first frame waits for the font, which a style sheet would ask for only when it is used.
    if (path.endsWith(".woff2")) html = html.replace("font.woff2", `assets/${basename(path)}`);
    if (entryPoint !== ENTRIES.main) continue;
    const preloads = imports
      .filter(({ kind }) => kind === "import-statement")
      .map((chunk) => `<link rel="modulepreload" href="assets/${basename(chunk.path)}">`);
    html = html.replace("main.js", `assets/${basename(path)}`).replace(
      "</head>",
      `${preloads.join("")}</head>`,
    );
  }
  return html;
}

/** A package's licence file. For one that ships none, what its package.json says is passed on. */
async function licenceOf(folder: string): Promise<string> {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (file !== undefined) return await readFile(join(folder, file), "utf8");
  const { license, author, homepage } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  if (!license) throw new Error(`${folder} names no licence.`);
  const fields = Object.entries({ Licence: license, Author: author?.name ?? author, Homepage: homepage });
  const lines = fields.filter(([, value]) => value).map(([name, value]) => `${name}: ${value}\n`);
  return `This package ships no licence text. Its package.json says:\n${lines.join("")}`;
}

/** Our licence, and that of every package in the bundle. */
async function licences(inputs: readonly string[]): Promise<string> {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const sections = [".", ...new Set(folders.sort())].map(async (folder) => {
    const title = folder === "." ? "Waka Arcade" : folder.split("node_modules/").at(-1);
    return `==== ${title} ====\n\n${await licenceOf(join(ROOT, folder))}`;
  });
  return (await Promise.all(sections)).join("\n\n");
}

/** The service worker, without its list of files. */
function bundleServiceWorker(): Promise<esbuild.BuildResult<{ metafile: true; write: false }>> {
  const entryPoints = ["src/web/offline/service_worker.ts"];
  return esbuild.build({ ...SCRIPT_OPTIONS, entryPoints, format: "iife", metafile: true, write: false });
}

/** The files of a built site that the service worker caches. A hash of the content stands in for a hashed name. */
async function cachedFiles(outDir: string): Promise<{ url: string; revision: string | null }[]> {
  const entries = await readdir(outDir, { recursive: true, withFileTypes: true });
  const urls = entries.filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(outDir, join(parentPath, name)).replaceAll(sep, "/"));
  return Promise.all(
    urls.filter((url) => !NOT_CACHED.test(url)).sort().map(async (url) => {
      if (url.startsWith("assets/")) return { url, revision: null };
      return {
        url,
        revision: createHash("sha256").update(await readFile(join(outDir, url))).digest("base64url"),
      };
    }),
  );
}

/**
 * Replaces `outDir` with the site. A compile error is thrown, and leaves the old site as it was.
 * `address` is where it will be published, if that is known.
 */
export async function buildSite(outDir: string, address?: URL): Promise<void> {
  const [{ outputFiles, metafile }, worker, lightmap] = await Promise.all([
    bundle(outDir),
    bundleServiceWorker(),
    bakeLightmapFile(ROOT, [slimThree(), withoutSideEffects]),
  ]);
  const hash = createHash("sha256").update(lightmap).digest("hex");
  const lightmapPath = `assets/lightmap-${hash.slice(0, 8).toUpperCase()}.webp`;
  const inputs = Object.keys({ ...metafile.inputs, ...worker.metafile.inputs });
  const [html, licenceText] = await Promise.all([page(metafile, lightmapPath, address), licences(inputs)]);
  await rm(outDir, { recursive: true, force: true });
  await mkdir(join(outDir, "assets"), { recursive: true });
  await mkdir(join(outDir, dirname(NO_SERVER.path)), { recursive: true });
  await Promise.all([
    writeFile(join(outDir, NO_SERVER.path), NO_SERVER.text),
    writeFile(join(outDir, lightmapPath), lightmap),
    ...outputFiles.map(({ path, contents }) => writeFile(path, contents)),
    cp(join(ROOT, "maps"), join(outDir, "maps"), { recursive: true }),
    ...COPIED.map((name) => cp(join(ROOT, "static", name), join(outDir, name))),
    writeFile(join(outDir, "licences.txt"), licenceText),
  ]);
  await writeFile(join(outDir, "index.html"), html);
  const files = JSON.stringify(await cachedFiles(outDir));
  await writeFile(join(outDir, "sw.js"), `const FILES=${files};${worker.outputFiles[0].text}`);
}

const USAGE = `Usage: deno task build

Writes the site to dist/. Set SITE_ADDRESS to where it will be published, such as
https://example.org/arcade/, so that every chat app finds the picture for a link.`;

if (import.meta.main) {
  if (Deno.args.length > 0) {
    const askedForHelp = Deno.args.includes("--help");
    (askedForHelp ? console.log : console.error)(USAGE);
    Deno.exit(askedForHelp ? 0 : 2);
  }
  const text = Deno.env.get("SITE_ADDRESS")?.replace(/(.)\/?$/, "$1/");
  const address = URL.parse(text ?? "") ?? undefined;
  if (text && !address?.protocol.startsWith("http")) {
    console.error("SITE_ADDRESS must be a whole address, such as https://example.org/arcade/");
    Deno.exit(2);
  }
  await buildSite(join(ROOT, "dist"), address);
  await esbuild.stop();
  console.error("Built dist/.");
}

// Writes the reference pages to api/: the package's public entry points first, then every folder of src.
// `deno doc` gives a front page only to a single module, so it is handed one with a namespace for each folder.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import { folderOf, ROOT, typeScriptFiles } from "../tests/support/sources.ts";
import { withTempFolder } from "../tests/support/temp_folder.ts";

function writePages(title: string, module: string, output: string): void {
  Deno.mkdirSync(join(ROOT, "api", output), { recursive: true });
  const args = ["doc", "--quiet", "--html", `--name=${title}`, `--output=${join("api", output)}`, module];
  execFileSync(Deno.execPath(), args, { cwd: ROOT, stdio: "inherit" });
}

const entryPoints = Object.entries(config.exports).map(([subpath, module]) => ({
  title: config.name + subpath.slice(".".length),
  module,
  output: `public${subpath.slice(".".length)}`,
}));

const internalFiles = typeScriptFiles("src").filter((path) => !/\/(mod|public)\.ts$/.test(path));
const folders = [...Map.groupBy(internalFiles, (path) => folderOf(path)!)].map(([folder, paths]) => ({
  folder,
  namespace: folder.replace("src/", "").replaceAll("/", "_"),
  exports: paths.map((path) => `export * from "${pathToFileURL(join(ROOT, path))}";`).join("\n"),
}));

const frontPage = [
  "/**",
  " * ## Public API",
  " * These names are released, and keep working.",
  ...entryPoints.map(({ title, output }) => ` * - [${title}](./${output}/index.html)`),
  " * ## The whole program",
  " * These are internal, and may change.",
  ...folders.map(({ folder, namespace }) => ` * - {@link ${namespace} | ${folder}}`),
  " * @module",
  " */",
  ...folders.map(({ folder, namespace }) =>
    `/** ${folder} */\nexport * as ${namespace} from "./${namespace}.ts";`
  ),
].join("\n");

const namespaceFiles = Object.fromEntries(
  folders.map(({ namespace, exports }) => [`${namespace}.ts`, exports]),
);
await withTempFolder(
  { ...namespaceFiles, "index.ts": frontPage },
  (folder) => writePages("Waka Arcade", join(folder, "index.ts"), "."),
);
for (const { title, module, output } of entryPoints) writePages(title, module, output);
console.error("Wrote api/. Open api/index.html.");

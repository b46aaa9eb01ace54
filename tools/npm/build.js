// Builds the npm package into lib/. npm runs it when it packs or installs from git, so it needs only Node.
import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import ts from "typescript";

const LIBRARIES = { waka: "src/core/waka/public.ts", pig: "src/core/pig/public.ts" };

rmSync("lib", { recursive: true, force: true });

// One build, so that the commands and a user's bot share their classes. The commands find the last two by name.
await build({
  entryPoints: {
    ...LIBRARIES,
    waka_command: "tools/npm/waka.ts",
    pig_command: "tools/npm/pig.ts",
    worker: "src/cli/bots/worker.ts",
    typescript_hooks: "tools/npm/typescript_hooks.ts",
  },
  outdir: "lib",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
  define: { "import.meta.main": "false" },
  plugins: [{
    name: "import TypeScript on Node",
    setup: ({ onResolve }) =>
      onResolve({ filter: /\/import_module\.ts$/ }, () => ({ path: resolve("tools/npm/import_module.ts") })),
  }, {
    name: "name the commands as npm's users run them",
    setup: ({ onLoad }) =>
      onLoad({ filter: /[\\/]src[\\/]cli[\\/].*\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replaceAll(/deno task (?=waka|pig)/g, "npx "),
        loader: "ts",
      })),
  }],
});

// `deno task check` checks the types. This compiler could not: it does not know imports of text.
const { emitSkipped, diagnostics } = ts.createProgram(Object.values(LIBRARIES), {
  rootDir: "src/core",
  outDir: "lib/types",
  declaration: true,
  emitDeclarationOnly: true,
  noCheck: true,
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  resolveJsonModule: false,
  types: [],
}).emit();
if (emitSkipped) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));

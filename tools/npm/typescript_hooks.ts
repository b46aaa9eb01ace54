import { readFile } from "node:fs/promises";
import type { LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";

/** Node's hook for loading a module. It turns TypeScript into JavaScript, and leaves the rest to Node. */
export const load: LoadHook = async (url, context, loadByDefault) => {
  if (!/\.m?ts$/.test(new URL(url).pathname)) return loadByDefault(url, context);
  const sourcefile = fileURLToPath(url);
  const { code } = await transform(await readFile(sourcefile), {
    loader: "ts",
    target: "node20",
    sourcemap: "inline",
    sourcefile,
  });
  return { format: "module", source: code, shortCircuit: true };
};

// Writes deno.jsr.json: deno.json with a second import map, in which @std is the real thing from JSR.
import config from "../deno.json" with { type: "json" };

const imports = {
  ...config.imports,
  "@std/assert": "jsr:@std/assert@1",
  "@std/testing/bdd": "jsr:@std/testing@1/bdd",
};
Deno.writeTextFileSync("deno.jsr.json", JSON.stringify({ ...config, imports, lock: false }, null, 2));

import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { builtFiles } from "../e2e/support.ts";
import { NEWER_SCRIPT } from "../support/newer_script.ts";

/** What the oldest supported browsers lack in a style sheet. */
const NEWER_STYLE = [
  /:has\(|:popover-open/,
  /@(scope|starting-style|property)\b/,
  /\b(light-dark|color-mix|anchor|round)\(/,
  /\b(text-wrap|field-sizing|content-visibility):/,
];

/** What looks like a newer feature and is none. */
const LOOKALIKES = [
  // three.js's Box3.
  /this\.union\(/g,
  // Store.keys gives an array.
  /\.keys\(\)\.map\(\w+=>\[\w+,\w+\.get\(/g,
];

function newerFeatures(text: string, patterns: readonly RegExp[]): string[] {
  const code = LOOKALIKES.reduce((code, lookalike) => code.replace(lookalike, ""), text);
  return patterns.flatMap((pattern) => code.match(new RegExp(pattern, "g")) ?? []);
}

describe("the built site", () => {
  // esbuild lowers syntax, but lets a missing API or selector through.
  it("uses nothing that the oldest supported browsers lack", async () => {
    const files = [...await builtFiles()].filter(([path]) => /\.(js|css)$/.test(path));
    assert(files.length > 3, "the bundle was not found");
    const found = files.flatMap(([path, bytes]) =>
      newerFeatures(new TextDecoder().decode(bytes), path.endsWith(".js") ? NEWER_SCRIPT : NEWER_STYLE)
        .map((feature) => `${path}: ${feature}`)
    );
    assertEquals(found, []);
  });

  // A new three.js may declare its shaders in another way, and the download would grow in silence.
  it("has none of three.js's lighting shaders", async () => {
    const scripts = [...(await builtFiles()).values()].map((bytes) => new TextDecoder().decode(bytes));
    assertEquals(scripts.filter((script) => script.includes("struct PhysicalMaterial")).length, 0);
  });

  // The search must be able to find something.
  it("would be caught using a newer feature", () => {
    const script = "Map.groupBy(a,b);c.values().map(d);new Intl.Segmenter";
    assertEquals(newerFeatures(script, NEWER_SCRIPT), [
      "Map.groupBy",
      ".values().map(",
      "new Intl.Segmenter",
    ]);
    assertEquals(newerFeatures("p:has(kbd){}", NEWER_STYLE), [":has("]);
  });
});

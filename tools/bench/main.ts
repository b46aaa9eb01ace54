// Runs the benchmarks named on the command line, or all of them. Exits with 1 if a budget is missed.
import type { Figure } from "./figure.ts";

const SUFFIX = "_bench.ts";
const known = [...Deno.readDirSync(import.meta.dirname!)]
  .filter(({ name }) => name.endsWith(SUFFIX))
  .map(({ name }) => name.slice(0, -SUFFIX.length))
  .sort();

if (Deno.args.some((name) => !known.includes(name))) {
  const askedForHelp = Deno.args.includes("--help");
  (askedForHelp ? console.log : console.error)(`Usage: deno task bench [${known.join("] [")}]`);
  Deno.exit(askedForHelp ? 0 : 2);
}

for (const name of Deno.args.length > 0 ? Deno.args : known) {
  console.log(`\n${name}`);
  const figures: Figure[] = await (await import(`./${name}${SUFFIX}`)).measure();
  for (const { name, value, unit, atMost, atLeast } of figures) {
    const missed = !(value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity));
    const budget = atMost !== undefined
      ? `at most ${atMost}`
      : atLeast !== undefined
      ? `at least ${atLeast}`
      : "";
    const shown = `${value.toLocaleString("en", { maximumSignificantDigits: 4 })} ${unit}`;
    console.log(`  ${name.padEnd(56)} ${shown.padEnd(24)} ${budget}${missed ? "  MISSED" : ""}`.trimEnd());
    if (missed) Deno.exitCode = 1;
  }
}

// Fails unless coverage/lcov.info reaches the thresholds. A file that no test loads counts as wholly missed.
import { join } from "node:path";
import { ROOT, sources, withoutComments } from "../tests/support/sources.ts";

const GATES = [
  { folders: ["waka"], percent: 95 },
  { folders: ["pig"], percent: 95 },
  { folders: ["waka", "pig", "random", "editor", "net", "server", "cli"], percent: 90 },
];

const records = Deno.readTextFileSync(join(ROOT, "coverage/lcov.info")).split("end_of_record");

function countsOf(path: string, text: string) {
  const record = records.find((record) => record.match(/^SF:(.*)$/m)?.[1] === join(ROOT, "src", path));
  const figure = (name: string) => Number(record?.match(new RegExp(`^${name}:(\\d+)`, "m"))?.[1] ?? 0);
  if (record) return { lines: [figure("LH"), figure("LF")], branches: [figure("BRH"), figure("BRF")] };
  const code = withoutComments(text);
  return {
    lines: [0, code.split("\n").filter((line) => line.trim() !== "").length],
    branches: [0, 2 * (code.match(/\bif\b| \? |&&|\|\||\?\?/g)?.length ?? 0)],
  };
}

for (const { folders, percent } of GATES) {
  const counts = [...sources()].filter(([path]) => folders.includes(path.split("/")[0]))
    .map(([path, text]) => countsOf(path, text));
  for (const kind of ["lines", "branches"] as const) {
    const [hit, all] = [0, 1].map((at) => counts.reduce((sum, count) => sum + count[kind][at], 0));
    const reached = (100 * hit) / all;
    const verdict = reached > percent ? "ok" : "TOO LOW";
    console.log(
      `coverage of ${folders.join(", ")}: ${reached.toFixed(1)}% of ${kind} (needs ${percent}%) ${verdict}`,
    );
    if (verdict !== "ok") Deno.exitCode = 1;
  }
}

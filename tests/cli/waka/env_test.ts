import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { runEnv } from "../../../src/cli/waka/env.ts";
import { FakeTerminal } from "../../support/terminal.ts";

describe("waka env", () => {
  // Lines are cut across chunks, one is far too long, one ends as on Windows, and the last has no end.
  it("answers each line with one line, however the input arrives", () => {
    const long = "x".repeat(60_000);
    const chunks = ['{"type":', '"reset"}\r\n\n', long, long, long, '\n{"type":"step","action":"left"}'];
    const written: string[] = [];
    const output = { write: (text: string) => void written.push(text), isTerminal: false };
    const code = runEnv(
      ["maps/config.json"],
      new FakeTerminal(),
      chunks.map((text) => new TextEncoder().encode(text)),
      output,
    );
    const answers = written.join("").trimEnd().split("\n").map((line) => JSON.parse(line));
    assertEquals({ code, answers: answers.map(({ error, info }) => error?.slice(0, 20) ?? info.tick) }, {
      code: 0,
      answers: [120, "The line is not JSON", "A line has at most 1", 136],
    });
  });
});

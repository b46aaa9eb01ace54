import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { UsageError } from "../../../src/cli/command.ts";
import { runGenerate } from "../../../src/cli/waka/generate.ts";
import { readMapText } from "../../../src/core/waka/files/read.ts";
import { generateMaze } from "../../../src/core/waka/mazes/generate.ts";
import { FakeTerminal } from "../../support/terminal.ts";

function generate(...args: string[]): FakeTerminal {
  const terminal = new FakeTerminal();
  assertEquals(runGenerate(args, terminal), 0);
  return terminal;
}

describe("waka generate", () => {
  // Redirected to a file, the output is a map that loads cleanly.
  it("prints the seed's maze and nothing else", () => {
    const { stdout, stderr } = generate("--seed", "7");
    assertEquals(readMapText("maze.txt", stdout), { source: generateMaze(7), warnings: [], errors: [] });
    assertEquals(stderr, "");
  });

  // A maze that someone likes can be made again.
  it("names the seed that it picked", () => {
    const { stdout, stderr } = generate();
    assertEquals(generate("--seed", /\d+/.exec(stderr)![0]).stdout, stdout);
  });

  // Every command explains itself.
  it("has help", () => {
    assertStringIncludes(generate("--help").stdout, "Usage: deno task waka generate");
  });

  // A bare number is a likely slip, and must not give some other maze.
  it("refuses a bad seed or a stray argument", () => {
    assertThrows(() => generate("--seed", "x"), UsageError, "--seed needs a whole number");
    assertThrows(() => generate("7"), UsageError, "only --seed");
  });
});

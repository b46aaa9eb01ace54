import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  exitCodeOf,
  InputError,
  readArguments,
  seedFlag,
  UsageError,
  wholeNumber,
} from "../../src/cli/command.ts";
import { FakeTerminal } from "../support/terminal.ts";

async function outcomeOf(error: Error): Promise<[number, string]> {
  const terminal = new FakeTerminal();
  return [await exitCodeOf(terminal, () => Promise.reject(error)), terminal.stderr];
}

describe("readArguments", () => {
  // Flags and other arguments may come in any order.
  it("sorts values, switches and the rest", () => {
    assertEquals(readArguments(["--n=1", "file", "--json", "-h"], ["n", "m"], ["json"]), {
      values: { n: "1", m: undefined },
      switches: new Set(["json", "help"]),
      positionals: ["file"],
    });
  });

  // The message names the flag.
  it("refuses an unknown flag and a missing value", () => {
    assertThrows(() => readArguments(["--nope"], []), UsageError, "--nope");
    assertThrows(() => readArguments(["--n"], ["n"]), UsageError, "--n");
  });
});

describe("wholeNumber", () => {
  // Both limits are allowed, and only plain digits are.
  it("reads digits within its limits", () => {
    assertEquals(["1", "09"].map((text) => wholeNumber("--n", text, 1, 9)), [1, 9]);
    for (const text of ["0", "10", "1.5", "1e0", "", undefined]) {
      assertThrows(() => wholeNumber("--n", text, 1, 9), UsageError, "--n needs a whole number from 1 to 9");
    }
  });

  // A seed has 32 bits.
  it("limits a seed, which may be absent", () => {
    const seedOf = (...args: string[]) => seedFlag(readArguments(args, ["seed"]));
    assertEquals({ absent: seedOf(), largest: seedOf("--seed", "4294967295") }, {
      absent: undefined,
      largest: 4294967295,
    });
    assertThrows(() => seedOf("--seed", "4294967296"), UsageError, "--seed");
  });
});

describe("exitCodeOf", () => {
  // A closed pipe is nobody's mistake.
  it("turns a user's mistake into a message and a code", async () => {
    assertEquals(await outcomeOf(new InputError("Bad file.")), [1, "Bad file.\n"]);
    assertEquals(await outcomeOf(new UsageError("Bad flag.")), [2, "Bad flag. See --help.\n"]);
    assertEquals(await outcomeOf(Object.assign(new Error(), { code: "EPIPE" })), [0, ""]);
  });

  // Our own faults keep their stack trace.
  it("lets any other error through", async () => {
    const bug = new TypeError("bug");
    assertEquals(await outcomeOf(bug).catch((error) => error), bug);
  });
});

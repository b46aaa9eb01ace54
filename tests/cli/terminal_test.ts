import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { exitCodeOf, processTerminal, readArguments } from "../../src/cli/command.ts";
import { runPig } from "../../src/cli/pig.ts";
import { linesOf } from "../../src/cli/pig/dialogue.ts";
import type { OutputStream } from "../../src/cli/streams.ts";
import { main } from "../../src/cli/waka.ts";
import { endpointOf } from "../../src/server/endpoint.ts";

const NASTY = "a\x1b[31m\x07\x9b\r\u202e\u2066z";
const STEERING = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

/** A terminal whose standard output and standard error go to one text. */
function onScreen() {
  const screen = { text: "" };
  const stream: OutputStream = { write: (text) => void (screen.text += text), isTerminal: true };
  return { screen, terminal: processTerminal(stream, stream) };
}

describe("the process's terminal", () => {
  const WAKA = [
    [NASTY],
    ["check", `--${NASTY}`],
    ["check", NASTY],
    ["check", NASTY, "--json"],
    ["trace", "maps/map.txt", "--ticks", NASTY],
    ["trace", "maps/map.txt", "--ticks", "1", "--keys", NASTY],
    ["bot", "maps/map.txt", "--games", "1", "--level", NASTY],
    ["generate", NASTY],
    ["generate", "--seed", NASTY],
    ["replay", NASTY],
  ];

  // Each of these is quoted back.
  it("shows no control or bidi character from an argument of waka", async () => {
    for (const args of WAKA) {
      const { screen, terminal } = onScreen();
      await main(args, terminal);
      assertStringIncludes(screen.text, "[31m");
      assertEquals({ args, found: screen.text.match(STEERING) }, { args, found: null });
    }
  });

  // The servers read their flags in the same way.
  it("shows none from an argument of pig, serve or dev", async () => {
    const { screen, terminal } = onScreen();
    const keyboard = {
      lines: linesOf(new Blob().stream()),
      echoes: false,
      async pause() {},
      onInterrupt() {},
    };
    const codes = [];
    for (const args of [[`--${NASTY}`], [NASTY], ["--port", NASTY], ["--players", `${NASTY},dumb`]]) {
      codes.push(await runPig(args, terminal, keyboard));
      codes.push(await exitCodeOf(terminal, () => endpointOf(readArguments(args, ["port"])).port));
    }
    assertEquals({ codes, found: screen.text.match(STEERING) }, { codes: Array(8).fill(2), found: null });
  });

  // Our own colours and progress bar still work.
  it("passes line feeds, the colours of results, and progress", () => {
    const { screen, terminal } = onScreen();
    terminal.out("\x1b[31mred\x1b[0m\x1b[2J\n");
    terminal.redraw("1%");
    const code = terminal.colour ? "\x1b" : "\ufffd";
    assertEquals(screen.text, `${code}[31mred${code}[0m\ufffd[2J\n\r1%\x1b[K`);
  });
});

// The entry point of `deno task pig`: it joins the command to this process.
import { processTerminal } from "./command.ts";
import { linesOf } from "./pig/dialogue.ts";
import { runPig } from "./pig/program.ts";

const terminal = processTerminal();
const watched = Deno.stdout.isTerminal();

Deno.exit(
  await runPig(Deno.args, terminal, {
    lines: linesOf(Deno.stdin.readable),
    echoes: Deno.stdin.isTerminal() && watched,
    pause: (ms) => new Promise((resolve) => setTimeout(resolve, watched ? ms : 0)),
    onInterrupt: (leave) => Deno.addSignalListener("SIGINT", () => Deno.exit(leave())),
  }),
);

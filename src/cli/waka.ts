import process from "node:process";
import { brief } from "../core/shared/mod.ts";
import { exitCodeOf, processTerminal, showHelp, type Terminal, UsageError } from "./command.ts";

/** Runs with the arguments after its name, and gives the exit code. */
type Command = (args: readonly string[], terminal: Terminal) => number | Promise<number>;

// Loaded on demand, so that a command starts without the others' libraries.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["check", async () => (await import("./waka/check.ts")).runCheck],
  ["trace", async () => (await import("./waka/trace.ts")).runTrace],
  ["bot", async () => (await import("./waka/bot.ts")).runBot],
  ["marathon", async () => (await import("./waka/marathon.ts")).runMarathon],
  ["env", async () => (await import("./waka/env.ts")).runEnv],
  ["generate", async () => (await import("./waka/generate.ts")).runGenerate],
  ["replay", async () => (await import("./waka/replay.ts")).runReplay],
]);

const HELP = `Usage: deno task waka COMMAND

  check FILE              read a map or a config, and report on it
  trace FILE --ticks N    play without a screen, printing every state as JSON
  bot FILE --games N      let our bot play, or compare yours with it
  marathon                let our bot or yours play Marathon, and see how far it gets
  env FILE                serve games as lines of JSON, for reinforcement learning
  generate --seed S       print a new maze
  replay FILE             play a saved replay through, and print its result

Each command has its own --help. Exit codes: 0 success, 1 bad input, 2 bad usage.
`;

/** Runs `deno task waka` and gives its exit code. */
export function main([name, ...args]: readonly string[], terminal: Terminal): Promise<number> {
  return exitCodeOf(terminal, async () => {
    if (name === "--help" || name === "-h" || name === "help") return showHelp(terminal, HELP);
    const load = COMMANDS.get(name);
    if (load) return await (await load())(args, terminal);
    const fault = name === undefined ? "A command is missing" : `There is no command "${brief(name)}"`;
    throw new UsageError(`${fault}: choose from ${[...COMMANDS.keys()].join(", ")}.`);
  });
}

/** Runs the command that this process was started with. */
export async function start(): Promise<void> {
  process.exitCode = await main(process.argv.slice(2), processTerminal());
}

if (import.meta.main) await start();

import process from "node:process";
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { printable, printableLines, SEED_LIMIT } from "../core/shared/mod.ts";
import { errorCodeOf, type OutputStream, outputStream } from "./streams.ts";

/** The command was called wrongly. It exits with 2. */
export class UsageError extends Error {}

/** The user's file or value cannot be used. It exits with 1. */
export class InputError extends Error {}

/** Where a command writes, so that tests can run it without a process. */
export interface Terminal {
  /** Writes a result. */
  out(text: string): void;
  /** Writes a warning. */
  err(text: string): void;
  /** Draws a line of progress over the last one. An empty one clears it. */
  redraw(line: string): void;
  /** Whether results may be coloured. */
  readonly colour: boolean;
  /** Whether standard error is a terminal, on which a line can be redrawn. */
  readonly live: boolean;
}

/** A command's flags by name, and its other arguments. */
export interface Arguments {
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly switches: ReadonlySet<string>;
  readonly positionals: readonly string[];
}

/** Reads flags that take a value, and switches that do not. `--help` is always a switch. */
export function readArguments(args: readonly string[], valued: string[], switches: string[] = []): Arguments {
  const options: ParseArgsOptionsConfig = { help: { type: "boolean", short: "h" } };
  for (const name of valued) options[name] = { type: "string" };
  for (const name of switches) options[name] = { type: "boolean" };
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    return {
      values: Object.fromEntries(valued.map((name) => [name, values[name]?.toString()])),
      switches: new Set(Object.keys(values).filter((name) => values[name] === true)),
      positionals,
    };
  } catch (error) {
    // Node's first sentence names the fault; the rest is advice about its own conventions.
    throw new UsageError(`${printable((error as Error).message).split(". ")[0]}.`);
  }
}

/** Reads a whole number within limits. `name` is what the user knows it as, such as `--ticks`. */
export function wholeNumber(name: string, text: string | undefined, least: number, most: number): number {
  const value = /^\d+$/.test(text ?? "") ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  const given = text === undefined ? "but it is missing" : `not ${JSON.stringify(text)}`;
  throw new UsageError(`${name} needs a whole number from ${least} to ${most}, ${given}.`);
}

/** Reads `--seed`, or gives undefined when it is absent. */
export function seedFlag({ values }: Arguments): number | undefined {
  return values.seed === undefined ? undefined : wholeNumber("--seed", values.seed, 0, SEED_LIMIT - 1);
}

/** Prints a command's help, and gives its exit code. */
export function showHelp(terminal: Terminal, help: string): number {
  terminal.out(help);
  return 0;
}

/** Runs a command and gives its exit code. A user's mistake becomes a message, never a stack trace. */
export async function exitCodeOf(terminal: Terminal, run: () => number | Promise<number>): Promise<number> {
  try {
    return await run();
  } catch (error) {
    // The reader of a pipe, such as `head`, has seen enough.
    if (errorCodeOf(error) === "EPIPE") return 0;
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    terminal.err(`${error.message}${error instanceof UsageError ? " See --help." : ""}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}

// deno-lint-ignore no-control-regex
const COLOUR_CODE = /(\x1b\[\d+m)/;

/**
 * This process's standard output and standard error. Any message may quote the user, so control and bidi
 * characters are replaced here. Only line feeds pass, and colour codes in coloured results.
 */
export function processTerminal(
  stdout: OutputStream = outputStream(1),
  stderr: OutputStream = outputStream(2),
): Terminal {
  const colour = stdout.isTerminal && !process.env.NO_COLOR;
  return {
    out(text) {
      const parts = colour ? text.split(COLOUR_CODE) : [text];
      stdout.write(parts.map((part, at) => at % 2 === 1 ? part : printableLines(part)).join(""));
    },
    err: (text) => stderr.write(printableLines(text)),
    redraw: (line) => stderr.write(`\r${printable(line)}\x1b[K`),
    colour,
    live: stderr.isTerminal,
  };
}

/** A seed that differs from run to run. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

import { setTimeout as delay } from "node:timers/promises";
import type { Logger } from "pino";
// The main build reads the host's name and environment as it loads, which the hosting command does not permit.
// @ts-types="pino"
import pino from "pino/browser.js";
import { type Arguments, UsageError } from "../../cli/mod.ts";
import { printableLines, UNPRINTABLE } from "../../core/shared/mod.ts";

/** Where a server reports what happens. */
export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** The least important lines that a log keeps. */
export type LogLevel = (typeof LEVELS)[number];

/** The line of `--help` for the flag that `logLevelOf` reads. */
export const LOG_HELP = `  --log LEVEL    what to log to standard error: ${LEVELS.join(", ")} (default info)`;

/** Reads `--log`. */
export function logLevelOf({ values: { log = "info" } }: Arguments): LogLevel {
  const level = LEVELS.find((level) => level === log);
  if (!level) throw new UsageError(`--log needs one of ${LEVELS.join(", ")}, not ${JSON.stringify(log)}.`);
  return level;
}

/** One thing that happened, with any further fields. */
export interface LogRecord {
  readonly time: string;
  readonly level: string;
  readonly msg: string;
  readonly err?: { readonly message: string; readonly stack?: string };
  readonly [field: string]: unknown;
}

/** A log that hands each record to `write`. An error goes in the field `err`. */
export function createLog(level: LogLevel, write: (record: LogRecord) => void): Log {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    // The default would copy every field of an error, and one of Postgres's holds the client and its password.
    serializers: { err: (error) => error && { message: `${error.message ?? error}`, stack: error.stack } },
    browser: {
      serialize: true,
      formatters: { level: (level) => ({ level }) },
      write: (record) => write(record as LogRecord),
    },
  });
}

/** A record as a line of JSON. Control and bidi characters are escaped, as logs end up on terminals. */
export function jsonLine(record: LogRecord): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(record).replace(UNPRINTABLE, escape)}\n`;
}

/** A record as a line for a person. */
export function plainLine({ time, level, msg, err, ...fields }: LogRecord): string {
  const details = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}=${JSON.stringify(value)}`).join("");
  const stack = err ? `\n${err.stack ?? err.message}` : "";
  return printableLines(`${time.slice(11, 19)}Z ${level.padEnd(5)} ${msg}${details}${stack}\n`);
}

/** The log of a server that is given none: only what has gone wrong, on the console. */
export const FAULT_LOG: Log = createLog("error", (record) => console.error(plainLine(record).trimEnd()));

/** How many lines may wait for a reader. */
export const LOG_BACKLOG_LINES = 5000;
const FLUSH_MS = 500;

/** Writes records to a stream without waiting, so that a reader who stalls or leaves holds up no game. */
export class LogWriter {
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #format: (record: LogRecord) => string;
  #lastWrite: Promise<void> = Promise.resolve();
  #dropped = 0;

  /** A terminal gets plain lines, and anything else JSON. */
  constructor(stream: Pick<typeof Deno.stderr, "writable" | "isTerminal">) {
    this.#writer = stream.writable.getWriter();
    this.#format = stream.isTerminal() ? plainLine : jsonLine;
  }

  /** Queues a record. Past the backlog it is dropped, and the next line that is written counts the loss. */
  write(record: LogRecord): void {
    if ((this.#writer.desiredSize ?? -Infinity) <= -LOG_BACKLOG_LINES) return void this.#dropped++;
    const line = this.#format({ ...record, linesDropped: this.#dropped || undefined });
    this.#dropped = 0;
    this.#lastWrite = this.#writer.write(new TextEncoder().encode(line)).catch(() => {});
  }

  /** Waits, briefly, for the queue to be written. */
  async flush(): Promise<void> {
    await Promise.race([this.#lastWrite, delay(FLUSH_MS, null, { ref: false })]);
  }
}

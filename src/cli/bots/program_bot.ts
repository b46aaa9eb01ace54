import { type ChildProcessByStdio, spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import type { Readable, Writable } from "node:stream";
import { checkChoice, ChoiceError, DIRECTIONS } from "../../core/shared/mod.ts";
import { buildLevel, Environment, type NamedMaze, Recording } from "../../core/waka/mod.ts";
import { userPath } from "../files.ts";
import { splitLines } from "../lines.ts";
import { type BotGame, botGameOf, type OwnBot, ownTickLimit } from "./own_bot.ts";
import { watchTime } from "./time_limit.ts";

const MOST_ANSWER_CHARS = 4096;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A program gave no answer. */
class ProgramFault extends Error {}

/** One run of a user's command, which answers lines with lines under a time limit. */
class Program {
  /** Counts questions and answers, for the time limit. */
  beats = 0;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncGenerator<string, void>;
  readonly #exited: Promise<string>;
  readonly #stopWatching: () => void;
  #killedFor: string | null = null;
  #onKill: (() => void) | null = null;

  constructor(command: string, seed: number, moveMs: number) {
    const child = this.#child = spawn(command, {
      shell: true,
      cwd: userPath("."),
      // Python would otherwise keep its answers in a buffer.
      env: { ...process.env, WAKA_SEED: `${seed}`, PYTHONUNBUFFERED: "1" },
      stdio: ["pipe", "pipe", "inherit"],
      // A group of its own, so that what the shell has started ends with the shell.
      detached: HAS_PROCESS_GROUPS,
    });
    // A program that has gone is noticed by the end of its output.
    child.stdin.on("error", () => {});
    this.#lines = splitLines(child.stdout, MOST_ANSWER_CHARS);
    this.#exited = new Promise((resolve) => {
      child.on("error", ({ message }) => resolve(`The bot cannot be started: ${message}.`));
      child.on("exit", (code, signal) => resolve(`The bot exited with ${signal ?? `code ${code}`}.`));
    });
    this.#stopWatching = watchTime(this, moveMs, (reason) => this.kill(reason));
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
  }

  // Ctrl-C does not reach another group.
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.kill("The command was interrupted.");
    process.exit(128 + constants.signals[signal]);
  };

  /** Whether it has yet to give its first answer. */
  get starting(): boolean {
    return this.beats === 0;
  }

  /** @throws {ProgramFault} If it exits or runs out of time. */
  async ask(line: string): Promise<string> {
    this.#child.stdin.write(`${line}\n`);
    const answer = this.#killedFor ? undefined : await new Promise<string | void>((resolve) => {
      this.#onKill = resolve;
      this.#lines.next().then(({ value }) => resolve(value), () => resolve());
    });
    if (typeof answer !== "string") {
      throw new ProgramFault(await this.#exited.then((exit) => this.#killedFor ?? exit));
    }
    this.beats++;
    return answer;
  }

  /** Ends its input, and gives it the time of a move to leave by itself. */
  async end(): Promise<void> {
    this.beats++;
    this.#child.stdin.end();
    await this.#exited;
    this.kill("The game is over.");
  }

  /** Ends it at once, with all that it has started. */
  kill(reason: string): void {
    if (this.#killedFor) return;
    this.#killedFor = reason;
    this.#stopWatching();
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
    const { pid, stdin, stdout } = this.#child;
    try {
      if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
    stdin.destroy();
    stdout.destroy();
    this.#onKill?.();
  }
}

/** The bot that `--exec` names. Its command is run anew for each game. */
export class ProgramBot implements OwnBot {
  #program: Program | null = null;

  constructor(readonly name: string, private readonly moveMs: number) {}

  async playGame(maze: NamedMaze, seed: number): Promise<BotGame> {
    const level = buildLevel(maze.source);
    const environment = new Environment(level, seed, ownTickLimit(level));
    const recording = new Recording(maze, { seed });
    const program = this.#program = new Program(this.name, seed, this.moveMs);
    let fault: string | null = null;
    try {
      while (!environment.ended) {
        const move = (await program.ask(JSON.stringify(environment.observe()))).trim();
        checkChoice(move, DIRECTIONS, "move");
        recording.record(environment.game.tick + 1, [move]);
        environment.step(move);
      }
    } catch (error) {
      if (!(error instanceof ProgramFault || error instanceof ChoiceError)) throw error;
      fault = error.message;
    } finally {
      await program.end();
    }
    if (recording.ticks < environment.game.tick) recording.record(environment.game.tick, [null]);
    return botGameOf(recording.toReplay(), fault);
  }

  close(): void {
    this.#program?.kill("The bot was stopped.");
  }
}

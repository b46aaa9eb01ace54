import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../command.ts";
import { readUserFile, userPath } from "../files.ts";
import type { Task, TaskResult } from "./tasks.ts";

// In the npm package, both files are JavaScript.
const WORKER = fileURLToPath(new URL(`./worker${extname(import.meta.url)}`, import.meta.url));

/**
 * A process for users' modules, so that one which hangs or exits does not take the command with it. A thread
 * would not do, since Deno cannot stop one that is in an endless loop.
 */
export class BotProcess {
  #child: ChildProcess | null = null;
  #finish: ((result: TaskResult) => void) | null = null;

  constructor(private readonly moveMs: number) {}

  /**
   * Imports a module, whose path is as the user wrote it.
   *
   * @throws {InputError} If that fails, or its default export is not a function.
   */
  async load(name: string): Promise<void> {
    const path = userPath(name);
    const content = readUserFile(path, 0);
    const fault = "cause" in content ? content.cause : (await this.perform({ kind: "load", path })).fault;
    if (fault === null) return;
    this.close();
    throw new InputError(`${name}: ${fault}`);
  }

  /** Does one task at a time. After a hang or an exit, the next gets a new process. */
  async perform(task: Task): Promise<TaskResult> {
    const child = this.#child ??= this.#start();
    const result = await new Promise<TaskResult>((resolve) => {
      this.#finish = resolve;
      child.send(task);
    });
    if (result.fatal) this.close();
    return result;
  }

  /** Ends the process, and any task in it. */
  close(): void {
    this.#stop("The bot was stopped.");
  }

  #start(): ChildProcess {
    // What a bot prints goes to standard error, so that it cannot mix with the results.
    const child = fork(WORKER, [`${this.moveMs}`], { cwd: userPath("."), stdio: ["ignore", 2, 2, "ipc"] });
    const isCurrent = (): boolean => this.#child === child;
    child.on("message", (result) => isCurrent() && this.#finish?.(result as TaskResult));
    child.on("error", ({ message }) => isCurrent() && this.#stop(`The bot's process failed: ${message}.`));
    child.on(
      "exit",
      (code, signal) => isCurrent() && this.#stop(`The bot crashed with ${signal ?? `code ${code}`}.`),
    );
    return child;
  }

  #stop(fault: string): void {
    const child = this.#child;
    this.#child = null;
    child?.kill("SIGKILL");
    this.#finish?.({ log: [], fault, seat: null, fatal: true });
  }
}

import {
  type AnyReplay,
  buildLevel,
  type NamedMaze,
  type Recorder,
  Recording,
  type RunOptions,
  RunRecording,
  type RunReplay,
} from "../../core/waka/mod.ts";
import { userPath } from "../files.ts";
import { type BotGame, botGameOf, type OwnBot, ownTickLimit } from "./own_bot.ts";
import { KEYS, type Task } from "./tasks.ts";
import { BotProcess } from "./bot_process.ts";

/** The bot that `--bot` names. */
export class ModuleBot implements OwnBot {
  private constructor(readonly name: string, private readonly botProcess: BotProcess) {}

  /** @throws {InputError} If the module cannot be used at all. */
  static async load(name: string, moveMs: number): Promise<ModuleBot> {
    const botProcess = new BotProcess(moveMs);
    await botProcess.load(name);
    return new ModuleBot(name, botProcess);
  }

  playGame(maze: NamedMaze, seed: number): Promise<BotGame> {
    const { source } = maze;
    const tickLimit = ownTickLimit(buildLevel(source));
    const task = { kind: "game", path: userPath(this.name), source, seed, tickLimit } as const;
    return this.#record(task, new Recording(maze, { seed }));
  }

  /** Plays a Marathon run. The module is given `seed`. */
  playRun(run: RunOptions, seed: number): Promise<BotGame<RunReplay>> {
    return this.#record({ kind: "run", path: userPath(this.name), run, seed }, new RunRecording(run));
  }

  close(): void {
    this.botProcess.close();
  }

  async #record<Recorded extends AnyReplay>(
    task: Task,
    recording: Recorder<Recorded>,
  ): Promise<BotGame<Recorded>> {
    const { log, fault } = await this.botProcess.perform(task);
    log.forEach((code, at) => recording.record(at + 1, [KEYS[code]]));
    return botGameOf(recording.toReplay(), fault);
  }
}

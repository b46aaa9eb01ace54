import { PigModules } from "./pig_module.ts";
import type { Task, TaskProgress } from "./tasks.ts";
import { faultOf, UserModule } from "./user_module.ts";
import { playModuleGame, playModuleRun } from "./waka_module.ts";

/** Does tasks in the bot's thread. */
export class TaskRunner {
  readonly #pig: PigModules;

  constructor(private readonly progress: TaskProgress) {
    this.#pig = new PigModules(progress);
  }

  /** Gives null, or a sentence on what the bot did wrong. */
  perform(task: Task): Promise<string | null> {
    return this.#perform(task).then(() => null, faultOf);
  }

  async #perform(task: Task): Promise<void> {
    if (task.kind === "pigGames") return await this.#pig.playGames(task);
    const module = await UserModule.load(task.path, this.progress);
    if (task.kind === "game") playModuleGame(module, task, this.progress);
    else if (task.kind === "run") playModuleRun(module, task, this.progress);
    else if (task.kind === "pigMove") this.#pig.decide(module, task);
  }
}

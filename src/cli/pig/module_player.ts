import { Bot, type Choice, type PigView } from "../../core/pig/mod.ts";
import { type ModuleEntrant, PIG_CHOICES } from "../bots/tasks.ts";
import { BotProcess } from "../bots/bot_process.ts";

/** A user's module in one game on the console. It decides in a process of its own. */
export class ModulePlayer extends Bot {
  /** Why it has forfeited, if it has. From then on it only rolls, and so cannot win. */
  fault: string | null = null;
  /** Settles when it has made the decision that it was last asked for. */
  decided: Promise<void> = Promise.resolve();
  readonly #process: BotProcess;
  #choice: Choice | undefined;

  constructor(private readonly entrant: ModuleEntrant, private readonly seed: number, moveMs: number) {
    super();
    this.#process = new BotProcess(moveMs);
  }

  /** @throws {InputError} If the module cannot be used at all. */
  load(): Promise<void> {
    return this.#process.load(this.entrant.name);
  }

  /** Starts to decide, and gives the choice when it is asked again after `decided`. */
  override decide(view: PigView, random: number): Choice | undefined {
    const choice = this.fault ? "roll" : this.#choice;
    this.#choice = undefined;
    if (!choice) this.decided = this.#think(view, random);
    return choice;
  }

  /** Ends its process. */
  close(): void {
    this.#process.close();
  }

  async #think(view: PigView, random: number): Promise<void> {
    const { entrant: { path }, seed } = this;
    const { log, fault } = await this.#process.perform({ kind: "pigMove", path, seed, view, random });
    this.fault = fault;
    this.#choice = PIG_CHOICES[log[0]];
  }
}

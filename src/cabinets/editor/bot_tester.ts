import type { MazeDocument } from "../../core/editor/mod.ts";
import type { Skill } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { BotRun } from "./bot_run.ts";
import type { EditorSession } from "./session.ts";

/** Lets the bot try the maze on the workbench, and forgets the try as soon as the maze changes. */
export class BotTester {
  /** How well the bot plays. */
  skill: Skill = "normal";
  #latest: { readonly document: MazeDocument; readonly run: BotRun } | null = null;

  constructor(private readonly host: CabinetHost, private readonly session: EditorSession) {}

  /** The try at the maze as it stands, if there is one. */
  get run(): BotRun | null {
    return this.#latest?.document === this.session.document ? this.#latest.run : null;
  }

  /** Whether the bot is playing. */
  get busy(): boolean {
    return this.run?.outcome === null;
  }

  /** Starts a try, or stops the one that is under way. */
  toggle(): void {
    const { session, busy } = this;
    this.#latest = null;
    session.note = busy ? "The bot has stopped." : "";
    const maze = busy ? null : session.playable("tried");
    if (!maze) return;
    this.#latest = { document: session.document, run: new BotRun(maze.source, this.skill, this.host.seed()) };
  }

  /** Runs one slice, and says whether the picture changed. */
  tick(): boolean {
    const { run } = this;
    if (!run) this.#latest = null;
    if (!run || run.outcome) return false;
    run.advance();
    if (this.busy) return true;
    this.session.note = "";
    this.host.sound(this.run?.outcome?.won ? "win" : "lose");
    return true;
  }
}

import type { Choice, Match, Move } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { DieModel } from "../../engine/draw/mod.ts";
import { PACE, PigTable } from "./table.ts";

/** The table of a game that is played on this computer. It paces the bots. */
export class LocalTable extends PigTable {
  constructor(host: CabinetHost, readonly match: Match, die: DieModel) {
    super(host, match, die);
    if (!this.humanTurn) this.restTicks = PACE.botPause;
  }

  protected isPlayedHere(seat: number): boolean {
    return this.match.lineUp[seat].kind === "human";
  }

  protected nextMove(): Move | undefined {
    return this.humanTurn ? undefined : this.match.game.advance();
  }

  protected choose(choice: Choice): void {
    this.show(this.match.game.play(choice));
  }

  protected thinkingTicks(type: "opening" | "roll"): number {
    if (type === "opening") return this.hurried ? PACE.brief : PACE.botPause;
    const { gameSpeed, reducedMotion } = this.host.preferences();
    // With no tumble to watch, its time is added to the pause: bots are as easy to follow, and nothing flickers.
    const botPause = this.hurried ? 12 : Math.round(PACE.botPause / gameSpeed);
    const tumble = this.hurried ? PACE.brief : PACE.tumble;
    return botPause + (reducedMotion ? tumble : 0);
  }
}

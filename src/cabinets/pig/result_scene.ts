import type { Match } from "../../core/pig/mod.ts";
import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { BACK, type Button, CHOOSE, CONFIRM } from "../../engine/scenes/mod.ts";
import { ChartScene } from "./chart_scene.ts";
import type { PigContext } from "./context.ts";
import { promptTo } from "./words.ts";

/** How long a result waits for someone who has walked off. */
const ALONE_TICKS = 20 * TICKS_PER_SECOND;

/** The winner's seat, unless a bot has beaten a person. */
function firstChartOf({ lineUp, game: { view: { seat } } }: Match): number {
  const person = lineUp.findIndex(({ kind }) => kind === "human");
  return lineUp[seat].kind === "human" || person < 0 ? seat : person;
}

/** The end of a game on this computer. */
export class PigResultScene extends ChartScene {
  readonly unattended = "show";
  #aloneTicks = 0;

  constructor(
    private readonly context: PigContext,
    match: Match,
    justEnded?: { readonly place: number | null },
  ) {
    super(context.host, match, firstChartOf(match), justEnded);
  }

  exit(): void {
    this.#aloneTicks = 0;
  }

  override tick(): boolean {
    if (!this.context.scenes.attended && ++this.#aloneTicks > ALONE_TICKS) this.context.goHome();
    return super.tick();
  }

  protected actions(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Play again", press: this.context.start },
      { ...CHOOSE, label: "Players", press: this.context.setUp },
      { ...BACK, label: "Back", press: this.context.goHome },
    ];
  }

  protected prompt(): string {
    return promptTo(this.host, CONFIRM, "PLAY AGAIN", true);
  }
}

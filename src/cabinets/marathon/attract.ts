import { CHOICE_KEYS, isOver, Marathon, MarathonBot, type RunGame } from "../../core/waka/mod.ts";
import { paintBadge, type Painter } from "../../engine/draw/mod.ts";
import type { AttractContent, DemoGame } from "../../engine/scenes/mod.ts";
import { paintHighScores } from "../maze/mod.ts";
import { MARATHON_BRAND } from "./draw/theme.ts";
import { paintMarathonTitle } from "./draw/title.ts";
import type { RunContext } from "./play_scene.ts";
import { type RunCabinet, RunPresenter } from "./presenter.ts";
import { runScoresOf } from "./score_tables.ts";
import { titleViewOf } from "./title_scene.ts";

/** A demo is shorter than a stage, so it opens on a cleared one and shows the roll first. */
const OPENING = { pot: 5400, waitTicks: 90 };

/** A bot that rolls the die, and plays the stage that it gets. */
class RunDemo implements DemoGame {
  readonly #marathon: Marathon;
  readonly #presenter: RunPresenter;
  readonly #bot: MarathonBot;
  #game: RunGame;
  /** The bot plays a tick ahead, so that the picture can move towards it. */
  #next: RunGame;

  constructor(private readonly cabinet: RunCabinet, seed: number) {
    const marathon = this.#marathon = new Marathon({ seed });
    this.#presenter = new RunPresenter(cabinet, marathon);
    this.#presenter.marked = "roll";
    this.#bot = new MarathonBot(marathon, { skill: "normal", seed });
    const run = { ...marathon.start.run, pot: OPENING.pot };
    this.#game = { ...marathon.start, phase: "choosing", run };
    this.#next = this.#step();
  }

  get over(): boolean {
    return isOver(this.#game);
  }

  tick(): boolean {
    this.#game = this.#next;
    this.#next = this.#step();
    this.#presenter.notice(this.#game, this.cabinet.host);
    return true;
  }

  paint(painter: Painter): void {
    this.#presenter.paint(painter, this.#presenter.between(this.#game, this.#next, painter.sinceTick()));
    paintBadge(painter, "DEMO", MARATHON_BRAND.colour);
  }

  #step(): RunGame {
    const game = this.#game;
    const roll = game.phaseAge < OPENING.waitTicks ? null : CHOICE_KEYS.roll;
    return this.#marathon.step(game, [game.phase === "choosing" ? roll : this.#bot.press(game)]);
  }
}

/** What the cabinet shows to passers-by. */
export function marathonAttract(
  context: Pick<RunContext, "host" | "die" | "daily" | "waiting">,
): AttractContent {
  return {
    paintTitle: (painter) => paintMarathonTitle(painter, titleViewOf(context)),
    demo: (seed) => new RunDemo(context, seed),
    paintScores: (painter) => paintHighScores(painter, MARATHON_BRAND, runScoresOf(context.host)),
  };
}

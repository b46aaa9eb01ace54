import { buildLevel, type Game, GhostBot, isOver, newGame, step, WakaBot } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, paintBadge, type Painter } from "../../engine/draw/mod.ts";
import type { AttractContent, DemoGame } from "../../engine/scenes/mod.ts";
import { paintHud } from "./draw/hud.ts";
import { MazeView } from "./draw/maze_view.ts";
import { between } from "./draw/motion.ts";
import { paintMazeTitle } from "./draw/title.ts";
import { paintHighScores, scoreTableOf } from "./high_scores.ts";
import { gameOptionsOf, type MazeSetup } from "./lineup.ts";
import { soundEvents } from "./sounds.ts";

/** A game with a bot in every seat. */
class MazeDemo implements DemoGame {
  readonly #view: MazeView;
  readonly #bots: readonly (WakaBot | GhostBot)[];
  #game: Game;
  /** The bots play a tick ahead, so that the picture can move towards it. */
  #next: Game;

  constructor(
    private readonly host: CabinetHost,
    private readonly brand: Brand,
    { maze, lineup }: MazeSetup,
    seed: number,
  ) {
    const level = buildLevel(maze.source);
    this.#view = new MazeView(level);
    this.#game = newGame(level, level.ghosts.length > 0 ? gameOptionsOf(lineup, seed) : { seed });
    this.#bots = [
      ...this.#game.players.map((_, seat) =>
        new WakaBot(level, { skill: "normal", seed: seed + seat, seat })
      ),
      ...this.#game.haunt ? [new GhostBot(level)] : [],
    ];
    this.#next = this.#step();
  }

  get over(): boolean {
    return isOver(this.#game);
  }

  tick(): boolean {
    this.#game = this.#next;
    this.#next = this.#step();
    this.#view.notice(this.#game);
    soundEvents(this.host, this.#game);
    return true;
  }

  paint(painter: Painter): void {
    this.#view.paint(painter, between(this.#view.level, this.#game, this.#next, painter.sinceTick()));
    paintHud(painter, this.#game, this.brand.lines.join(" "));
    paintBadge(painter, "DEMO", this.brand.colour);
  }

  #step(): Game {
    return step(this.#view.level, this.#game, this.#bots.map((bot) => bot.press(this.#game)));
  }
}

/** What a maze cabinet shows to passers-by. `setup` is read for each demo. The scores are its own, or `scoreCategory`'s. */
export function mazeAttract(
  host: CabinetHost,
  brand: Brand,
  setup: () => MazeSetup,
  scoreCategory?: string,
): AttractContent {
  return {
    paintTitle: (painter, age) => paintMazeTitle(painter, brand, age + painter.sinceTick()),
    demo: (seed) => new MazeDemo(host, brand, setup(), seed),
    paintScores(painter) {
      paintHighScores(painter, brand, scoreTableOf(host, setup(), scoreCategory));
    },
  };
}

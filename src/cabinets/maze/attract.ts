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
export class BotGame {
  game: Game;
  readonly #bots: readonly (WakaBot | GhostBot)[];
  /** The bots play a tick ahead, so that the picture can move towards it. */
  #next: Game;

  constructor(private readonly view: MazeView, start: Game, seed: number) {
    const { level } = view;
    this.game = start;
    this.#bots = [
      ...start.players.map((_, seat) => new WakaBot(level, { skill: "normal", seed: seed + seat, seat })),
      ...start.haunt ? [new GhostBot(level)] : [],
    ];
    this.#next = this.#step();
  }

  /** Plays one tick. */
  advance(): void {
    this.game = this.#next;
    this.#next = this.#step();
    this.view.notice(this.game);
  }

  /** The state at a frame's moment. */
  drawnState(painter: Painter): Game {
    return between(this.view.level, this.game, this.#next, painter.sinceTick());
  }

  #step(): Game {
    return step(this.view.level, this.game, this.#bots.map((bot) => bot.press(this.game)));
  }
}

/** A bots' game with its sound and its score, for passers-by. */
class MazeDemo implements DemoGame {
  readonly #view: MazeView;
  readonly #bots: BotGame;

  constructor(
    private readonly host: CabinetHost,
    private readonly brand: Brand,
    { maze, lineup }: MazeSetup,
    seed: number,
  ) {
    const level = buildLevel(maze.source);
    const start = newGame(level, level.ghosts.length > 0 ? gameOptionsOf(lineup, seed) : { seed });
    this.#view = new MazeView(level);
    this.#bots = new BotGame(this.#view, start, seed);
  }

  get over(): boolean {
    return isOver(this.#bots.game);
  }

  tick(): boolean {
    this.#bots.advance();
    soundEvents(this.host, this.#bots.game);
    return true;
  }

  paint(painter: Painter): void {
    this.#view.paint(painter, this.#bots.drawnState(painter));
    paintHud(painter, this.#bots.game, this.brand.lines.join(" "));
    paintBadge(painter, "DEMO", this.brand.colour);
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

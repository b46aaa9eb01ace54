import { MarathonGame } from "../../src/cabinets/marathon/game.ts";
import { MazeGame } from "../../src/cabinets/maze/mod.ts";
import { DIRECTIONS, Random, TICKS_PER_SECOND } from "../../src/core/shared/mod.ts";
import type { CabinetId } from "../../src/core/world/mod.ts";
import type { CabinetGame } from "../../src/engine/scenes/mod.ts";
import { HALL_LIMITS } from "../../src/net/mod.ts";
import { LiveScreen } from "../../src/web/hall/live_screen.ts";
import { Tab } from "../cabinets/online/support.ts";
import { World } from "../net/world.ts";
import { HallCrowd, type SocketVisitor } from "../server/hall_crowd.ts";
import { FakeHost } from "../support/cabinet.ts";
import { ANN } from "../web/hall/live_support.ts";

const TICKS_PER_TURN = TICKS_PER_SECOND * HALL_LIMITS.frameMs / 1000;

function mazeGame(lineup: ConstructorParameters<typeof MazeGame>[1]["lineup"]): CabinetGame {
  const brand = { lines: [], colour: 0, shadow: 0, slogan: "" };
  return new MazeGame(new FakeHost(), { id: "maze", brand, lineup });
}

/** What is played at each cabinet. The Maze Maker sends nothing. */
const GAMES: Partial<Record<CabinetId, () => CabinetGame>> = {
  waka: () => mazeGame({ mode: "solo" }),
  ghost: () => mazeGame({ mode: "ghost", ghost: 1, waka: "easy" }),
  online: () => mazeGame({ mode: "pair", partner: "human" }),
  marathon: () => new MarathonGame(new FakeHost()),
  pig: () => new Tab(new World(), null, null, "pig").cabinet,
};

function press({ scene }: CabinetGame, key: string): void {
  scene.buttons().find(({ keys }) => keys.includes(key))?.press();
}

/** Visitors to a private hall, of whom the first few play real games, with keys pressed at random. */
export function playingCrowd(pageUrl: string, code: string, size: number, players: number): HallCrowd {
  const crowd = new HallCrowd(pageUrl, [code], size, players);
  const games = new Map<SocketVisitor, CabinetGame>();
  const random = new Random(1);
  const start = (visitor: SocketVisitor, own: CabinetGame): void => {
    const presence = { visitors: [ANN], ownScreen: visitor.session.screen, screen: () => null };
    const game = new LiveScreen(visitor.cabinet!, own, presence, false);
    games.set(visitor, game);
    game.enter();
    press(game, "Enter");
  };
  crowd.play = (visitor) => {
    const make = GAMES[visitor.cabinet!];
    const game = games.get(visitor);
    if (!make) return;
    const { phase, pigState } = game?.dataset() ?? {};
    if (!game || phase === "won" || phase === "lost" || pigState === "reviewed") {
      return start(visitor, make());
    }
    if (pigState === "asking") press(game, random.pick(["r", "r", "h"]));
    else if (!pigState && random.below(4) === 0) {
      game.scene.steer?.({ stick: random.pick([0, 1]), dir: random.pick(DIRECTIONS), repeat: false });
    }
    for (let tick = 0; tick < TICKS_PER_TURN; tick++) game.tick(true);
  };
  return crowd;
}

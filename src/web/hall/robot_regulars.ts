import {
  obstaclesOf,
  type Robot,
  type RobotWorld,
  stepRobots,
  type Visitor,
  withRobots,
} from "../../core/world/mod.ts";
import type { PlacedCabinet, Visitors } from "../../room/mod.ts";

const NAMES = ["BOT", "CPU", "ROM"];
const COLOURS = [4, 1, 3];
/** With more people than this besides the player, there are no robots. */
const MOST_PEOPLE = 3;

/** The robots of one page. No other page sees them. */
export class RobotRegulars {
  robots: readonly Robot[] = [];
  readonly #obstacles;

  constructor(private readonly cabinets: readonly PlacedCabinet[], private readonly seed: number) {
    this.#obstacles = obstaclesOf(cabinets);
  }

  /** Lets time pass. `isWanted` says whether the player has a game at a cabinet, or stands before it. */
  update(
    seconds: number,
    people: readonly Visitor[],
    { isWanted, ...rest }: Pick<RobotWorld, "player" | "still"> & { isWanted(id: string): boolean },
  ): void {
    const count = people.length === 0 ? 3 : people.length <= MOST_PEOPLE ? 2 : 0;
    const freeCabinets = this.cabinets.filter(({ id }) =>
      !isWanted(id) && people.every(({ cabinet }) => cabinet !== id)
    );
    const world = { ...rest, obstacles: this.#obstacles, freeCabinets };
    this.robots = stepRobots(withRobots(this.robots, count, this.seed, world), world, seconds);
  }

  /** The robots as figures. Their ids are below 0, where no person's is. */
  figures(): Visitors.ShownVisitor[] {
    return this.robots.map(({ pose, cabinet, arrived }, index) => ({
      id: -1 - index,
      robot: true,
      initials: NAMES[index],
      colour: COLOURS[index],
      hat: "",
      pose: { ...pose, pitch: 0 },
      cabinet: arrived ? cabinet : null,
      rank: 0,
      away: false,
      waiting: false,
      emote: null,
    }));
  }
}

import { advance, type Direction, DIRECTIONS, fractionAt, turnBetween, within } from "../shared/mod.ts";
import { type FloorPoint, metresBetween } from "./collision.ts";
import { type Obstacle, placeBefore, type Placement } from "./layout.ts";
import { walk } from "./walk.ts";

/** One of the robots that keep a quiet arcade company. */
export interface Robot {
  readonly pose: Placement;
  /** Where it is going, or has come to. */
  readonly goal: Placement;
  /** The cabinet that `goal` is at. */
  readonly cabinet: string | null;
  readonly arrived: boolean;
  /** Until it chooses another goal. */
  readonly secondsLeft: number;
  readonly random: number;
}

/** What robots find round them. */
export interface RobotWorld {
  readonly obstacles: readonly Obstacle[];
  /** The cabinets that no person plays, has a game at, or is about to step up to. */
  readonly freeCabinets: readonly { readonly id: string; readonly place: Placement }[];
  /** Where the player is. */
  readonly player: FloorPoint;
  /** Whether they move only to make way. */
  readonly still: boolean;
}

/** How near to the player a robot will stay, in metres. */
export const PERSONAL_SPACE = 1;

const PLAY_METRES = 0.72;
const PACE = 0.36;
const ARRIVED_METRES = 0.06;
const GIVE_UP_SECONDS = 14;
const PUSHES_PER_SECOND = 2.5;
/** Open floor, from which a robot looks at the cabinets, the scores, the prizes or the posters. */
const SIGHTS: readonly Placement[] = [
  { x: -3.2, z: -1.7, yaw: 0.15 },
  { x: 3.3, z: -1.9, yaw: -0.2 },
  { x: 3.9, z: -1.4, yaw: -1.5 },
  { x: -1.5, z: -1.1, yaw: Math.PI + 0.4 },
  { x: 1.2, z: -1.1, yaw: Math.PI - 0.4 },
];

/** A robot on its way to a place that neither the player nor another robot has. It prefers a cabinet. */
function withNewGoal(robot: Robot, others: readonly Robot[], world: RobotWorld, preference = 0.7): Robot {
  const random = advance(robot.random);
  const isFree = ({ goal }: Pick<Robot, "goal">): boolean =>
    metresBetween(goal, world.player) > 1.2 * PERSONAL_SPACE &&
    [robot, ...others].every((other) => metresBetween(goal, other.goal) > 0.3);
  const cabinets = world.freeCabinets
    .map(({ id, place }) => ({ cabinet: id, goal: placeBefore(place, PLAY_METRES) })).filter(isFree);
  const sights = SIGHTS.map((goal) => ({ cabinet: null, goal })).filter(isFree);
  const choices = cabinets.length > 0 && fractionAt(random, 0) < preference ? cabinets : sights;
  const choice = choices.at(Math.floor(fractionAt(random, 1) * choices.length)) ?? { cabinet: null };
  return { ...robot, ...choice, arrived: false, secondsLeft: GIVE_UP_SECONDS, random };
}

function atGoal(robot: Robot): Robot {
  const secondsLeft = (robot.cabinet ? 18 : 4) * (1 + fractionAt(robot.random, 2));
  return { ...robot, arrived: true, secondsLeft };
}

/** Exactly so many robots: the first of those `present`, and new ones that are already at play. */
export function withRobots(
  present: readonly Robot[],
  count: number,
  seed: number,
  world: RobotWorld,
): Robot[] {
  const robots = present.slice(0, count);
  for (let index = robots.length; index < count; index++) {
    const nowhere = { x: 0, z: 0, yaw: 0 };
    const random = (seed + index) >>> 0;
    const blank = { pose: nowhere, goal: nowhere, cabinet: null, arrived: false, secondsLeft: 0, random };
    const robot = atGoal(withNewGoal(blank, robots, world, 1));
    // The first soon moves on, and the others in their turn.
    robots.push({ ...robot, pose: robot.goal, secondsLeft: robot.secondsLeft * (index + 0.3) / count });
  }
  return robots;
}

/** The way to go on: along the aisle and then up to the goal, and round the player. */
function headingOf({ pose, goal }: Robot, player: FloorPoint): number {
  const far = metresBetween(pose, goal);
  const target = placeBefore(goal, Math.min(0.65, Math.max(0, far - 0.5)) * Math.max(0, Math.cos(goal.yaw)));
  const length = metresBetween(pose, target) || 1;
  const gap = metresBetween(pose, player) || 1;
  const shyness = 3 * Math.max(0, 1.5 - gap / PERSONAL_SPACE) * Math.min(1, far) / gap;
  const east = (target.x - pose.x) / length + (pose.x - player.x) * shyness;
  const south = (target.z - pose.z) / length + (pose.z - player.z) * shyness;
  return Math.atan2(-east, -south);
}

function stepRobot(robot: Robot, others: readonly Robot[], world: RobotWorld, seconds: number): Robot {
  const { pose, goal, cabinet, arrived } = robot;
  const inTheWay = metresBetween(goal, world.player) < PERSONAL_SPACE ||
    (cabinet !== null && !world.freeCabinets.some(({ id }) => id === cabinet));
  if (inTheWay || robot.secondsLeft <= 0) return withNewGoal(robot, others, world);
  const secondsLeft = robot.secondsLeft - (arrived && world.still ? 0 : seconds);
  if (!arrived && metresBetween(pose, goal) < ARRIVED_METRES) return atGoal(robot);
  const turn = turnBetween(pose.yaw, arrived ? goal.yaw : headingOf(robot, world.player));
  const pace = arrived ? 0 : PACE * Math.min(1, 0.2 + 2 * metresBetween(pose, goal));
  // It glides the way that it wants to go while it is still turning to face it.
  const input = {
    forward: pace * Math.cos(turn),
    strafe: -pace * Math.sin(turn),
    turn: -within(2 * turn, 1.5),
  };
  return { ...robot, secondsLeft, pose: walk(world.obstacles, pose, input, seconds) };
}

/** The robots after so many seconds. They leave a cabinet that a person wants, and keep clear of the player. */
export function stepRobots(robots: readonly Robot[], world: RobotWorld, seconds: number): Robot[] {
  const next = [...robots];
  robots.forEach((robot, index) => next[index] = stepRobot(robot, next, world, seconds));
  return next;
}

/** How a robot holds its cabinet's stick. */
export function stickOf({ cabinet, arrived, secondsLeft, random }: Robot): Direction | null {
  if (!cabinet || !arrived) return null;
  return DIRECTIONS[Math.floor(5 * fractionAt(random, Math.floor(secondsLeft * PUSHES_PER_SECOND)))] ?? null;
}

// One seeded game of Pig through lag, stalls, lost connections, reloads, silence and restarts of the server.
import { type BotEntrant, ONLINE_PIG, type OnlinePig } from "../../../src/core/pig/mod.ts";
import { TURN_MS, TurnLog, type TurnRecord } from "../../../src/net/mod.ts";
import { World } from "../world.ts";
import { arrive, type PigPlayer } from "./support.ts";

const BOTS: readonly BotEntrant[] = [{ kind: "dumb" }, { kind: "threshold", threshold: 20 }, {
  kind: "optimal",
}];
const MISHAP_EVERY_MS = 6000;
/** The longest that a turn may rightly stand: a move being shown, a restored room's wait, and the silence. */
const LONGEST_WAIT_MS = TURN_MS + 15_000;

/** What went wrong in a game, and how much it went through. */
export interface SoakReport {
  /** Checks at which a client's game was not the start of the server's, or at the end not all of it. */
  desyncs: number;
  /** 1 if the game ever stood for longer than the rules allow. */
  stuckTurns: number;
  /** People who played, and were not given the whole game's result on coming back. */
  lostResults: number;
  faults: number;
  moves: number;
  mishaps: number;
  restarts: number;
}

function serverGame(world: World): TurnRecord<OnlinePig> | null {
  return JSON.parse(world.manager.save("ROOM")!).state.game;
}

function agrees(
  record: TurnRecord<OnlinePig> | null | undefined,
  truth: TurnRecord<OnlinePig>,
  whole: boolean,
): boolean {
  const moves = whole ? truth.moves : truth.moves.slice(0, record?.moves.length);
  return JSON.stringify(record) === JSON.stringify({ ...truth, moves });
}

/** Troubles a player in one of five ways. `later` undoes what lasts. */
function trouble(world: World, player: PigPlayer, later: (undo: () => void) => void): void {
  const { random } = world;
  const { think } = player;
  [
    () => player.stall(500 + random.below(8000)),
    () => player.cut(),
    () => player.reload(),
    () => {
      player.offline = true;
      player.cut();
      later(() => player.offline = false);
    },
    () => {
      player.think = () => {};
      later(() => player.think = think);
    },
  ][random.below(5)]();
}

/** Plays one game, with one to eight people, bots and a watcher as the seed has it. */
export function soakPig(seed: number): SoakReport {
  const world = new World(seed);
  const { random } = world;
  const report = { desyncs: 0, stuckTurns: 0, lostResults: 0, faults: 0, moves: 0, mishaps: 0, restarts: 0 };
  const people = seed % 10 === 0 ? 8 : 1 + random.below(3);
  const bots = Array.from({ length: random.below(2) + Number(people === 1) }, () => BOTS[random.below(3)]);
  const join = () =>
    arrive(world, { bots, coach: false }, { roundTripMs: 20 + random.below(400), jitterMs: 80 });
  const players = Array.from({ length: people }, join);
  for (const player of players) {
    const holdAt = 12 + random.below(20);
    player.client.start();
    player.think = () => {
      if (player.view.standIns.includes(player.view.seat!)) player.client.takeOver();
      else player.move(holdAt);
    };
  }
  world.until(() => players.every(({ view }) => view.game));
  const everyone = [...players, join()];
  const troubled = new Set<PigPlayer>();
  let calm = false;
  let movedAtMs = world.nowMs;
  world.every(MISHAP_EVERY_MS, () => {
    const player = everyone[random.below(everyone.length)];
    if (calm || troubled.has(player)) return;
    report.mishaps++;
    // A restart gives a silent player their time again, so none comes while a turn is being timed.
    if (random.below(15) === 0 && world.nowMs - movedAtMs < 3000) {
      report.restarts++;
      return world.restart();
    }
    trouble(world, player, (undo) => {
      troubled.add(player);
      world.at(world.nowMs + random.below(60_000), () => troubled.delete(player) && undo());
    });
  });

  let truth = serverGame(world)!;
  while (new TurnLog(ONLINE_PIG, truth).mover !== null) {
    world.run(1000);
    const before = truth.moves.length;
    truth = serverGame(world)!;
    if (truth.moves.length > before) movedAtMs = world.nowMs;
    const games = everyone.flatMap(({ client }) => client.view?.game?.record() ?? []);
    report.desyncs += games.filter((game) => !agrees(game, truth, false)).length;
    if (world.nowMs - movedAtMs > LONGEST_WAIT_MS) return { ...report, stuckTurns: 1 };
  }
  calm = true;
  world.until(() => troubled.size === 0);
  world.run(20_000);
  const end = truth.moves.reduce(ONLINE_PIG.step, truth.first);
  for (const player of everyone) {
    const game = player.client.view?.game;
    const isRight = agrees(game?.record(), truth, true) &&
      JSON.stringify(game?.state) === JSON.stringify(end);
    if (!isRight) report.desyncs++;
  }
  // A result must outlast both the server's process and the player's page.
  world.restart();
  for (const player of players) player.reload();
  world.run(3000);
  report.lostResults =
    players.filter(({ client }) => !agrees(client.view?.lastPlayed?.game, truth, true)).length;
  return { ...report, faults: world.faults.length, moves: truth.moves.length };
}

/** The sums over the games of the seeds from 1 on. */
export function soakPigGames(games: number): SoakReport {
  const reports = Array.from({ length: games }, (_, at) => soakPig(at + 1));
  return reports.reduce((sum, report) => {
    for (const key of Object.keys(sum) as (keyof SoakReport)[]) sum[key] += report[key];
    return sum;
  });
}

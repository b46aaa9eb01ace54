// What a large board, a stream of replays and a series of kills do to the server, on each database.
import { setTimeout as delay } from "node:timers/promises";
import { sql } from "kysely";
import { TICKS_PER_SECOND } from "../../src/core/shared/mod.ts";
import { encodeReplayFile, type RunReplay } from "../../src/core/waka/mod.ts";
import { DAY_MS } from "../../src/net/mod.ts";
import {
  Boards,
  type Database,
  type DatabaseLocation,
  playerOf,
  Runs,
} from "../../src/server/database/mod.ts";
import { submitThroughKills } from "../../tests/server/api/kills.ts";
import { ApiPlayer, marathonGame } from "../../tests/server/api/support.ts";
import { fillBoard } from "../../tests/server/database/large_board.ts";
import {
  emptyLocation,
  flagsOf,
  opened,
  POSTGRES_URL,
  type StoredKind,
} from "../../tests/server/database/support.ts";
import { LoadGenerator } from "../../tests/server/load_generator.ts";
import { builtSite, eventually, serveIn } from "../../tests/server/support.ts";
import { type Figure, median } from "./figure.ts";

const SMALL = 10_000;
const LARGE = 1_000_000;
const SAMPLES = 300;

const ROOMS = 200;
const SECONDS = 15;
const REPLAYS_PER_SECOND = 20;
const REPLAY_TICKS = 10 * 60 * TICKS_PER_SECOND;
const KILLS = 20;

async function filled(database: Database, size: number): Promise<{ boards: Boards; size: number }> {
  await fillBoard(database, size);
  // Postgres does this by itself soon after, and would otherwise do it during the timing.
  if (database.kind === "postgres") await sql`vacuum analyze`.execute(database.sql());
  return { boards: new Boards(database), size };
}

/** The two boards are asked in turn, so that other load on the machine falls on both. */
async function measureBoards(kind: StoredKind): Promise<Figure[]> {
  await using smallLocation = await emptyLocation(kind);
  await using largeLocation = await emptyLocation(kind);
  await using small = await opened(smallLocation);
  await using large = await opened(largeLocation);
  const sides = [await filled(small, SMALL), await filled(large, LARGE)];
  const standingAt = (boards: Boards, place: number) =>
    boards.standing("marathon", `player-${Math.ceil(place)}`);
  const queries: Record<string, (boards: Boards, size: number, share: number) => Promise<unknown>> = {
    "a top ten": (boards) => Promise.all([boards.page("marathon", 0, 10), boards.total("marathon")]),
    "a rank in the top 1,000": (boards, _, share) => standingAt(boards, share * 1000),
    "a rank anywhere": (boards, size, share) => standingAt(boards, share * size),
  };
  const figures: Figure[] = [];
  for (const [name, query] of Object.entries(queries)) {
    const times: number[][] = sides.map(() => []);
    for (let sample = 1; sample <= SAMPLES; sample++) {
      for (const [side, { boards, size }] of sides.entries()) {
        const start = performance.now();
        if (!await query(boards, size, sample / SAMPLES)) throw new Error(`${name} was not found.`);
        times[side].push(performance.now() - start);
      }
    }
    const [smallMs, largeMs] = times.map(median);
    figures.push(
      { name: `${name} of 1,000,000`, value: largeMs, unit: "ms" },
      { name: `${name}, against 10,000`, value: largeMs / smallMs, unit: "times", atMost: 3 },
    );
  }
  return figures;
}

/** The bot's first run that lasts ten minutes. */
function longRun(): RunReplay {
  for (let seed = 1;; seed++) {
    const replay = marathonGame({ seed }, REPLAY_TICKS);
    if (replay.ticks === REPLAY_TICKS) return replay;
  }
}

/** Makes players who each hold an hour-old run with the replay's seed, and gives a way to send each one's score. */
async function submissions(location: DatabaseLocation, address: string, replay: RunReplay) {
  await using database = await opened(location);
  const runs = new Runs(database);
  const text = encodeReplayFile(replay);
  const ticket = {
    board: "marathon",
    seed: replay.run.seed,
    issued: Date.now() - DAY_MS / 24,
    expires: Date.now() + DAY_MS,
  };
  return await Promise.all(Array.from({ length: SECONDS * REPLAYS_PER_SECOND }, async (_, index) => {
    const player = new ApiPlayer(address, `${index}`);
    const run = await runs.add({ ...ticket, player: playerOf(player.token) });
    return () => player.send("POST", "scores", { run, token: player.token, initials: "ABC", replay: text });
  }));
}

/** Runs the real server with its rooms. With a location, it also saves them and is sent the replay. */
async function underLoad(
  location: DatabaseLocation,
  replay?: RunReplay,
): Promise<{ latePercent: number; proven: number }> {
  using site = builtSite();
  await using server = serveIn(site.path, "--port", "0", ...flagsOf(location));
  const address = await server.address();
  const sends = replay ? await submissions(location, address, replay) : [];
  const load = new LoadGenerator(address, ROOMS);
  await eventually(() =>
    load.players.length === 2 * ROOMS && load.players.every(({ confirmedTick }) => confirmedTick > 120)
  );
  const lateTicks = async (): Promise<number> => (await (await fetch(`${address}healthz`)).json()).lateTicks;
  const before = await lateTicks();
  const start = performance.now();
  const answers = Promise.all(
    sends.map((send, index) => delay(1000 * index / REPLAYS_PER_SECOND).then(send)),
  );
  await Promise.all([answers, delay(SECONDS * 1000)]);
  const seconds = (performance.now() - start) / 1000;
  const late = await lateTicks() - before;
  load.leave();
  const proven =
    (await answers).filter(({ status, ticks }) => status === 201 && ticks === REPLAY_TICKS).length;
  return { latePercent: 100 * late / (seconds * TICKS_PER_SECOND), proven: proven / seconds };
}

async function measureLoad(kind: StoredKind, replay: RunReplay): Promise<Figure[]> {
  await using location = await emptyLocation(kind);
  const alone = await underLoad({ kind: "memory" });
  const busy = await underLoad(location, replay);
  return [
    { name: `late ticks, ${ROOMS} rooms alone`, value: alone.latePercent, unit: "%" },
    {
      name: "more late ticks, saving and verifying",
      value: busy.latePercent - alone.latePercent,
      unit: "% of ticks",
      atMost: 1,
    },
    // The time runs until the last answer, so a server that keeps up is just under the rate of sending.
    {
      name: "ten-minute replays proven",
      value: busy.proven,
      unit: "a second",
      atLeast: REPLAYS_PER_SECOND - 0.5,
    },
  ];
}

async function measureKills(kind: StoredKind): Promise<Figure[]> {
  await using location = await emptyLocation(kind);
  const { acknowledged, resent, lost, doubled } = await submitThroughKills(location, KILLS);
  return [
    { name: `${KILLS} kills: scores lost`, value: lost, unit: `of ${acknowledged}`, atMost: 0 },
    { name: `${KILLS} kills: scores doubled`, value: doubled, unit: `of ${acknowledged}`, atMost: 0 },
    { name: `${KILLS} kills: stored, unanswered and sent again`, value: resent, unit: `of ${acknowledged}` },
  ];
}

/** Measures SQLite, and Postgres too if `TEST_DATABASE_URL` is set. It takes some minutes. */
export async function measure(): Promise<Figure[]> {
  if (!POSTGRES_URL) {
    console.error("  Postgres is skipped. To measure it: .ci/with-postgres deno task bench database");
  }
  const replay = longRun();
  const figures: Figure[] = [];
  for (const kind of POSTGRES_URL ? ["sqlite", "postgres"] as const : ["sqlite"] as const) {
    const own = [
      ...await measureLoad(kind, replay),
      ...await measureKills(kind),
      ...await measureBoards(kind),
    ];
    figures.push(...own.map((figure) => ({ ...figure, name: `${kind}: ${figure.name}` })));
  }
  return figures;
}

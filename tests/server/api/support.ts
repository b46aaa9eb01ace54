import {
  type AnyReplay,
  buildLevel,
  DEFAULT_SETTINGS,
  encodeReplayFile,
  type Game,
  type Input,
  isOver,
  MarathonBot,
  type NamedMaze,
  newGame,
  Recording,
  type Replay,
  type RunOptions,
  RunRecording,
  type RunReplay,
  step,
  WakaBot,
} from "../../../src/core/waka/mod.ts";
import { API_PATH, type Ticket } from "../../../src/net/mod.ts";
import type { ApiOptions } from "../../../src/server/api/mod.ts";
import { ArcadeServer } from "../../../src/server/arcade_server.ts";
import type { Database } from "../../../src/server/database/mod.ts";
import { LOOPBACK } from "../support.ts";

/** A maze that the key `right` clears in under three seconds. The test server has it as `maze-lane`. */
export const LANE: NamedMaze = {
  name: "Lane",
  source: { rows: ["1111", "1p71", "1111"], settings: DEFAULT_SETTINGS },
};

/** One player's Classic game, to its result. The bot plays unless `press` is given. */
export function classicGame(maze: NamedMaze, seed: number, press?: (game: Game) => Input): Replay {
  const level = buildLevel(maze.source);
  const bot = new WakaBot(level, { seed });
  const recording = new Recording(maze, { seed });
  for (let game = newGame(level, { seed }); !isOver(game);) {
    const inputs = [press ? press(game) : bot.press(game)];
    game = step(level, game, inputs);
    recording.record(game.tick, inputs);
  }
  return recording.toReplay();
}

/** A Marathon run that the bot plays for some ticks. */
export function marathonGame(run: RunOptions, ticks: number): RunReplay {
  const recording = new RunRecording(run);
  const bot = new MarathonBot(recording.marathon, { seed: 1 });
  for (let game = recording.marathon.start; game.tick < ticks && !isOver(game);) {
    const inputs = [bot.press(game)];
    game = recording.marathon.step(game, inputs);
    recording.record(game.tick, inputs);
  }
  return recording.toReplay();
}

/** An answer of the API. Tests read whichever fields they expect. */
// deno-lint-ignore no-explicit-any
export type Answer = { readonly status: number } & Record<string, any>;

/** One player's requests to a server. */
export class ApiPlayer {
  readonly token: string;

  constructor(private readonly address: string, readonly initials: string) {
    this.token = `secret-token-of-${initials}`;
  }

  /** Sends a request with the token in its header. A body that is not a text is sent as JSON. */
  async send(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await fetch(this.address + API_PATH + path, {
      method,
      headers: { Authorization: `Bearer ${this.token}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { ...await response.json(), status: response.status };
  }

  async ticket(board: string): Promise<Answer & Ticket> {
    return await this.send("POST", "runs", { board, token: this.token }) as Answer & Ticket;
  }

  /** Hands in a replay for a run, with any fields of the body changed. */
  submit({ run }: Pick<Ticket, "run">, replay: AnyReplay, changes: object = {}): Promise<Answer> {
    const { token, initials } = this;
    return this.send("POST", "scores", {
      run,
      token,
      initials,
      replay: JSON.parse(encodeReplayFile(replay)),
      ...changes,
    });
  }
}

/** A real server whose clock the test moves. */
export interface ApiServer extends AsyncDisposable {
  readonly address: string;
  /** It starts at noon on Friday 25 December 2026. */
  readonly clock: { now: number };
  player(initials: string): ApiPlayer;
}

/** Starts such a server on a database, or in memory. */
export async function startApi(database?: Database, options: ApiOptions = {}): Promise<ApiServer> {
  const clock = { now: Date.UTC(2026, 11, 25, 12) };
  const findMaze = (id: string) => Promise.resolve(id === "lane" ? LANE : null);
  const server = new ArcadeServer({ database, api: { now: () => clock.now, findMaze, ...options } });
  await server.start(LOOPBACK);
  return {
    address: server.address,
    clock,
    player: (initials) => new ApiPlayer(server.address, initials),
    [Symbol.asyncDispose]: () => server.stop(),
  };
}

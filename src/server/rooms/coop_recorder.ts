import { setTimeout as delay } from "node:timers/promises";
import { BUILT_IN_MAZES, type Coop, coopReplay, encodeReplayFile } from "../../core/waka/mod.ts";
import { coopBoard, type PublishedResult, type Publisher } from "../../net/mod.ts";
import { builtInMazeId, readInitials } from "../api/mod.ts";
import { type Database, digestOf, isUnavailable, Players, Scores } from "../database/mod.ts";
import type { RoomLog } from "./room_leases.ts";

/** The most games that wait for a database that is down. */
const MAX_WAITING = 500;
const RETRY_MS = 1000;
/** How long a stopping server waits for them. */
const STOP_MS = 2000;

type FinishedGame = PublishedResult & { readonly at: number };

/** A player with their initials as a board shows them, or nobody if those cannot go on a board. */
function presentable(player: Publisher | null): Publisher[] {
  try {
    return player ? [{ ...player, initials: readInitials(player.initials) }] : [];
  } catch {
    return [];
  }
}

/** Puts finished co-op games on their boards. The server played them itself, so they need no verifying. */
export class CoopRecorder {
  readonly #scores: Scores;
  readonly #players: Players;
  readonly #waiting: FinishedGame[] = [];
  readonly #stopping = new AbortController();
  #writing: Promise<void> = Promise.resolve();

  constructor(database: Database, private readonly log: RoomLog) {
    this.#scores = new Scores(database);
    this.#players = new Players(database);
  }

  /** Records a game, now or once the database is back. A game given twice is recorded once. */
  record(game: PublishedResult): void {
    if (this.#waiting.length >= MAX_WAITING) return this.log("A co-op score was lost: too many are waiting.");
    if (this.#waiting.push({ ...game, at: Date.now() }) === 1) this.#writing = this.#writeAll();
  }

  /** Gives the waiting games a last chance. */
  async stop(): Promise<void> {
    await Promise.race([this.#writing, delay(STOP_MS, null, { signal: this.#stopping.signal })]);
    this.#stopping.abort();
    if (this.#waiting.length > 0) this.log(`${this.#waiting.length} co-op scores could not be recorded.`);
  }

  async #writeAll(): Promise<void> {
    while (this.#waiting.length > 0 && !this.#stopping.signal.aborted) {
      try {
        await this.#write(this.#waiting[0]);
      } catch (error) {
        if (isUnavailable(error)) {
          await delay(RETRY_MS, null, { signal: this.#stopping.signal }).catch(() => {});
          continue;
        }
        this.log("A co-op score could not be recorded.", error);
      }
      this.#waiting.shift();
    }
  }

  async #write({ at, ...game }: FinishedGame): Promise<void> {
    // The rules of co-op made both.
    const maze = game.maze as Coop["setup"];
    const result = game.result as typeof game.result & Coop["outcome"] & { ticks: number };
    const mazeId = builtInMazeId(maze.source);
    // The name that the room gave the maze is a player's own text, and so is not published.
    const builtIn = BUILT_IN_MAZES.find(({ name }) => name.toLowerCase() === mazeId);
    const replay = builtIn && coopReplay({ ...result, maze: { name: builtIn.name, source: maze.source } });
    const players: Publisher[] = [];
    for (const player of game.players.flatMap(presentable)) {
      if (!await this.#players.isBanned(player.tokenHash)) players.push(player);
    }
    if (!mazeId || !replay || players.length === 0) return;
    const text = encodeReplayFile(replay);
    const runOf = (team: Publisher[]) =>
      `coop-${digestOf(text + team.map(({ tokenHash }) => tokenHash).join())}`;
    const [player, partner] = new Set(players.map(({ tokenHash }) => tokenHash));
    await this.#scores.add({
      board: coopBoard(mazeId),
      run: runOf(players),
      player,
      partner,
      initials: players.map(({ initials }) => initials).join("+"),
      score: result.scores.reduce((sum, score) => sum + score),
      ticks: result.ticks,
      replay: text,
      at,
    });
    // One of a pair may have agreed first, and been recorded alone.
    for (const one of players.length > 1 ? players : []) {
      const alone = await this.#scores.ofRun(runOf([one]));
      if (alone) await this.#scores.remove(alone.id);
    }
  }
}

import { freshSeed } from "../../cli/mod.ts";
import { dailyRun } from "../../core/waka/mod.ts";
import { API_LIMITS, dailyBoard, DAY_MS, type Receipt, TICK_MS, type Ticket } from "../../net/mod.ts";
import { Boards, CopiedPlay, type Database, digestOf, Runs, Scores } from "../database/mod.ts";
import { type Board, findBoard, type FindMaze } from "./board_names.ts";
import type { MazeCatalogue } from "./maze_catalogue.ts";
import type { ExpectedGame } from "./proof.ts";
import { Refusal } from "./refusal.ts";
import { isId } from "./requests.ts";
import type { Verifier } from "./verifier.ts";

/** What the routes share. */
export interface ApiServices {
  readonly database: Database;
  readonly verifier: Verifier;
  /** The time in milliseconds since 1970. */
  readonly now: () => number;
  readonly findMaze: FindMaze;
  readonly catalogue: MazeCatalogue;
}

/** A game that a player hands in. */
export interface Submission {
  readonly run: string;
  readonly player: string;
  readonly initials: string;
  /** The text of the replay file. */
  readonly replay: string;
}

/** A daily run begun before midnight can be finished, and sent again, all through the next day. */
const DAILY_RUN_DAYS = 2;

function expectedOn(board: Board, seed: number): ExpectedGame {
  if (board.kind === "maze") return { game: "classic", maze: board.maze, seed };
  return { game: "marathon", run: board.kind === "daily" ? dailyRun(board.date) : { seed } };
}

function checkOpen(board: Board, now: number): void {
  const closed = (why: string) => new Refusal("closedBoard", why);
  if (board.kind === "week") throw closed("Play for the board marathon: its scores enter the week's too.");
  if (board.kind === "coop") throw closed("The server records co-op games by itself.");
  if (board.kind === "daily" && board.name !== dailyBoard(now)) {
    throw closed("Only today's daily run is ranked.");
  }
}

const borrowedRun = () => new Refusal("borrowed", "This run was handed to another player.");

/** Hands out runs, and decides which games count. */
export class Referee {
  readonly #runs: Runs;
  readonly #scores: Scores;
  readonly #boards: Boards;

  constructor(private readonly services: ApiServices) {
    this.#runs = new Runs(services.database);
    this.#scores = new Scores(services.database);
    this.#boards = new Boards(services.database);
  }

  /** A new run for a player on a board. */
  async issue(boardName: string, player: string): Promise<Ticket> {
    const issued = this.services.now();
    const board = await findBoard(boardName, issued, this.services.findMaze);
    checkOpen(board, issued);
    const { seed, expires } = board.kind === "daily"
      ? { seed: dailyRun(board.date).seed, expires: Date.parse(board.date) + DAILY_RUN_DAYS * DAY_MS }
      : { seed: freshSeed(), expires: issued + API_LIMITS.runDays * DAY_MS };
    const run = await this.#runs.add({ player, board: board.name, seed, issued, expires });
    return { run, seed, board: board.name, expires };
  }

  /** Proves a game and stores its score, unless it is stored already. A refused game leaves its run unused. */
  async submit(submission: Submission): Promise<{ receipt: Receipt; isNew: boolean }> {
    const isNew = isId(submission.run) && await this.#count(submission);
    const stored = isId(submission.run) && await this.#scores.ofRun(submission.run);
    if (!stored) throw new Refusal("unknownRun", "This server has no such run. It may have expired.");
    if (stored.player !== submission.player) throw borrowedRun();
    if (stored.digest !== digestOf(submission.replay)) {
      throw new Refusal("repeated", "This run has been counted already, with another replay.");
    }
    const { id, board, score, ticks } = stored;
    const standing = await this.#boards.standing(board, submission.player);
    const best = standing?.entries.some((entry) => entry.id === id) ?? false;
    return { receipt: { id, board, score, ticks, rank: standing?.rank ?? 0, best }, isNew };
  }

  /** Stores the score of a run that is still open, and says whether it did. */
  async #count({ run: id, player, initials, replay }: Submission): Promise<boolean> {
    const { now, findMaze, verifier } = this.services;
    const at = now();
    const run = await this.#runs.find(id);
    if (!run) return false;
    if (run.player !== player) throw borrowedRun();
    if (at >= run.expires) {
      throw new Refusal("expired", "This run has expired, so its score cannot be ranked.");
    }
    const expected = expectedOn(await findBoard(run.board, at, findMaze), run.seed);
    const { maze: _, ...proof } = await verifier.verify({
      replay,
      expected,
      elapsedTicks: (at - run.issued) / TICK_MS,
    });
    try {
      const score = { ...proof, run: id, board: run.board, player, initials, digest: digestOf(replay), at };
      return await this.#scores.redeem(score);
    } catch (error) {
      if (!(error instanceof CopiedPlay)) throw error;
      throw error.owner === player
        ? new Refusal("repeated", "You have sent this very game before.")
        : new Refusal("borrowed", "Another player has sent this very game before.");
    }
  }
}

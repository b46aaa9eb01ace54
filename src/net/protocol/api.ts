// What the server's HTTP API and its clients agree on. docs/api.md describes the routes.
import type { FeaturedMaze } from "./sharing.ts";

/** Where the routes begin, relative to the page. */
export const API_PATH = "api/v1/";

/** The API's fixed limits, as `GET info` gives them. */
export const API_LIMITS = {
  minTokenChars: 16,
  maxTokenChars: 64,
  bodyBytes: 512 * 1024,
  /** Unused runs for one player on one board. One more drops the oldest. */
  openRuns: 100,
  runDays: 7,
  /** How long a replay is kept that is on no board, or behind a short link. */
  unrankedDays: 90,
  pageEntries: 100,
  pageOffset: 10_000,
  /** Ranks past this are estimates. */
  exactRanks: 1000,
} as const;

/** The status of each refusal. */
export const API_ERRORS = {
  badRequest: 400,
  badToken: 400,
  badInitials: 400,
  borrowed: 403,
  banned: 403,
  closedBoard: 403,
  notFound: 404,
  unknownBoard: 404,
  unknownRun: 404,
  unknownReplay: 404,
  unknownMaze: 404,
  unknownLink: 404,
  repeated: 409,
  expired: 410,
  oversized: 413,
  tooLong: 413,
  quota: 413,
  rudeInitials: 422,
  rudeTitle: 422,
  altered: 422,
  wrongSeed: 422,
  wrongGame: 422,
  notCleared: 422,
  hurried: 422,
  busy: 429,
  tooMany: 429,
  fault: 500,
  storageDown: 503,
} as const;

/** Why a request was refused. */
export type ApiErrorCode = keyof typeof API_ERRORS;

/** The body of a refusal. */
export interface ApiRefusal {
  readonly error: ApiErrorCode;
  /** A sentence for the player. */
  readonly message: string;
}

/** Whether the same request may succeed later. */
export function isRetryable(status: number): boolean {
  return status === 429 || status >= 500;
}

/** What a board ranks by: the highest `score`, or the fewest `ticks`. */
export type BoardOrder = "score" | "time";

/** The answer of `GET info`. */
export interface ServerInfo {
  readonly api: 1;
  readonly storage: "memory" | "sqlite" | "postgres";
  /** The server's clock, in milliseconds since 1970. */
  readonly now: number;
  readonly boards: readonly { readonly board: string; readonly title: string; readonly order: BoardOrder }[];
  readonly limits: Readonly<Record<string, number>>;
  readonly featured: FeaturedMaze | null;
}

/** The answer of `POST runs`: leave to play one ranked game from a seed. */
export interface Ticket {
  readonly run: string;
  readonly seed: number;
  /** The board's full name. */
  readonly board: string;
  /** When its score is no longer taken. */
  readonly expires: number;
}

/** The answer of `POST scores`. */
export interface Receipt {
  readonly id: string;
  readonly board: string;
  readonly score: number;
  readonly ticks: number;
  /** The rank of the player's best entry. */
  readonly rank: number;
  /** Whether this score is that entry. */
  readonly best: boolean;
}

/** One line of a board. */
export interface Entry {
  /** The id of the score, and of its replay. */
  readonly id: string;
  readonly rank: number;
  readonly initials: string;
  readonly score: number;
  readonly ticks: number;
  /** The stage in which a Marathon run ended. */
  readonly stage: number | null;
  readonly at: number;
  /** Whether it belongs to the token that asked. */
  readonly mine: boolean;
}

/** A player's place on a board. */
export interface Standing {
  readonly rank: number;
  /** False if the ranks are estimates. */
  readonly exact: boolean;
  /** The player's entry, with up to two on each side. */
  readonly entries: readonly Entry[];
}

/** The answer of `GET boards/BOARD`. */
export interface BoardPage {
  readonly board: string;
  readonly order: BoardOrder;
  readonly total: number;
  readonly entries: readonly Entry[];
  /** The offset of the next page, if there is one. */
  readonly next: number | null;
  readonly you: Standing | null;
}

/** A day in milliseconds. */
export const DAY_MS = 24 * 60 * 60 * 1000;

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The board of the daily run at a time. */
export function dailyBoard(time: number): string {
  return `daily-${dateOf(time)}`;
}

/** The board of Marathon in the week of a time. Weeks begin on Monday, in UTC. */
export function weekBoard(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return `week-${dateOf(time - daysSinceMonday * DAY_MS)}`;
}

/** The board of a maze's fastest clears. A built-in maze's id is its name in lower case. */
export function mazeBoard(id: string): string {
  return `maze-${id}`;
}

/** The board of a maze's co-op games. */
export function coopBoard(id: string): string {
  return `coop-${id}`;
}

/** What a board ranks by. */
export function orderOf(board: string): BoardOrder {
  return board.startsWith("maze-") ? "time" : "score";
}

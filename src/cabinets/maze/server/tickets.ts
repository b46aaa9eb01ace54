import * as v from "valibot";
import type { RecordFormat, RecordStore } from "../../../engine/storage/mod.ts";
import { API_LIMITS, dailyBoard, DAY_MS, type Ticket } from "../../../net/mod.ts";
import { Backoff } from "./api_client.ts";
import type { ClientContext } from "./context.ts";
import type { ServerPlayer } from "./player.ts";

const MINUTE_MS = 60_000;
const SPARES_A_BOARD = 2;
/** The server drops a player's oldest unused tickets, so spares are replaced while it can be reached. */
const REPLACE_AFTER_MS = 30 * MINUTE_MS;
const TAKEN_A_BOARD = 3;
const TAKEN_KEPT_MS = API_LIMITS.runDays * DAY_MS;

const Schema = v.object({
  run: v.string(),
  token: v.string(),
  /** `marathon`, `daily` or a maze's. */
  board: v.string(),
  seed: v.number(),
  /** When it was fetched or, once it is stored, taken. */
  time: v.number(),
});

/** The right to have one game ranked. */
export type HeldTicket = v.InferOutput<typeof Schema>;

const FORMAT: RecordFormat<HeldTicket> = {
  name: "ticket",
  version: 1,
  parse: (data) => v.parse(Schema, data),
};

/**
 * Tickets, fetched ahead of the games that take them. Spares stay in this tab's memory, so no other tab or export
 * can have the same one. A ticket is stored once a game takes it, under that game's board and seed.
 */
export class Tickets {
  readonly #taken: RecordStore<HeldTicket>;
  /** By the board's full name, the newest last. */
  readonly #spares = new Map<string, HeldTicket[]>();
  /** The boards that may be short of spares. */
  readonly #wanted = new Set<string>();
  readonly #backoff: Backoff;
  #fetching = false;

  /** `onUnknown` hears of a board that the server does not have. */
  constructor(
    private readonly context: ClientContext,
    private readonly player: ServerPlayer,
    private readonly onUnknown: (board: string) => void,
  ) {
    this.#taken = context.records(FORMAT);
    this.#backoff = new Backoff(context.now);
  }

  /** Whether this browser has had a ticket lately, which shows that the site has a server. */
  get anyTaken(): boolean {
    return this.#taken.all().size > 0;
  }

  /** Has spares fetched for a board, unless there are enough. */
  want(board: string): void {
    this.#wanted.add(board);
    void this.fetchWanted();
  }

  /** Gives a spare to a game that starts now. */
  take(board: string): HeldTicket | null {
    const spare = this.#sparesOf(board).pop();
    const now = this.context.now();
    const newestFirst = [...this.#taken.all()].sort(([, a], [, b]) => b.time - a.time);
    // Every daily run has the same seed, so a new one would find an earlier one's ticket.
    const kept = board === "daily" ? 0 : TAKEN_A_BOARD - 1;
    const surplus = newestFirst.filter(([, ticket]) => ticket.board === board).slice(kept);
    const old = newestFirst.filter(([, { time }]) => now - time > TAKEN_KEPT_MS);
    for (const [id] of [...surplus, ...old]) this.#taken.remove(id);
    if (spare) this.#taken.put(`${board}-${spare.seed}`, { ...spare, time: now });
    this.want(board);
    return spare ?? null;
  }

  /** The ticket that a game took when it started. */
  find(board: string, seed: number): HeldTicket | null {
    return this.#taken.get(`${board}-${seed}`);
  }

  /** Forgets a ticket whose game has ended. */
  spend({ board, seed }: HeldTicket): void {
    this.#taken.remove(`${board}-${seed}`);
  }

  /** Forgets the tickets that games have taken. */
  clear(): void {
    for (const id of this.#taken.all().keys()) this.#taken.remove(id);
  }

  /** Fetches what is wanted, one ticket at a time. After a failure it does nothing for a while. */
  async fetchWanted(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    for (const board of this.#wanted) {
      while (this.#wanted.has(board) && !this.#backoff.waiting) await this.#fetchOne(board);
    }
    this.#fetching = false;
  }

  async #fetchOne(board: string): Promise<void> {
    const { api, now } = this.context;
    const fresh = this.#sparesOf(board).filter(({ time }) => now() - time < REPLACE_AFTER_MS);
    if (fresh.length >= SPARES_A_BOARD || this.player.agreed === false) {
      return void this.#wanted.delete(board);
    }
    const { token } = this.player;
    const name = this.#fullName(board);
    const answer = await api.post<Ticket>("runs", { board: name, token });
    if (answer.ok) {
      const ticket = { run: answer.value.run, seed: answer.value.seed, board, token, time: now() };
      this.#spares.set(name, [...this.#spares.get(name) ?? [], ticket].slice(-SPARES_A_BOARD));
      return this.#backoff.reset();
    }
    if (answer.retryMs === null) this.#wanted.delete(board);
    if (answer.error === "unknownBoard" && board.startsWith("maze-")) this.onUnknown(board);
    else this.#backoff.fail(answer);
  }

  /** The spares that are still good: an import or a deletion may have changed the token. */
  #sparesOf(board: string): HeldTicket[] {
    const name = this.#fullName(board);
    const good = (this.#spares.get(name) ?? []).filter(({ token, time }) =>
      token === this.player.knownToken && this.context.now() - time < DAY_MS
    );
    this.#spares.set(name, good);
    return good;
  }

  #fullName(board: string): string {
    return board === "daily" ? dailyBoard(this.context.now()) : board;
  }
}

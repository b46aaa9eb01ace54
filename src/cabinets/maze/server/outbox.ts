import * as v from "valibot";
import type { RecordFormat, RecordStore } from "../../../engine/storage/mod.ts";
import { API_LIMITS, DAY_MS, orderOf, type Receipt } from "../../../net/mod.ts";
import { Backoff } from "./api_client.ts";
import type { ClientContext } from "./context.ts";
import { areBoardInitials, type ServerPlayer } from "./player.ts";

/** A game whose tab was closed over its initials goes out after this long, under the last ones used. */
const SIGNING_MS = 10 * 60_000;
/** A ticket lasts no longer, so an unpublished game is then of no use. */
const KEPT_MS = API_LIMITS.runDays * DAY_MS;
const SETTLED_KEPT = 10;

const Schema = v.object({
  run: v.string(),
  token: v.string(),
  board: v.string(),
  seed: v.number(),
  /** What to call its board. */
  title: v.string(),
  /** The replay file's text, until the server has answered. */
  replay: v.string(),
  score: v.number(),
  ticks: v.number(),
  time: v.number(),
  initials: v.string(),
  state: v.picklist(["signing", "ready", "badInitials", "ranked", "refused"]),
  /** Why the server refused it or its initials, or why it could not be sent yet. */
  message: v.optional(v.string(), ""),
  rank: v.optional(v.number(), 0),
  /** Whether it is the player's entry on its board. */
  best: v.optional(v.boolean(), false),
});

/** A finished game on its way to a board. */
export type Submission = v.InferOutput<typeof Schema>;

const FORMAT: RecordFormat<Submission> = {
  name: "submission",
  version: 1,
  parse: (data) => v.parse(Schema, data),
};

function isSettled({ state }: Submission): boolean {
  return state === "ranked" || state === "refused";
}

/** Orders the games of one board, the best first. */
function byMerit(a: Submission, b: Submission): number {
  return orderOf(a.board) === "time" ? a.ticks - b.ticks : b.score - a.score;
}

/** Finished games, stored until the server has answered. Any tab may send one, as a second sending adds nothing. */
export class Outbox {
  readonly #records: RecordStore<Submission>;
  readonly #backoff: Backoff;
  #sending: Promise<void> | null = null;

  constructor(private readonly context: ClientContext, private readonly player: ServerPlayer) {
    this.#records = context.records(FORMAT);
    this.#backoff = new Backoff(context.now);
    this.#records.watch(() => context.changed());
  }

  /** The games that the server has not answered for. */
  get unsettled(): Submission[] {
    return [...this.#records.all().values()].filter((submission) => !isSettled(submission));
  }

  /** The game of a run. */
  get(run: string): Submission | null {
    return this.#records.get(run);
  }

  /** A game that was stored before, as when a reload brings its result back. */
  find(game: Pick<Submission, "board" | "seed" | "score" | "ticks">): Submission | undefined {
    return [...this.#records.all().values()].find(({ board, seed, score, ticks }) =>
      board === game.board && seed === game.seed && score === game.score && ticks === game.ticks
    );
  }

  /** Whether a game waits for the player to agree, or to give initials. */
  needsPlayer({ state, initials }: Submission): boolean {
    if (state !== "ready") return state === "badInitials";
    return !this.player.agreed || !(initials || this.player.initials);
  }

  /** Stores a game, which waits for `sign`. Until the player agrees, only the best earlier one of its board stays. */
  add(game: Omit<Submission, "time" | "initials" | "state" | "message" | "rank" | "best">): void {
    const time = this.context.now();
    const all = [...this.#records.all().values()].sort((a, b) => b.time - a.time);
    const held = this.player.agreed ? [] : this.unsettled;
    const dropped = [
      ...all.filter(isSettled).slice(SETTLED_KEPT),
      ...held.filter(({ board }) => board === game.board).sort(byMerit).slice(1),
      ...held.filter((submission) => time - submission.time > KEPT_MS),
    ];
    for (const { run } of dropped) this.#records.remove(run);
    this.#records.put(game.run, { ...game, time, initials: "", state: "signing" });
  }

  /** Lets a game go, under these initials if the server takes such, or else under the last ones used. */
  sign(run: string, initials: string): void {
    const submission = this.get(run);
    if (!submission || isSettled(submission)) return;
    this.#update(submission, {
      state: "ready",
      initials: areBoardInitials(initials) ? initials : "",
      message: "",
    });
    this.#backoff.reset();
    void this.send();
  }

  /** Forgets every game, once none is being sent. */
  async clear(): Promise<void> {
    await this.#sending;
    for (const run of this.#records.all().keys()) this.#records.remove(run);
  }

  /** Sends what is ready, if the player has agreed. After a failure it does nothing for a while. */
  send(): Promise<void> {
    return this.#sending ??= this.#sendAll().finally(() => this.#sending = null);
  }

  async #sendAll(): Promise<void> {
    while (this.player.agreed && !this.#backoff.waiting) {
      const next = this.unsettled.find((submission) => this.#isDue(submission));
      if (!next) return;
      await this.#sendOne(next);
    }
  }

  #isDue(submission: Submission): boolean {
    const { state, time } = submission;
    const abandoned = state === "signing" && this.context.now() - time > SIGNING_MS;
    if (abandoned) this.#update(submission, { state: "ready" });
    return state === "ready" && !this.needsPlayer(submission);
  }

  async #sendOne(submission: Submission): Promise<void> {
    const { api, notify } = this.context;
    const { run, token, replay, title } = submission;
    const initials = submission.initials || this.player.initials;
    const answer = await api.post<Receipt>("scores", { run, token, initials, replay });
    if (answer.ok) {
      const { rank, best } = answer.value;
      this.#backoff.reset();
      this.player.notePublished(token);
      this.player.choose({ initials });
      this.#update(submission, { state: "ranked", replay: "", rank, best });
      // The result screen of a game that was held up is long gone.
      if (submission.message) {
        notify(`Your game has been sent. You are number ${rank} on the board "${title}".`);
      }
      return;
    }
    const { error, message, retryMs } = answer;
    if (retryMs !== null) {
      this.#backoff.fail(answer);
      return this.#update(submission, { message });
    }
    const mendable = error === "badInitials" || error === "rudeInitials";
    if (mendable && initials === this.player.initials) this.player.choose({ initials: "" });
    this.#update(
      submission,
      mendable ? { state: "badInitials", message } : { state: "refused", replay: "", message },
    );
    notify(`Your game is not on the board "${title}"${mendable ? " yet" : ""}. ${message}`);
  }

  #update(submission: Submission, changes: Partial<Submission>): void {
    this.#records.put(submission.run, { ...submission, ...changes });
    this.context.changed();
  }
}

import type { ApiRefusal } from "../../net/mod.ts";
import { canStartWorkers, sameThread, type Thread, WorkerThread } from "../threads/mod.ts";
import type { Claim, Proof } from "./proof.ts";
import { Refusal } from "./refusal.ts";
import { type ReadReplay, runJob, type VerifierJob } from "./verifier_jobs.ts";

/** How many replays may wait or be played at once. */
export const VERIFIER_QUEUE = 128;

/** Checks replays in a worker. A process that may not start one plays them between ticks. */
export class Verifier {
  readonly #thread: Thread<VerifierJob, Proof | ReadReplay | ApiRefusal> = canStartWorkers()
    ? new WorkerThread(import.meta.resolve("./verifier_worker.ts"))
    : sameThread(runJob);
  /** The two latest jobs. With two under way, the worker does not idle while this thread ticks the rooms. */
  readonly #latest: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
  #waiting = 0;
  #isStopped = false;

  constructor(private readonly capacity = VERIFIER_QUEUE) {}

  /** How many replays wait or are being played. */
  get waiting(): number {
    return this.#waiting;
  }

  /**
   * What a replay proves.
   *
   * @throws {Refusal} If it is not what was expected, or the queue is full.
   */
  async verify(claim: Claim): Promise<Proof> {
    return await this.#queue(claim) as Proof;
  }

  /**
   * Reads a replay file without playing it. Even that takes several ticks' time for a long one.
   *
   * @throws {Refusal} If it cannot be opened, or the queue is full.
   */
  async read(text: string): Promise<ReadReplay> {
    return await this.#queue(text) as ReadReplay;
  }

  async #queue(job: VerifierJob): Promise<Proof | ReadReplay> {
    if (this.#waiting >= this.capacity) {
      throw new Refusal(
        "busy",
        `The server is checking ${this.capacity} replays, its limit. Send this one again soon.`,
      );
    }
    this.#waiting++;
    const turn = this.#latest.shift()!.then(() => this.#isStopped ? null : this.#thread.call(job));
    this.#latest.push(turn.catch(() => {}).finally(() => this.#waiting--));
    const verdict = await turn.catch((error) => this.#isStopped ? null : Promise.reject(error));
    if (!verdict) throw new Refusal("busy", "The server is stopping. Send this replay again soon.");
    if ("error" in verdict) throw new Refusal(verdict.error, verdict.message);
    return verdict;
  }

  /** Ends the worker. Replays that still wait are refused as `busy`. */
  stop(): void {
    this.#isStopped = true;
    this.#thread.stop();
  }
}

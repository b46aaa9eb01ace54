import { setTimeout as delay } from "node:timers/promises";
import type { RoomManager } from "../../net/mod.ts";
import { LEASE_MS, type SavedRooms } from "../database/mod.ts";
import { RENEW_MS, RoomLeases, type RoomLog } from "./room_leases.ts";
import { RoomSaver } from "./room_saver.ts";

/** The pause between writes, in which the next batch gathers. */
const WRITE_MS = 100;
/** How often the rooms that nobody came back for are deleted. */
const EXPIRE_MS = 60_000;
/** How long anything waits for the database before it goes on without. A client waits five seconds for us. */
const PATIENCE_MS = 3500;

/** What `work` gives or, if that takes too long, `fallback`. */
async function orAfterPatience<T>(work: Promise<T>, fallback: T): Promise<T> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, delay(PATIENCE_MS, fallback, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

/** Work on the database that repeats, and never overlaps itself. */
interface Job {
  readonly name: string;
  readonly everyMs: number;
  readonly run: () => Promise<void>;
  dueMs?: number;
  running?: Promise<void>;
  failing?: boolean;
}

/** Keeps a manager's rooms in the database. No tick waits for it, and no failure of it stops a game. */
export class RoomPersistence {
  readonly #leases: RoomLeases;
  readonly #saver: RoomSaver;
  readonly #jobs: Readonly<Record<"renew" | "write" | "expire", Job>>;
  #awakeAtMs = performance.now();
  /** The renewal that tells a process that was suspended which rooms it still has. */
  #recheck: Promise<void> | null = null;
  #stopped = false;

  constructor(store: SavedRooms, manager: RoomManager, private readonly log: RoomLog) {
    this.#leases = new RoomLeases(store, manager, log);
    this.#saver = new RoomSaver(store, manager, this.#leases);
    this.#jobs = {
      renew: { name: "Renewing the rooms' leases", everyMs: RENEW_MS, run: () => this.#leases.renew() },
      write: { name: "Saving rooms", everyMs: WRITE_MS, run: () => this.#saver.write() },
      expire: { name: "Deleting old rooms", everyMs: EXPIRE_MS, run: () => store.expire() },
    };
  }

  /** Whether a code may have a saved room that could not be read. */
  mayBeSaved(code: string): boolean {
    return !this.#leases.held.get(code)?.granted;
  }

  /** Gets ready for a connection to a code, and says whether this process may take it. */
  async open(code: string): Promise<boolean> {
    await this.#recheckIfSuspended();
    if (this.#stopped) return false;
    // The renewal reports a failure, and makes the claim again.
    await orAfterPatience(this.#leases.acquire(code).catch(() => {}), undefined);
    return !this.#stopped && this.#leases.held.has(code);
  }

  /** Call it before each tick of the rooms. It gives false while they must stand still. */
  tick(): boolean {
    if (this.#recheckIfSuspended()) return false;
    this.#saver.snapshotDue();
    for (const job of Object.values(this.#jobs)) {
      const hasWork = job !== this.#jobs.write || this.#saver.hasUnwritten;
      if (hasWork && performance.now() >= (job.dueMs ?? 0)) this.#start(job);
    }
    return true;
  }

  /** Saves every room as it is now, and hands it over. Stop the ticks first. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#saver.snapshotAll();
    const handOver = async (): Promise<boolean> => {
      await Promise.all(Object.values(this.#jobs).map(({ running }) => running));
      while (this.#saver.hasUnwritten) await this.#saver.write();
      await this.#leases.releaseAll();
      return true;
    };
    if (await orAfterPatience(handOver().catch(() => false), false)) return;
    this.log("The database did not take the rooms. They will come back as they were last saved.");
  }

  /** After a gap long enough for leases to lapse, nothing goes on until the database has said whose they are. */
  #recheckIfSuspended(): Promise<void> | null {
    const gapMs = performance.now() - this.#awakeAtMs;
    this.#awakeAtMs += gapMs;
    if (gapMs > LEASE_MS / 2 && !this.#recheck) {
      const { renew } = this.#jobs;
      // An answer that was on its way is older than the gap.
      const renewal = Promise.resolve(renew.running).then(() => this.#start(renew));
      this.#recheck = orAfterPatience(renewal, undefined).finally(() => this.#recheck = null);
    }
    return this.#recheck;
  }

  /** Runs a job, unless it is running. The log gets a line when it begins to fail, and one when it recovers. */
  #start(job: Job): Promise<void> {
    return job.running ??= job.run().then(() => {
      if (job.failing) this.log(`${job.name} works again.`);
      job.failing = false;
    }, (error) => {
      if (!job.failing) this.log(`${job.name} failed. Games go on, and it will be tried again.`, error);
      job.failing = true;
    }).finally(() => {
      job.running = undefined;
      job.dueMs = performance.now() + Math.max(job.everyMs, job.failing ? RENEW_MS : 0);
    });
  }
}

import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import type { RoomManager } from "../../net/mod.ts";
import { LEASE_MS, type SavedRooms } from "../database/mod.ts";

/** How often leases are renewed. */
export const RENEW_MS = LEASE_MS / 4;
/** A lease with less than this left has missed a renewal, so its end is worth waiting for. */
const LAPSING_MS = LEASE_MS - 1.5 * RENEW_MS;
/** How often a dial that waits for a lease to end looks again. */
const RETRY_MS = 200;

/** This process's hold on one room code. */
export interface Lease {
  readonly id: string;
  /** False while the database has not answered the claim. The room is then played, but not saved. */
  granted: boolean;
  /** When someone last dialled the code. */
  dialledAtMs: number;
}

/** Writes a line to the server's log. */
export type RoomLog = (message: string, error?: unknown) => void;

/** Decides which rooms this process may run, and restores each as it takes it over. */
export class RoomLeases {
  readonly #leases = new Map<string, Lease>();
  /** The claim or removal under way for a code. There is one at a time. */
  readonly #pending = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: SavedRooms,
    private readonly manager: RoomManager,
    private readonly log: RoomLog,
  ) {}

  /** The leases by code. */
  get held(): ReadonlyMap<string, Readonly<Lease>> {
    return this.#leases;
  }

  /**
   * Makes a code this process's own, with its saved room if it has one. Gives false if it is another's.
   *
   * @throws If the database fails. The code is then held without a grant, until `renew` settles it.
   */
  async acquire(code: string): Promise<boolean> {
    for (;;) {
      const leftMs = await this.#inTurn(code, async () => {
        const known = this.#leases.get(code);
        const lease = known ?? { id: randomUUID(), granted: false, dialledAtMs: 0 };
        lease.dialledAtMs = performance.now();
        this.#leases.set(code, lease);
        return known ? null : await this.#claim(code, lease);
      });
      if (leftMs === null) return true;
      if (leftMs > LAPSING_MS) return false;
      await delay(RETRY_MS);
    }
  }

  /** Renews every lease, gives up the rooms that another process has taken, and frees the codes not in use. */
  async renew(): Promise<void> {
    await this.#removeUnused();
    const leases = [...this.#leases].filter(([code]) => !this.#pending.has(code));
    if (leases.length === 0) return;
    const kept = await this.store.renew(leases.map(([, { id }]) => id));
    const inDoubt = leases.filter(([, lease]) => !lease.granted || !kept.has(lease.id));
    await Promise.all(
      inDoubt.map(([code, lease]) =>
        this.#inTurn(code, async () => this.#leases.get(code) === lease && await this.#claim(code, lease))
      ),
    );
  }

  /** Lets other processes take every room at once. */
  async releaseAll(): Promise<void> {
    const ids = [...this.#leases.values()].map(({ id }) => id);
    this.#leases.clear();
    if (ids.length > 0) await this.store.release(ids);
  }

  /** Gives null if the code is now this process's, and otherwise how long it will not be. */
  async #claim(code: string, lease: Lease): Promise<number | null> {
    const claim = await this.store.claim(code, lease.id);
    if (!claim.granted) {
      if (this.manager.room(code)) this.log(`Room ${code} has been taken over by another process.`);
      this.#giveUp(code);
      return claim.leftMs;
    }
    // A room made while the database was down has players, and so wins. One whose lease was lost is out of date.
    const isNewer = !lease.granted && this.manager.room(code) !== undefined;
    if (claim.state !== null && !isNewer && !this.#restore(code, claim.state)) {
      this.#giveUp(code);
      await this.store.release([lease.id]);
      return LEASE_MS;
    }
    // A new object, so that the room is saved afresh.
    this.#leases.set(code, { ...lease, granted: true });
    return null;
  }

  /** Gives false if the server is too full for the room. */
  #restore(code: string, state: string): boolean {
    try {
      return this.manager.restore(code, state);
    } catch (error) {
      // The error itself carries the whole room.
      this.log(
        `The saved room ${code} cannot be read, and was dropped: ${(error as Error).message.slice(0, 200)}`,
      );
      return true;
    }
  }

  #giveUp(code: string): void {
    this.#leases.delete(code);
    this.manager.evict(code);
  }

  async #removeUnused(): Promise<void> {
    const inUse = this.manager.codesInUse();
    const unused = [...this.#leases].filter(([code, { dialledAtMs }]) =>
      !inUse.has(code) && !this.#pending.has(code) && performance.now() - dialledAtMs > RENEW_MS
    );
    for (const [code] of unused) this.#leases.delete(code);
    // A claim that was never answered may yet hold a saved room, which nobody has looked at.
    const granted = unused.filter(([, lease]) => lease.granted);
    if (granted.length === 0) return;
    const removal = this.store.remove(granted.map(([, { id }]) => id));
    await Promise.all(granted.map(([code]) => this.#inTurn(code, () => removal)));
  }

  #inTurn<T>(code: string, act: () => Promise<T>): Promise<T> {
    const result = this.#pending.get(code)?.then(act) ?? act();
    const settled = result.catch(() => {}).then(() => {
      if (this.#pending.get(code) === settled) this.#pending.delete(code);
    });
    this.#pending.set(code, settled);
    return result;
  }
}

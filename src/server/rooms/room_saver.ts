import type { RoomManager } from "../../net/mod.ts";
import type { SavedRooms } from "../database/mod.ts";
import type { Lease, RoomLeases } from "./room_leases.ts";

/** How often a room in play is saved. */
const SAVE_MS = 2000;
/** How soon it is saved again after a change of seats or status, such as a result. */
const EARLY_SAVE_MS = 250;
/** The time that one tick may spend on snapshots. The rooms left over go first in the next. */
const SNAPSHOT_MS_PER_TICK = 1;
/** The most characters in one write, which bounds the time that passing it on takes from a tick. */
const BATCH_LENGTH = 256 * 1024;

interface Snapshot {
  /** Null for a code with no room. */
  readonly text: string | null;
  readonly atMs: number;
  readonly announcements: number | undefined;
}

/** Takes snapshots of the rooms a few at a time, and writes those that have changed in batches. */
export class RoomSaver {
  readonly #latest = new WeakMap<Readonly<Lease>, Snapshot>();
  /** By lease, the longest wait first. A room has one at most, so an outage cannot fill the memory. */
  readonly #unwritten = new Map<Readonly<Lease>, string | null>();

  constructor(
    private readonly store: SavedRooms,
    private readonly manager: RoomManager,
    private readonly leases: RoomLeases,
  ) {}

  /** Whether `write` has work. */
  get hasUnwritten(): boolean {
    return this.#unwritten.size > 0;
  }

  /** Takes the snapshots that are due. Call it once a tick. */
  snapshotDue(): void {
    const nowMs = performance.now();
    const due: { code: string; lease: Readonly<Lease>; atMs: number }[] = [];
    for (const [code, lease] of this.leases.held) {
      const { atMs = -Infinity, announcements } = this.#latest.get(lease) ?? {};
      const waitMs = this.manager.room(code)?.announcements === announcements ? SAVE_MS : EARLY_SAVE_MS;
      if (lease.granted && nowMs - atMs >= waitMs) due.push({ code, lease, atMs });
    }
    for (const { code, lease } of due.sort((a, b) => a.atMs - b.atMs)) {
      this.#snapshot(code, lease);
      if (performance.now() - nowMs > SNAPSHOT_MS_PER_TICK) return;
    }
  }

  /** Takes a snapshot of every room, now. */
  snapshotAll(): void {
    for (const [code, lease] of this.leases.held) if (lease.granted) this.#snapshot(code, lease);
  }

  /** Writes one batch. If that fails, its rooms wait for the next. */
  async write(): Promise<void> {
    const held = new Set(this.leases.held.values());
    const batch = new Map<Readonly<Lease>, string | null>();
    let length = 0;
    for (const [lease, text] of this.#unwritten) {
      if (length >= BATCH_LENGTH) break;
      this.#unwritten.delete(lease);
      if (!held.has(lease)) continue;
      batch.set(lease, text);
      length += text?.length ?? 0;
    }
    if (batch.size === 0) return;
    try {
      await this.store.save(new Map([...batch].map(([{ id }, text]) => [id, text])));
    } catch (error) {
      for (const [lease, text] of batch) if (!this.#unwritten.has(lease)) this.#unwritten.set(lease, text);
      throw error;
    }
  }

  #snapshot(code: string, lease: Readonly<Lease>): void {
    const room = this.manager.room(code);
    const text = this.manager.save(code);
    if (text !== this.#latest.get(lease)?.text) this.#unwritten.set(lease, text);
    this.#latest.set(lease, { text, atMs: performance.now(), announcements: room?.announcements });
  }
}

import { randomInt } from "node:crypto";
import { freshSeed } from "../../cli/mod.ts";
import { ONLINE_PIG } from "../../core/pig/mod.ts";
import { COOP, PARTY } from "../../core/waka/mod.ts";
import {
  hallRooms,
  type Limits,
  rollbackRooms,
  RoomManager,
  type RoomType,
  turnRooms,
} from "../../net/mod.ts";
import { areRudeInitials } from "../api/mod.ts";
import { type Database, playerOf, SavedRooms } from "../database/mod.ts";
import { CoopRecorder } from "./coop_recorder.ts";
import type { RoomLog } from "./room_leases.ts";
import { RoomPersistence } from "./room_persistence.ts";

const acceptsInitials = (initials: string): boolean => !areRudeInitials(initials);

/** The games that a server offers. A `hello` that names none means the first. */
const ROOM_TYPES: readonly RoomType[] = [
  rollbackRooms(COOP),
  rollbackRooms(PARTY),
  turnRooms(ONLINE_PIG, { draw: (limit) => randomInt(limit), acceptsInitials }),
  hallRooms(acceptsInitials),
];

/** A process's rooms, joined to its clock, its log and its database. */
export class RoomService {
  readonly manager: RoomManager;
  /** Null if the data ends with the process, as saving would then be of no use. */
  #persistence: RoomPersistence | null = null;
  #recorder: CoopRecorder | null = null;

  constructor(limits: Limits, private readonly log: RoomLog) {
    this.manager = new RoomManager(ROOM_TYPES, {
      now: () => performance.now(),
      seed: freshSeed,
      hash: playerOf,
      report: (error) => log("A room closed after a fault.", error),
      publish: (game, result) => game === COOP.id && this.#recorder?.record(result),
      mayBeSaved: (code) => this.#persistence?.mayBeSaved(code) ?? false,
    }, limits);
  }

  /** Uses a database from now on. Call it before the first connection. */
  start(database: Database): void {
    this.#recorder = new CoopRecorder(database, this.log);
    if (database.kind === "memory") return;
    this.#persistence = new RoomPersistence(new SavedRooms(database), this.manager, this.log);
  }

  /** Restores the room of a code, if it has a saved one. Gives false if the room is another process's. */
  open(code: string): Promise<boolean> {
    return this.#persistence?.open(code) ?? Promise.resolve(true);
  }

  /** Call it 60 times a second. */
  tick(): void {
    if (this.#persistence?.tick() ?? true) this.manager.tick();
  }

  /** Saves the rooms, and then disconnects everyone. Stop the ticks first. */
  async stop(): Promise<void> {
    await Promise.all([this.#persistence?.stop(), this.#recorder?.stop()]);
    this.manager.stop(this.#persistence !== null);
  }
}

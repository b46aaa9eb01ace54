import * as v from "valibot";
import type { RefusalReason } from "../protocol/refusals.ts";
import { TICK_MS } from "../protocol/timing.ts";
import type { RoomContext, RoomGame, RoomType } from "../rooms/room_game.ts";
import type { RoomMember } from "../rooms/room_member.ts";
import { HALL_CODES, isPrivateHall } from "./address.ts";
import { browserOf, HallVisitor } from "./hall_visitor.ts";
import { HALL_LIMITS } from "./limits.ts";
import type { HallChanges, HallMessage, HallRequest, HallRequestOf } from "./messages.ts";
import { byRank, HALL_GAME, hallRequestSchema } from "./messages.ts";
import { HEADSET_LENGTH, labelPose } from "./pose_codec.ts";

/** All that a hall saves, as hashes of tokens. Its visitors say the rest again when they come back. */
interface Rights {
  maker: string | null;
  removed: string[];
}

/** The rooms that are halls. `allowsInitials` keeps out rude ones. */
export function hallRooms(allowsInitials: (initials: string) => boolean): RoomType<null, HallRequest> {
  const savedSchema = v.object({ maker: v.nullable(v.string()), removed: v.array(v.string()) });
  return {
    id: HALL_GAME,
    seats: HALL_LIMITS.visitors,
    codes: HALL_CODES,
    watchers: 0,
    keepSeatMs: HALL_LIMITS.keepPlaceMs,
    connectionShare: HALL_LIMITS.connectionShare,
    sendsSeats: false,
    schemas: { setup: v.null(), request: hallRequestSchema(), result: v.never() },
    prepare: () => ({
      weight: 1,
      start: (room, seed) => new Hall(room, allowsInitials, { maker: null, removed: [] }, seed),
      restore: (room, saved) => new Hall(room, allowsInitials, v.parse(savedSchema, saved), 0),
    }),
  };
}

/** Gathers what visitors do, and tells everyone in one message a frame, so that a flood from one is never passed on. */
class Hall implements RoomGame<HallRequest> {
  readonly status = { schedule: null, betweenGames: false };
  readonly needsBot = false;
  readonly #visitors = new Map<RoomMember, HallVisitor>();
  #changes: HallChanges = {};
  #order = 0;
  #ticks: number;

  /** Halls send in different ticks, by `phase`, so that no tick has all the work. */
  constructor(
    private readonly room: RoomContext,
    private readonly allowsInitials: (initials: string) => boolean,
    private readonly rights: Rights,
    phase: number,
  ) {
    this.#ticks = phase;
  }

  refusal(member: RoomMember): RefusalReason | null {
    return this.rights.removed.includes(browserOf(member)) ? "removed" : null;
  }

  sendSnapshot(member: RoomMember): void {
    // A visitor's client has no checksum to fail, so `mend` gets no answer.
    if (this.#visitors.has(member)) return;
    const visitor = new HallVisitor(this.room.seatOf(member)!.index, member, this.room.code);
    if (isPrivateHall(this.room.code)) this.rights.maker ??= browserOf(member);
    const shown = [...this.#visitors.values()].filter(({ id, shown }) => shown && id !== visitor.id);
    this.#visitors.set(member, visitor);
    visitor.send({
      type: "hall",
      you: visitor.id,
      maker: this.#isMaker(member),
      people: shown.map(({ shown }) => shown!),
      poses: shown.map(({ id, pose }) => pose ? labelPose(id, pose) : "").join(""),
      screens: shown.flatMap(({ id, sentScreen }) => sentScreen ? [[id, 1, sentScreen]] : []),
    });
  }

  handle(member: RoomMember, request: HallRequest, nowMs: number): void {
    const visitor = this.#visitors.get(member)!;
    const { type } = request;
    if (type === "move") visitor.move(request.pose, nowMs);
    else if (type === "look") visitor.dress(request);
    else if (type === "stand") visitor.stand(request, ++this.#order);
    else if (type === "screen" && this.#hasScreen(visitor)) visitor.writeScreen(request);
    else if (type === "score") this.#addScore(visitor, request, nowMs);
    else if (type === "remove" && this.#isMaker(member)) this.#remove(request.tag);
    else if (type === "emote" && visitor.emotes.spend(1, nowMs)) {
      (this.#changes.emotes ??= []).push([visitor.id, request.emote]);
    }
  }

  advance(nowMs: number): void {
    if (++this.#ticks % Math.round(HALL_LIMITS.frameMs / TICK_MS) !== 0) return;
    const changes = this.#changes;
    this.#changes = {};
    for (const [member, visitor] of this.#visitors) {
      if (!member.away && nowMs - member.lastMessageMs > HALL_LIMITS.silenceMs) member.askToRedial();
      if (!member.connected) {
        this.#visitors.delete(member);
        if (visitor.shown) (changes.gone ??= []).push(visitor.id);
        continue;
      }
      const person = visitor.takePerson(nowMs, this.allowsInitials);
      if (person) (changes.people ??= []).push(person);
      if (!visitor.shown) continue;
      const screen = visitor.takeScreen(nowMs);
      if (screen) (changes.screens ??= []).push(screen);
    }
    const poses = this.#takePoses();
    if (poses) changes.poses = poses;
    if (Object.keys(changes).length > 0) this.room.broadcast<HallMessage>({ type: "frame", ...changes });
  }

  playBots(): void {}

  save(): Rights {
    return this.rights;
  }

  /** Every walker's new pose, and then those of the headsets that have waited longest. */
  #takePoses(): string {
    const headsets: [wait: number, HallVisitor][] = [];
    let poses = "";
    for (const visitor of this.#visitors.values()) {
      const wait = visitor.shown && visitor.agePose();
      if (wait === null) continue;
      if (visitor.tracked) headsets.push([wait, visitor]);
      else poses += visitor.takePose();
    }
    const fitting = Math.floor((HALL_LIMITS.posesLength - poses.length) / HEADSET_LENGTH);
    const due = headsets.sort(([a], [b]) => b - a).slice(0, Math.max(HALL_LIMITS.fewestHeadsets, fitting));
    return poses + due.map(([, visitor]) => visitor.takePose()).join("");
  }

  #isMaker(member: RoomMember): boolean {
    return browserOf(member) === this.rights.maker;
  }

  /** Whether a cabinet shows this visitor's game. */
  #hasScreen({ place }: HallVisitor): boolean {
    if (!place.live) return false;
    for (const { place: other, member } of this.#visitors.values()) {
      if (member.connected && other.cabinet === place.cabinet && byRank(other, place) < 0) return false;
    }
    return true;
  }

  /** Scores are not verified, so a record counts only while its holder stays. */
  #addScore(visitor: HallVisitor, { cabinet, score }: HallRequestOf<"score">, nowMs: number): void {
    const record = Math.max(...[...this.#visitors.values()].map(({ scores }) => scores.get(cabinet) ?? 0));
    visitor.scores.set(cabinet, Math.max(score, visitor.scores.get(cabinet) ?? 0));
    if (score <= record || !visitor.records.spend(1, nowMs)) return;
    (this.#changes.records ??= []).push([visitor.id, cabinet, score]);
  }

  #remove(tag: number): void {
    for (const [member, visitor] of this.#visitors) {
      if (visitor.tag !== tag || this.#isMaker(member)) continue;
      this.rights.removed = [...this.rights.removed, browserOf(member)].slice(-HALL_LIMITS.removed);
      this.room.seatOf(member)?.release();
      member.refuse("removed");
      this.room.markChanged();
    }
  }
}

import { clamp, turnBetween } from "../../core/shared/mod.ts";
import {
  type CabinetId,
  LONGEST_STRIDE_METRES,
  METRES_PER_SECOND,
  metresBetween,
} from "../../core/world/mod.ts";
import { type RoomPoint, standingPlace, type Visitor, type VisitorPose } from "../../core/world/mod.ts";
import { EMOTES } from "./emotes.ts";
import { HALL_LIMITS } from "./limits.ts";
import { byRank, type HallChanges, type Person } from "./messages.ts";
import { unpackPoses } from "./pose_codec.ts";
import { ScreenReader } from "./screen_log.ts";
import { mapTracking } from "./tracking.ts";

/** Two frames, so that a figure keeps moving when one is late. */
const SHORTEST_GLIDE_MS = 2 * HALL_LIMITS.frameMs;
const LONGEST_GLIDE_MS = 900;
/** In a full hall a headset's poses come up to three frames apart. */
const LONGEST_TRACKED_GLIDE_MS = 4 * HALL_LIMITS.frameMs;
const EMOTE_MS = 3000;

function stationOf({ cabinet, table }: Person): CabinetId | "table" | null {
  return table ? "table" : cabinet;
}

/** One visitor as a client knows them. Their figure glides to each new pose. */
class Figure {
  /** Among those who stand at the same cabinet, or at the table. */
  rank = 0;
  /** The last pose that the hall sent. */
  reported: VisitorPose | null = null;
  screen: ScreenReader | null = null;
  emote: { readonly index: number; readonly atMs: number } | null = null;
  #glide: { from: VisitorPose; to: VisitorPose; atMs: number; ms: number } | null = null;

  constructor(public person: Person) {}

  /** Sets off for where they now belong. Only a headset's wearer jumps. */
  move(nowMs: number): void {
    const to = this.#place();
    if (!to) return;
    const last = this.#glide;
    const jumps = last && (to.tracking ?? last.to.tracking) &&
      metresBetween(last.to, to) > LONGEST_STRIDE_METRES;
    const from = jumps ? to : this.poseAt(nowMs) ?? to;
    const ms = to.tracking
      ? Math.min(nowMs - (last?.atMs ?? nowMs) + HALL_LIMITS.frameMs, LONGEST_TRACKED_GLIDE_MS)
      : 1000 * metresBetween(from, to) / (1.5 * METRES_PER_SECOND);
    this.#glide = { from, to, atMs: nowMs, ms: clamp(ms, SHORTEST_GLIDE_MS, LONGEST_GLIDE_MS) };
  }

  poseAt(nowMs: number): VisitorPose | null {
    if (!this.#glide) return null;
    const { from, to, atMs, ms } = this.#glide;
    const left = 1 - (nowMs - atMs) / ms;
    if (left <= 0) return to;
    const mix = (end: number, start = end): number => end + (start - end) * left;
    const mixPoint = ({ x, y, z }: RoomPoint, start?: RoomPoint | null): RoomPoint => ({
      x: mix(x, start?.x),
      y: mix(y, start?.y),
      z: mix(z, start?.z),
    });
    return {
      x: mix(to.x, from.x),
      z: mix(to.z, from.z),
      yaw: to.yaw + turnBetween(to.yaw, from.yaw) * left,
      pitch: mix(to.pitch, from.pitch),
      tracking: to.tracking && mapTracking(to.tracking, mixPoint, from.tracking),
    };
  }

  /** A headset's wearer is where they really are, unless someone else has the controls. */
  #place(): VisitorPose | null {
    const { reported, rank } = this;
    const station = stationOf(this.person);
    if (!station || (reported?.tracking && rank === 0)) return reported;
    const place = standingPlace(station, rank);
    if (!reported?.tracking) return { ...place, pitch: 0 };
    const shift = ({ x, y, z }: RoomPoint) => ({
      x: x + place.x - reported.x,
      y,
      z: z + place.z - reported.z,
    });
    return { ...reported, x: place.x, z: place.z, tracking: mapTracking(reported.tracking, shift) };
  }
}

/** Everyone in a hall, the player included, as a client has been told. */
export class Crowd {
  /** In the order of their ids. It is a new list after each change. */
  people: readonly Person[] = [];
  readonly #figures = new Map<number, Figure>();
  #ranked: readonly Person[] = [];

  /** One visitor. */
  person(id: number): Person | undefined {
    return this.#figures.get(id)?.person;
  }

  /** The visitor whose game a cabinet shows, wherever they play it. */
  firstAt(cabinet: string): Person | undefined {
    return this.#ranked.find((person) => person.cabinet === cabinet);
  }

  /** A visitor's game, once its start has come. */
  screenOf(id: number): ScreenReader | null {
    const screen = this.#figures.get(id)?.screen;
    return screen?.entries.length ? screen : null;
  }

  /** A visitor as they are drawn at a time. */
  visitorAt(id: number, nowMs: number): Visitor | null {
    const figure = this.#figures.get(id);
    const pose = figure?.poseAt(nowMs);
    if (!figure || !pose) return null;
    const { person: { initials, colour, hat, cabinet, table: atTable, away, room }, rank, emote: last } =
      figure;
    const emote = last && nowMs - last.atMs < EMOTE_MS
      ? { ...EMOTES[last.index], ageMs: nowMs - last.atMs }
      : null;
    return { id, initials, colour, hat, pose, cabinet, atTable, rank, away, waiting: room !== null, emote };
  }

  /** Takes a message's changes. */
  apply({ gone = [], people = [], poses = "", screens = [], emotes = [] }: HallChanges, nowMs: number): void {
    for (const id of gone) this.#figures.delete(id);
    for (const person of people) {
      const figure = this.#figures.get(person.id) ?? new Figure(person);
      if (person.order !== figure.person.order) figure.screen = null;
      figure.person = person;
      this.#figures.set(person.id, figure);
    }
    if (gone.length + people.length > 0) this.#arrange(nowMs);
    for (const [id, pose] of unpackPoses(poses)) {
      const figure = this.#figures.get(id);
      if (figure) figure.reported = pose;
      figure?.move(nowMs);
    }
    for (const [id, start, text] of screens) {
      const figure = this.#figures.get(id);
      if (figure && start) figure.screen = new ScreenReader(id);
      figure?.screen?.add(text);
    }
    for (const [id, index] of emotes) {
      const figure = this.#figures.get(id);
      if (figure && index < EMOTES.length) figure.emote = { index, atMs: nowMs };
    }
  }

  /** Ranks those at each cabinet and the table, and sends them to their places. */
  #arrange(nowMs: number): void {
    const figures = [...this.#figures.values()].sort((a, b) => byRank(a.person, b.person));
    const counts = new Map<string, number>();
    for (const figure of figures) {
      const station = stationOf(figure.person);
      figure.rank = counts.get(station ?? "") ?? 0;
      if (!station) continue;
      counts.set(station, figure.rank + 1);
      figure.move(nowMs);
    }
    this.#ranked = figures.map(({ person }) => person);
    this.people = [...this.#ranked].sort((a, b) => a.id - b.id);
  }
}

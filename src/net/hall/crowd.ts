import { clamp, lengthOf, TURN } from "../../core/shared/mod.ts";
import { METRES_PER_SECOND, standingPlace, type Visitor, type VisitorPose } from "../../core/world/mod.ts";
import { EMOTES } from "./emotes.ts";
import { HALL_LIMITS } from "./limits.ts";
import { byRank, type HallChanges, type Person } from "./messages.ts";
import { unpackPoses } from "./pose_codec.ts";
import { ScreenReader } from "./screen_log.ts";

/** Two frames, so that a figure keeps moving when one is late. */
const SHORTEST_GLIDE_MS = 2 * HALL_LIMITS.frameMs;
const LONGEST_GLIDE_MS = 900;
const EMOTE_MS = 3000;

/** One visitor as a client knows them. Their figure glides to each new pose. */
class Figure {
  rank = 0;
  screen: ScreenReader | null = null;
  emote: { readonly index: number; readonly atMs: number } | null = null;
  #glide: { from: VisitorPose; to: VisitorPose; atMs: number; ms: number } | null = null;

  constructor(public person: Person) {}

  moveTo(to: VisitorPose, nowMs: number): void {
    const from = this.poseAt(nowMs) ?? to;
    const hurriedMs = 1000 * lengthOf(to.x - from.x, to.z - from.z) / (1.5 * METRES_PER_SECOND);
    this.#glide = { from, to, atMs: nowMs, ms: clamp(hurriedMs, SHORTEST_GLIDE_MS, LONGEST_GLIDE_MS) };
  }

  poseAt(nowMs: number): VisitorPose | null {
    if (!this.#glide) return null;
    const { from, to, atMs, ms } = this.#glide;
    const left = 1 - (nowMs - atMs) / ms;
    if (left <= 0) return to;
    const turn = from.yaw - to.yaw;
    return {
      x: to.x + (from.x - to.x) * left,
      z: to.z + (from.z - to.z) * left,
      yaw: to.yaw + (turn - TURN * Math.round(turn / TURN)) * left,
      pitch: to.pitch + (from.pitch - to.pitch) * left,
    };
  }
}

/** Everyone in a hall, the player included, as a client has been told. */
export class Crowd {
  /** In the order of their ids. It is a new list after each change. */
  people: readonly Person[] = [];
  readonly #figures = new Map<number, Figure>();

  /** One visitor. */
  person(id: number): Person | undefined {
    return this.#figures.get(id)?.person;
  }

  /** The visitor at a cabinet's controls. */
  firstAt(cabinet: string): Person | undefined {
    return this.people.find((person) =>
      person.cabinet === cabinet && this.#figures.get(person.id)!.rank === 0
    );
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
    const { person: { initials, colour, hat, cabinet, away, room }, rank, emote: last } = figure;
    const emote = last && nowMs - last.atMs < EMOTE_MS
      ? { ...EMOTES[last.index], ageMs: nowMs - last.atMs }
      : null;
    return { id, initials, colour, hat, pose, cabinet, rank, away, waiting: room !== null, emote };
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
    for (const [id, pose] of unpackPoses(poses)) this.#figures.get(id)?.moveTo(pose, nowMs);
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

  /** Ranks each cabinet's visitors, and sends them to their places. */
  #arrange(nowMs: number): void {
    const figures = [...this.#figures.values()].sort((a, b) => byRank(a.person, b.person));
    const counts = new Map<string, number>();
    for (const figure of figures) {
      const { cabinet } = figure.person;
      figure.rank = counts.get(cabinet ?? "") ?? 0;
      if (!cabinet) continue;
      counts.set(cabinet, figure.rank + 1);
      figure.moveTo({ ...standingPlace(cabinet, figure.rank), pitch: 0 }, nowMs);
    }
    this.people = figures.map(({ person }) => person).sort((a, b) => a.id - b.id);
  }
}

import type { TextStorage } from "../../../src/cabinets/lobby/mod.ts";
import type { Random } from "../../../src/core/shared/mod.ts";
import { CABINET_PLACES, type CabinetId, ENTRANCE, obstaclesOf } from "../../../src/core/world/mod.ts";
import {
  placeBefore,
  type Placement,
  stepBackPlace,
  type Tracking,
  walk,
} from "../../../src/core/world/mod.ts";
import type { Look } from "../../../src/net/mod.ts";
import { HallSession, type HallTab } from "../../../src/web/hall/hall_session.ts";

/** The cabinets' ids. */
export const CABINET_IDS = Object.keys(CABINET_PLACES) as CabinetId[];

/** All that stands on the floor. */
export const FLOOR = obstaclesOf(Object.values(CABINET_PLACES).map((place) => ({ place })));

/** Storage that lasts as long as the object. */
export function memoryStorage(): TextStorage {
  const texts = new Map<string, string | null>();
  return { get: (name) => texts.get(name) ?? null, set: (name, text) => texts.set(name, text) };
}

/** A standing wearer whose hands are held out, and swing up and down by so many metres. */
export function swingHands(place: Placement, seconds: number, swing = 0.2): Tracking {
  const hands = [-1, 1].map((side) => {
    const { x, z } = placeBefore(place, -0.35, 0.25 * side);
    return { x, y: 1.15 + swing * Math.sin(4 * seconds + 0.8 * side), z };
  });
  return { head: { x: place.x, y: 1.6, z: place.z }, hands };
}

/** A page's hall session, worked by a script in place of a player. */
export class ScriptedVisitor {
  session: HallSession;
  look: Look = { initials: "", colour: null, hat: "" };
  place: Placement = ENTRANCE;
  cabinet: CabinetId | null = null;
  atTable = false;
  room: string | null = null;
  /** In a headset, it gives the head and hands for a place and a time. */
  track: ((place: Placement, seconds: number) => Tracking) | null = null;
  away = false;
  alone = false;
  /** What the page would have shown or done. */
  readonly told: string[] = [];
  #turn = 0;

  constructor(readonly tab: HallTab, private readonly code: string | null) {
    this.session = this.newSession();
  }

  /** The initials of everyone in the hall. */
  get names(): string[] {
    return this.session.people.map(({ initials }) => initials);
  }

  /** A session as a page makes it when it loads. */
  newSession(): HallSession {
    return new HallSession(this.tab, this.code, {
      onEmote: ({ initials }, { text }) => this.told.push(`${initials}: ${text}`),
      onRecord: ({ initials }, cabinet, score) => this.told.push(`${initials} ${cabinet} ${score}`),
      onInitialsRefused: (initials) => this.told.push(`refused ${initials}`),
      onMoveRefused: (pose) => {
        this.place = pose;
        this.told.push("put back");
      },
    });
  }

  /** Steps up to a cabinet or, with null, back from one. */
  stand(cabinet: CabinetId | null): void {
    if (this.track) this.place = cabinet ? placeBefore(CABINET_PLACES[cabinet], 0.8) : this.place;
    else if (this.cabinet) this.place = stepBackPlace(CABINET_PLACES[this.cabinet]);
    this.cabinet = cabinet;
    this.session.screen.stop();
  }

  /** Walks at full speed, along curves and into things. */
  wander(random: Random, seconds: number): void {
    if (random.fraction() < seconds || this.#turn === 0) this.#turn = 2 * random.fraction() - 1;
    this.place = walk(FLOOR, this.place, { forward: 1, strafe: 0, turn: this.#turn }, seconds);
  }

  /** Does what a page does in a frame. */
  update(): void {
    const { look, place, cabinet, atTable, room, away } = this;
    const pose = { ...place, pitch: 0, tracking: this.track?.(place, this.tab.now() / 1000) };
    this.session.update(this.alone ? null : { look, pose, cabinet, atTable, room, away });
  }
}

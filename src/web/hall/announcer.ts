import type { EmoteKind } from "../../core/world/mod.ts";
import { defineSounds, spatialMix, sweep, tune } from "../../engine/audio/mod.ts";
import { Allowance, type EMOTES, type Person } from "../../net/mod.ts";
import { byId, element } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import type { HallSession } from "./hall_session.ts";
import type { HallParts } from "./presence.ts";

const SOUNDS = defineSounds<EmoteKind | "record">({
  wave: tune("triangle", 0.09, 0.9, [7, 12, 16]),
  cheer: [sweep("square", 440, 990, 0.18, 0.25), sweep("square", 660, 1320, 0.25, 0.25, 0.16)],
  clap: [0, 0.13, 0.24, 0.37].map((start) => sweep("noise", 1800, 900, 0.06, 2, start)),
  laugh: [0, 1, 2, 3].map((beat) =>
    sweep("triangle", 640 - 50 * beat, 480 - 40 * beat, 0.09, 0.9, 0.12 * beat)
  ),
  phrase: tune("triangle", 0.07, 0.9, [9, 5, 12]),
  record: tune("square", 0.08, 0.25, [7, 12, 16, 19, null, 24]),
});

/** A voice carries further than a cabinet's demo. */
const VOICE_RANGE = 3;

/** How often words are shown or spoken. */
const WORDS = { perSecond: 0.25, burst: 3 };

/** A cabinet's name, for a sentence. */
export function titleOf({ cabinets }: Pick<HallParts, "cabinets">, id: string | null): string {
  return cabinets.find((cabinet) => cabinet.id === id)?.definition.title ?? "";
}

/** Tells the player what others in the hall do, in sound and words, and never so often as to spoil a game. */
export class Announcer {
  readonly #sounds = new Allowance({ perSecond: 2, burst: 4 });
  readonly #chatter = new Allowance(WORDS);
  /** Records and open rooms have their own, so that chatter cannot drown them. */
  readonly #news = new Allowance(WORDS);
  readonly #spoken = element("p", { id: "hall-speech", className: "unseen", role: "status" });
  /** The private hall to which the player was last welcomed. */
  #welcomed: string | null = null;
  #known: readonly Person[] = [];

  constructor(private readonly parts: HallParts, private readonly session: HallSession) {
    byId("speech").after(this.#spoken);
  }

  /** Someone has said something. On foot their figure shows it, so only a screen reader needs the words. */
  emote(person: Person, { kind, text }: typeof EMOTES[number]): void {
    if (this.session.hides(person)) return;
    const { navigation, frameRenderer: { flat } } = this.parts;
    this.#sound(person, kind);
    const words = `${person.initials}: ${text}`;
    if (!this.session.shows(person)) notify(`You: ${text}`);
    else if (flat || (!navigation.walking && person.cabinet === navigation.cabinet.id)) {
      this.#say(words, true);
    } else if (navigation.walking) this.#say(words, false);
  }

  /** Someone has beaten the hall's best score at a cabinet. */
  record(person: Person, cabinet: string, score: number): void {
    if (this.session.hides(person) || this.session.people.length < 2) return;
    this.#sound(person, "record");
    const who = this.session.shows(person) ? person.initials : "you";
    this.#announce(
      `A new hall record: ${who} scored ${score.toLocaleString("en")} at ${titleOf(this.parts, cabinet)}.`,
    );
  }

  /** Tells of arrivals and of rooms that have opened. Call it when the list of people has changed. */
  peopleChanged(): void {
    const { people, code } = this.session;
    // An invitation opens at a cabinet, from where the hall cannot be seen.
    if (people.length > 0 && code !== this.#welcomed) {
      this.#welcomed = code;
      if (code !== null) notify(`You are in the private hall ${code}. The menu lists who is here.`);
    }
    const ownRoom = this.parts.navigation.cabinet.withGame((game) => game.dataset().room);
    for (const person of people.filter((person) => this.session.shows(person))) {
      const before = this.#known.find(({ id, tag }) => id === person.id && tag === person.tag);
      if (person.room !== null && person.room !== before?.room && person.room !== ownRoom) {
        this.#announce(`${person.initials} waits for players at ${titleOf(this.parts, person.cabinet)}.`);
      } else if (!before && this.#known.length > 0 && this.parts.navigation.walking) {
        this.#say(`${person.initials} has come in.`, false);
      }
    }
    this.#known = people;
  }

  #announce(words: string): void {
    if (this.#news.spend(1, performance.now())) notify(words);
  }

  #say(words: string, visibly: boolean): void {
    if (!this.#chatter.spend(1, performance.now())) return;
    if (visibly) notify(words);
    else this.#spoken.textContent = words;
  }

  #sound(person: Person, name: keyof typeof SOUNDS): void {
    const nowMs = performance.now();
    if (!this.#sounds.spend(1, nowMs)) return;
    const listener = this.parts.frameRenderer.room.rig.pose;
    const other = this.session.shows(person) ? this.session.client?.crowd.visitorAt(person.id, nowMs) : null;
    const { gain, pan } = spatialMix(listener, other?.pose ?? listener);
    this.parts.audio.playAt(SOUNDS[name], { gain: Math.min(1, VOICE_RANGE * gain), pan });
  }
}

import { hashText } from "../../core/shared/mod.ts";
import { CABINET_PLACES, isPossibleJump, isPossibleMove, metresBetween } from "../../core/world/mod.ts";
import { standingPlace, stepBackPlace, type VisitorPose } from "../../core/world/mod.ts";
import { Allowance } from "../protocol/allowance.ts";
import type { RoomMember } from "../rooms/room_member.ts";
import { HALL_LIMITS } from "./limits.ts";
import type { HallMessage, HallRequestOf, Look, Person } from "./messages.ts";
import { labelPose, packPose, unpackPose } from "./pose_codec.ts";

/** The hash of the token that a member's browser keeps, or else that of their own. */
export function browserOf({ earlierTokenHashes, tokenHash }: RoomMember): string {
  return earlierTokenHashes[0] ?? tokenHash;
}

/** The server's side of one connection to a hall: what the visitor has asked for, as far as it was allowed. */
export class HallVisitor {
  /** The same for all of a browser's tabs in this hall, and different in any other. */
  readonly tag: number;
  readonly emotes = new Allowance(HALL_LIMITS.emotes);
  readonly records = new Allowance(HALL_LIMITS.records);
  /** Their best score at each cabinet. */
  readonly scores = new Map<string, number>();
  /** What the hall was last told of them. Null until they have a look and a place. */
  shown: Person | null = null;
  #pose: VisitorPose | null = null;
  /** For how many frames the hall has not been told of a new pose, or null if there is none. */
  #poseWait: number | null = null;
  #moveRefused = false;
  #look: Look | null = null;
  #wantedInitials: string | null = null;
  #initials: string;
  #stand: Omit<HallRequestOf<"stand">, "type"> = { cabinet: null, live: false, room: null };
  #order = 0;
  #screen: string | null = null;
  /** How much of the screen's log the hall has been sent, or null if not even its start. */
  #screenSent: number | null = null;
  readonly #metres = new Allowance(HALL_LIMITS.metres);
  readonly #jumps = new Allowance(HALL_LIMITS.jumps);
  readonly #renames = new Allowance(HALL_LIMITS.initials);
  readonly #screenRate = new Allowance(HALL_LIMITS.screen);

  constructor(readonly id: number, readonly member: RoomMember, code: string) {
    this.tag = hashText(code + browserOf(member));
    this.#initials = this.#givenInitials;
  }

  /** Their cabinet, and what decides their rank there. */
  get place(): Pick<Person, "cabinet" | "live" | "order"> {
    return { cabinet: this.#stand.cabinet, live: this.#stand.live, order: this.#order };
  }

  /** Their pose, packed. At a cabinet they have one only if they have worn a headset there. */
  get pose(): string | null {
    return this.#pose && packPose(this.#pose);
  }

  /** Whether they wear a headset. */
  get tracked(): boolean {
    return this.#pose?.tracking !== undefined;
  }

  /** As much of their screen's log as the hall has been sent. */
  get sentScreen(): string | null {
    return this.#screenSent === null ? null : this.#screen!.slice(0, this.#screenSent);
  }

  send(message: HallMessage): void {
    this.member.sendText(JSON.stringify(message));
  }

  /** Takes a new look. Its initials may have to wait. */
  dress(look: Look): void {
    if (look.initials !== this.#look?.initials) this.#wantedInitials = look.initials;
    this.#look = look;
  }

  /** Steps up, steps back, or starts or stops showing a game. `order` is above any that was given before. */
  stand({ cabinet, table, live, room }: HallRequestOf<"stand">, order: number): void {
    const before = this.#stand;
    this.#stand = cabinet
      ? { cabinet, table, live, room }
      : { cabinet, table: undefined, live: false, room: null };
    if (cabinet === before.cabinet && this.#stand.live === before.live) return;
    this.#order = order;
    this.#screen = this.#screenSent = null;
    this.#poseWait ??= 0;
    // A headset's wearer goes on saying where they are.
    if (this.tracked) return;
    if (cabinet) this.#pose = null;
    else {
      const place = before.table ? standingPlace("table", 0) : stepBackPlace(CABINET_PLACES[before.cabinet!]);
      this.#pose = { ...place, pitch: 0 };
    }
  }

  /** Takes a move, unless it is too far, too fast or into something. */
  move(packed: string, nowMs: number): void {
    const { cabinet } = this.#stand;
    const to = unpackPose(packed);
    const mayJump = this.tracked || to.tracking !== undefined;
    if (cabinet && !mayJump) return;
    const from = this.#pose ?? (cabinet && CABINET_PLACES[cabinet]);
    const walked = isPossibleMove(from, to) && this.#metres.spend(from ? metresBetween(from, to) : 0, nowMs);
    if (walked || (mayJump && isPossibleJump(from, to, cabinet) && this.#jumps.spend(1, nowMs))) {
      this.#pose = to;
      this.#poseWait ??= 0;
    } else this.#moveRefused = true;
  }

  /** Adds to the screen's log, or starts it anew. */
  writeScreen({ text, start }: HallRequestOf<"screen">): void {
    if (start) {
      this.#screen = "";
      this.#screenSent = null;
    }
    if (this.#screen === null) return;
    if (this.#screen.length + text.length > HALL_LIMITS.screenLength) this.member.refuse("oversized");
    else this.#screen += text;
  }

  /** Gives the person, if the hall has yet to hear of a change. Call it once a frame. */
  takePerson(nowMs: number, allowsInitials: (initials: string) => boolean): Person | null {
    const look = this.#look;
    if (!look || !(this.#pose || this.#stand.cabinet)) return null;
    const wanted = this.#wantedInitials;
    if (wanted !== null && this.#renames.spend(1, nowMs)) {
      const refused = wanted !== "" && !allowsInitials(wanted);
      if (refused) this.send({ type: "initialsRefused", initials: wanted });
      this.#initials = refused || wanted === "" ? this.#givenInitials : wanted;
      this.#wantedInitials = null;
    }
    const { id, tag, shown, member: { away } } = this;
    const person: Person = {
      id,
      tag,
      initials: this.#initials,
      colour: look.colour ?? id,
      hat: look.hat,
      ...this.#stand,
      order: this.#order,
      away,
    };
    const isSame = shown &&
      (Object.keys(person) as (keyof Person)[]).every((key) => person[key] === shown[key]);
    if (!shown) this.#poseWait ??= 0;
    return isSame ? null : this.shown = person;
  }

  /** Tells the visitor of any refused move, and gives how many frames a new pose has waited. Call it once a frame. */
  agePose(): number | null {
    if (this.#pose && this.#moveRefused) this.send({ type: "moveRefused", pose: this.pose! });
    this.#moveRefused = false;
    return this.#pose && this.#poseWait !== null ? this.#poseWait++ : null;
  }

  /** Gives the pose as part of a frame's `poses`. It is then no longer new. */
  takePose(): string {
    this.#poseWait = null;
    return labelPose(this.id, this.pose!);
  }

  /** Gives what is new in the screen's log, once its rate allows. Call it once a frame. */
  takeScreen(nowMs: number): [id: number, start: 0 | 1, text: string] | null {
    const sent = this.#screenSent;
    const text = this.#screen?.slice(sent ?? 0);
    if (!text || !this.#screenRate.spend(text.length, nowMs)) return null;
    this.#screenSent = this.#screen!.length;
    return [this.id, sent === null ? 1 : 0, text];
  }

  get #givenInitials(): string {
    return `P${this.id + 1}`;
  }
}

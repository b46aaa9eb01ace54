import type { Object3D } from "three";
import type { Visitor } from "../../core/world/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import {
  type Brand,
  COLOUR,
  MIDDLE,
  paintBadge,
  paintBanner,
  type Painter,
  paintLogo,
} from "../../engine/draw/mod.ts";
import {
  type Broadcast,
  type CabinetGame,
  CONFIRM,
  type Dataset,
  type LiveGame,
  type RoomLink,
  type Scene,
} from "../../engine/scenes/mod.ts";
import { OnDemand } from "../on_demand.ts";
import { FeedReader } from "./feed_reader.ts";
import type { HallPresence } from "./presence.ts";

const IN_USE: Brand = { lines: ["IN", "USE"], colour: COLOUR.green, shadow: COLOUR.wall, slogan: "" };

function paintInUse(painter: Painter, initials: string, fromRoom: boolean): void {
  paintLogo(painter, IN_USE, 130, 96);
  painter.text(`BY ${initials}`, MIDDLE, 350, { size: 32 });
  if (fromRoom) painter.text("STEP UP FOR YOUR OWN", MIDDLE, 410, { size: 16, colour: COLOUR.waka });
}

/**
 * A cabinet's own game, in a hall. It sends what the player plays, and shows the game of the visitor at the
 * controls unless the player has one there. Stepping up to that watches it.
 */
export class LiveScreen implements Required<Omit<CabinetGame, "attachment" | "stepUpLabel" | "feeds">> {
  readonly #reader = new FeedReader();
  readonly #feeds = new OnDemand(async () => await this.own.feeds?.());
  #broadcast: Broadcast | null = null;
  /** Whether the player's game is more than the hall relays. */
  #tooLarge = false;
  /** Whether the player is about to step up into an online room. */
  #joining = false;
  #state: "away" | "watching" | "playing";
  /** The visitor whom the screen is about, in place of the cabinet's own scene. */
  #visitor: Visitor | undefined;
  readonly #scene: Scene = {
    paint: (painter) => this.#paint(painter),
    buttons: () => [{ ...CONFIRM, label: "Play your own game", press: () => this.#startOwnGame() }],
    point: ({ phase }) => void (phase === "down" && this.#startOwnGame()),
    speech: () => `Watching ${this.#visitor?.initials}. ${this.#withLive((live) => live.speech()) ?? ""}`,
  };

  /** `attended` says whether the player already stands at the cabinet. */
  constructor(
    private readonly id: string,
    private readonly own: CabinetGame,
    private readonly presence: HallPresence,
    attended: boolean,
  ) {
    this.#state = attended ? "playing" : "away";
  }

  /** The other visitor's game, while it is on the screen. */
  get live(): LiveGame | null {
    return this.#visitor ? this.#reader.game : null;
  }

  get scene(): Scene {
    return this.#visitor ? this.#scene : this.own.scene;
  }

  get inRoom(): boolean {
    return this.own.inRoom ?? false;
  }

  get stepUpLabel(): string | undefined {
    return this.#watchable ? `Watch ${this.#visitor?.initials}` : undefined;
  }

  get attachment(): Object3D | undefined {
    return this.own.attachment;
  }

  tick(watched: boolean): boolean {
    // A page that is alone never needs this code. If it cannot be fetched, cabinets show only that they are in use.
    if (this.presence.visitors.length > 0) void this.#feeds.load();
    this.#chooseVisitor();
    if (this.#state === "watching" && (!this.#visitor || this.#reader.unreadable)) this.#play();
    const showsLive = this.#visitor !== undefined && !this.#showsDemo;
    const ownChanged = this.own.tick(watched && !showsLive);
    this.#send();
    if (!showsLive) return ownChanged;
    const feeds = this.#feeds.value;
    return watched && feeds !== undefined && this.#reader.tick(feeds);
  }

  enter(): void {
    this.#chooseVisitor();
    if (this.#watchable && !this.#joining) this.#state = "watching";
    else this.#play();
    this.#joining = false;
  }

  exit(): void {
    if (this.#state === "playing") this.own.exit();
    this.#state = "away";
    this.#send();
  }

  pause(): void {
    if (this.#state === "playing") this.own.pause();
    this.#send();
  }

  setHidden(hidden: boolean): void {
    this.own.setHidden?.(hidden);
    this.#send();
  }

  open(content: object): void {
    if (this.#state === "watching") this.#play();
    this.own.open?.(content);
  }

  openRoom(link: RoomLink): void {
    if (this.#state === "watching") this.#play();
    this.#joining = this.#state === "away";
    this.own.openRoom?.(link);
  }

  closeReplay(): void {
    this.own.closeReplay?.();
  }

  dataset(): Dataset {
    if (this.#state !== "watching" || !this.#visitor) return this.own.dataset();
    return { ...this.#withLive((live) => live.dataset()), watching: this.#visitor.initials };
  }

  soundLoop(): SoundLoop | null {
    return (this.#visitor ? this.#withLive((live) => live.soundLoop?.()) : this.own.soundLoop?.()) ?? null;
  }

  /** Whether stepping up leads to watching. Someone who waits for company is joined instead. */
  get #watchable(): boolean {
    return this.#visitor?.waiting === false && this.own.feeds !== undefined && !this.#reader.unreadable;
  }

  /** Whether the demo runs on, under the words of someone who waits for company. */
  get #showsDemo(): boolean {
    return this.#state === "away" && this.#visitor?.waiting === true && !this.presence.screen(this.id);
  }

  #chooseVisitor(): void {
    const { id, presence, own } = this;
    const free = this.#state !== "playing" && presence.visitors.length > 0 && !own.inRoom &&
      (own.scene.unattended !== "show" || this.#feeds.value?.broadcast()?.over);
    const feed = free ? presence.screen(id) : null;
    this.#reader.follow(feed);
    if (!free) this.#visitor = undefined;
    else if (this.#state === "watching") this.#visitor = this.#find((other) => other.id === feed?.visitor);
    else {
      this.#visitor = this.#find((other) => other.waiting) ??
        this.#find((other) => feed ? other.id === feed.visitor : !own.feeds);
    }
  }

  #find(wanted: (visitor: Visitor) => boolean): Visitor | undefined {
    return this.presence.visitors.find((visitor) => visitor.cabinet === this.id && wanted(visitor));
  }

  #withLive<T>(call: (live: LiveGame) => T): T | undefined {
    const { live } = this;
    return live ? this.#reader.guard(() => call(live)) : undefined;
  }

  #paint(painter: Painter): void {
    const { initials, waiting } = this.#visitor!;
    if (this.#showsDemo) this.own.scene.paint(painter);
    this.#withLive((live) => live.paint(painter));
    if (waiting && this.#state === "away") paintBanner(painter, `${initials} WAITS`, ["STEP UP TO JOIN"]);
    else if (this.live) paintBadge(painter, `${initials} LIVE`, COLOUR.green);
    else paintInUse(painter, initials, this.#state === "away");
  }

  #play(): void {
    this.#state = "playing";
    this.#visitor = undefined;
    this.own.enter();
  }

  #startOwnGame(): void {
    this.#play();
    this.own.scene.buttons().find(({ keys }) => keys.includes(CONFIRM.keys[0]))?.press();
  }

  /** Brings the player's feed up to date. */
  #send(): void {
    const { ownScreen } = this.presence;
    const broadcast = this.#state === "playing" ? this.#feeds.value?.broadcast() ?? null : null;
    if (broadcast === this.#broadcast) {
      const entry = this.#tooLarge ? null : broadcast?.next() ?? null;
      if (entry === null || ownScreen.append(entry)) return;
    }
    this.#broadcast = broadcast;
    if (!broadcast) return ownScreen.stop();
    this.#tooLarge = !ownScreen.start(broadcast.start());
    // No game starts like this, so the others see only that the cabinet is in use.
    if (this.#tooLarge) ownScreen.start(0);
  }
}

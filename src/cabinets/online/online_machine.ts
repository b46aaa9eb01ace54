import { hashText } from "../../random/random.ts";
import { Attract } from "../attract.ts";
import type { Drone, Facts, Machine, Page } from "../machine.ts";
import type { MazeMachine } from "../maze/maze_machine.ts";
import type { Venue } from "../venue.ts";
import { withButton } from "./extra_button.ts";
import type { Network } from "./network.ts";
import { pairMachine, pairShow } from "./pair.ts";
import { Reception } from "./reception.ts";

/** Outside a game, the picture changes only with news from the server. */
const REPAINT_TICKS = 6;

/** Waka and Ms. Waka: in an online room, or on one computer. It dials only once someone steps up. */
export class OnlineMachine implements Machine {
  readonly #network: Network;
  readonly #reception: Reception;
  readonly #pair: MazeMachine;
  readonly #attract: Attract;
  /** The value of `?room=`, until it has been followed. */
  #linked: string | null;
  #bookmarked: string | null;
  /** Whether the game on one computer has the screen. */
  #local: boolean;
  /** The last page of that game, and the same with a way to the rooms. */
  #localPages: { readonly plain: Page; readonly shown: Page } | null = null;
  #attended = false;
  #age = 0;

  /** `linked` is the value of `?room=`, as it was written. */
  constructor(venue: Venue, network: Network, linked: string | null) {
    this.#network = network;
    this.#linked = this.#bookmarked = linked;
    this.#reception = new Reception(venue, network, (partner) => this.#playHere(partner));
    this.#pair = pairMachine(venue, () => this.#goOnline());
    this.#local = this.#pair.holdsGame && linked === null;
    const show = pairShow(venue, network.shared !== null, () => this.#reception.maze);
    this.#attract = new Attract(show, venue.seed() + hashText("online"));
  }

  get page(): Page {
    if (this.#local) return this.#localPage();
    const shown = this.#attended || this.#reception.lodging?.held;
    return (shown && this.#reception.page) || this.#attract;
  }

  tick(noticed: boolean): boolean {
    // An import may bring a game while nobody is here. A room, or a link to one, comes first.
    if (!this.#attended) {
      this.#local = this.#pair.holdsGame && !this.#reception.lodging && this.#linked === null;
    }
    if (this.#local) return this.#pair.tick(noticed);
    this.#reception.tick();
    this.#bookmark();
    if (this.page === this.#attract) return noticed && this.#attract.tick();
    return this.#reception.lodging?.playing || ++this.#age % REPAINT_TICKS === 0;
  }

  arrive(): void {
    this.#attended = true;
    if (this.#local) return this.#pair.arrive();
    this.#reception.welcome(this.#linked);
    this.#linked = null;
  }

  leave(): void {
    this.#attended = false;
    if (this.#local) this.#pair.leave();
    else this.#reception.stepBack();
  }

  /** Only the game on one computer pauses: an online partner plays on. */
  interrupt(): void {
    if (this.#local) this.#pair.interrupt();
  }

  setHidden(hidden: boolean): void {
    this.#pair.setHidden(hidden);
    this.#reception.setHidden(hidden);
  }

  /** Keeps the connection up while the tab is hidden, and gets no ticks. Call it about once a second. */
  pulse(): void {
    this.#reception.tick();
  }

  facts(): Facts {
    if (this.#local) return { ...this.#pair.facts(), players: 0 };
    const { lodging, maze } = this.#reception;
    const view = lodging?.stay.client.view;
    if (view) return lodging.facts(view);
    return { phase: "ready", score: 0, lives: maze.source.settings.lives, players: 0, held: "title" };
  }

  drone(): Drone | null {
    return this.#local ? this.#pair.drone() : this.#reception.lodging?.drone() ?? null;
  }

  /** An unfinished game stays paused while the player is online. */
  #localPage(): Page {
    const plain = this.#pair.page;
    if (this.#network.shared === null || !this.#pair.holdsGame) return plain;
    if (this.#localPages?.plain !== plain) {
      const online = { keys: ["j"], pad: "RT", label: "Play online", press: () => this.#goOnline() } as const;
      this.#localPages = { plain, shown: withButton(plain, online) };
    }
    return this.#localPages.shown;
  }

  #playHere(partner: "human" | "bot"): void {
    this.#reception.checkOut();
    this.#bookmark();
    this.#local = true;
    this.#pair.change({ maze: this.#reception.maze, lineup: { mode: "pair", partner } });
    this.#pair.arrive();
  }

  #goOnline(): void {
    this.#pair.leave();
    this.#local = false;
    this.#reception.welcome();
  }

  /** A reload returns to the room, unless the player has walked away from an empty one. */
  #bookmark(): void {
    const { lodging } = this.#reception;
    const wanted = lodging && (this.#attended || lodging.held) && lodging.stay.trouble?.reason !== "noRoom";
    const code = wanted ? lodging.stay.code : this.#linked;
    if (code !== this.#bookmarked) this.#network.bookmark(this.#bookmarked = code);
  }
}

import { hashText } from "../../core/shared/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { AttractScene, type CabinetGame, type Dataset, type Scene } from "../../engine/scenes/mod.ts";
import type { MazeGame } from "../maze/mod.ts";
import { withButton } from "./extra_button.ts";
import type { Network } from "./lobby/browser_tab.ts";
import { OnlineMenu } from "./online_menu.ts";
import { pairAttract, pairGame } from "./local_game.ts";

/** Outside a game, the picture changes only with news from the server. */
const REPAINT_TICKS = 6;

/** Waka and Ms. Waka: in an online room, or on one computer. It dials only once someone steps up. */
export class OnlineGame implements CabinetGame {
  readonly #network: Network;
  readonly #menu: OnlineMenu;
  readonly #pair: MazeGame;
  readonly #attract: AttractScene;
  /** The value of `?room=`, until it has been followed. */
  #linked: string | null;
  #bookmarked: string | null;
  /** Whether the game on one computer has the screen. */
  #local: boolean;
  /** The last page of that game, and the same with a way to the rooms. */
  #localPages: { readonly plain: Scene; readonly shown: Scene } | null = null;
  #attended = false;
  #age = 0;

  /** `linked` is the value of `?room=`, as it was written. */
  constructor(host: CabinetHost, network: Network, linked: string | null) {
    this.#network = network;
    this.#linked = this.#bookmarked = linked;
    this.#menu = new OnlineMenu(host, network, (partner) => this.#playHere(partner));
    this.#pair = pairGame(host, () => this.#goOnline());
    this.#local = this.#pair.holdsGame && linked === null;
    const show = pairAttract(host, network.shared !== null, () => this.#menu.maze);
    this.#attract = new AttractScene(show, host.seed() + hashText("online"));
  }

  get scene(): Scene {
    if (this.#local) return this.#localPage();
    const shown = this.#attended || this.#menu.room?.held;
    return (shown && this.#menu.page) || this.#attract;
  }

  tick(watched: boolean): boolean {
    // An import may bring a game while nobody is here. A room, or a link to one, comes first.
    if (!this.#attended) {
      this.#local = this.#pair.holdsGame && !this.#menu.room && this.#linked === null;
    }
    if (this.#local) return this.#pair.tick(watched);
    this.#menu.tick();
    this.#bookmark();
    if (this.scene === this.#attract) return watched && this.#attract.tick();
    return this.#menu.room?.playing || ++this.#age % REPAINT_TICKS === 0;
  }

  enter(): void {
    this.#attended = true;
    if (this.#local) return this.#pair.enter();
    this.#menu.welcome(this.#linked);
    this.#linked = null;
  }

  exit(): void {
    this.#attended = false;
    if (this.#local) this.#pair.exit();
    else this.#menu.stepBack();
  }

  /** Only the game on one computer pauses: an online partner plays on. */
  pause(): void {
    if (this.#local) this.#pair.pause();
  }

  setHidden(hidden: boolean): void {
    this.#pair.setHidden(hidden);
    this.#menu.setHidden(hidden);
  }

  /** Keeps the connection up while the tab is hidden, and gets no ticks. Call it about once a second. */
  pulse(): void {
    this.#menu.tick();
  }

  dataset(): Dataset {
    if (this.#local) return { ...this.#pair.dataset(), players: 0 };
    const { room, maze } = this.#menu;
    const view = room?.session.client.view;
    if (view) return room.dataset(view);
    return { phase: "ready", score: 0, lives: maze.source.settings.lives, players: 0, held: "title" };
  }

  soundLoop(): SoundLoop | null {
    return this.#local ? this.#pair.soundLoop() : this.#menu.room?.soundLoop() ?? null;
  }

  /** An unfinished game stays paused while the player is online. */
  #localPage(): Scene {
    const plain = this.#pair.scene;
    if (this.#network.shared === null || !this.#pair.holdsGame) return plain;
    if (this.#localPages?.plain !== plain) {
      const online = { keys: ["j"], pad: "RT", label: "Play online", press: () => this.#goOnline() } as const;
      this.#localPages = { plain, shown: withButton(plain, online) };
    }
    return this.#localPages.shown;
  }

  #playHere(partner: "human" | "bot"): void {
    this.#menu.checkOut();
    this.#bookmark();
    this.#local = true;
    this.#pair.change({ maze: this.#menu.maze, lineup: { mode: "pair", partner } });
    this.#pair.enter();
  }

  #goOnline(): void {
    this.#pair.exit();
    this.#local = false;
    this.#menu.welcome();
  }

  /** A reload returns to the room, unless the player has walked away from an empty one. */
  #bookmark(): void {
    const { room } = this.#menu;
    const wanted = room && (this.#attended || room.held) && room.session.trouble?.reason !== "noRoom";
    const code = wanted ? room.session.code : this.#linked;
    if (code !== this.#bookmarked) this.#network.bookmark(this.#bookmarked = code);
  }
}

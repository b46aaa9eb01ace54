import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetGame, Dataset, RoomLink, Scene, SceneStack } from "../../engine/scenes/mod.ts";
import type { RoomMenu } from "./room_menu.ts";

const HIDDEN_POLL_MS = 1000;

/** What a cabinet needs of its online menus, whatever their game. */
type OnlineStack = CabinetGame & Pick<RoomMenu, "attended" | "client" | "hasRoom" | "openRoom" | "poll">;

/** Keeps a game's connection up while this tab is hidden, and gives the game back. */
export function startOnline<Game extends LocalAndOnline>(game: Game): Game {
  // A link may be opened in a tab that is hidden from the start.
  game.setHidden(document.hidden);
  setInterval(() => document.hidden && game.poll(), HIDDEN_POLL_MS);
  return game;
}

/** A cabinet that switches between two scene stacks: its game on one computer, and its online rooms. */
export abstract class LocalAndOnline implements CabinetGame {
  protected abstract readonly local: SceneStack;
  protected abstract readonly online: OnlineStack;

  get scene(): Scene {
    return this.current.scene;
  }

  get inRoom(): boolean {
    return this.online.client !== null;
  }

  openRoom(link: RoomLink): void {
    const { attended } = this.current;
    this.online.openRoom(link);
    if (attended) this.playOnline();
  }

  tick(watched: boolean): boolean {
    return this.current.tick(watched);
  }

  enter(): void {
    this.current.enter();
  }

  exit(): void {
    this.current.exit();
  }

  pause(): void {
    this.current.pause();
  }

  setHidden(hidden: boolean): void {
    this.local.setHidden(hidden);
    this.online.setHidden?.(hidden);
  }

  /** Keeps the connection up in a hidden tab, which gets no ticks. Call it about once a second. */
  poll(): void {
    this.online.poll();
  }

  dataset(): Dataset {
    return { players: 0, ...this.current.dataset() };
  }

  soundLoop(): SoundLoop | null {
    return this.current.soundLoop?.() ?? null;
  }

  /** Whether someone who steps up, and has no room, is taken to a new one. */
  protected get startsOnline(): boolean {
    return false;
  }

  /** The stack that the player is at. With nobody here, a room comes before an unfinished local game. */
  protected get current(): SceneStack | OnlineStack {
    const { local, online } = this;
    return !local.attended && (online.attended || online.hasRoom || this.startsOnline) ? online : local;
  }

  /** An unfinished local game stays paused meanwhile. */
  protected playOnline(): void {
    this.local.exit();
    this.online.enter();
  }
}

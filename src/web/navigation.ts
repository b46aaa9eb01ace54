import type { Button, RoomLink, Scene, TextField } from "../engine/scenes/mod.ts";
import { TABLE_SEAT, type Usable } from "../room/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import type { FrameRenderer } from "./frame_renderer.ts";

/** What the rest of the page does when the player moves on. */
export interface NavigationListener {
  /** Play or walking has stopped, so whatever is held must be released. */
  onStop(): void;
  /** The player has stepped back into the room. */
  onWalk(): void;
  openMenu(): void;
}

/** A room in which another visitor waits for players. */
export interface OpenRoom {
  readonly code: string;
  readonly initials: string;
}

/** The cabinets whose games can be played on the maze table. */
export const TABLE_GAMES: readonly string[] = ["waka", "marathon"];

/** Where the player is, walking the room or at a cabinet or the table, and what they can do there. */
export class Navigation {
  /** The cabinet being played, or the last that was. */
  cabinet: Cabinet;
  /** False while the player stands at a cabinet or the table. */
  walking = true;
  /** Whether the player plays `cabinet`'s game on the maze table. */
  atTable = false;
  /** Whether the hints may be out of date. */
  invalidated = true;
  /** Whether the cabinet's game has loaded and has the controls. */
  playing = false;
  /** What other parts of the page add to `buttons`. Of two buttons with one key, the earlier gets it. */
  readonly extraButtons: (() => readonly Button[])[] = [];
  /** The room that walking up to a cabinet leads into, if any. */
  openRoomAt: (id: string) => OpenRoom | null = () => null;

  constructor(
    private readonly cabinets: readonly Cabinet[],
    private readonly view: Pick<FrameRenderer, "room" | "flat">,
    private readonly listener: NavigationListener,
  ) {
    this.cabinet = cabinets[0];
  }

  /** The cabinet that the player stands in front of, if any. */
  get facing(): Cabinet | undefined {
    return this.cabinets.find(({ id }) => id === this.view.room.rig.facing);
  }

  /** What the player could use, straight ahead. It comes before any cabinet that they also face. */
  get usable(): Usable | undefined {
    return this.walking && !this.view.flat ? this.view.room.usableAhead() : undefined;
  }

  /** The text being typed on the cabinet's screen, if any. */
  get field(): TextField | undefined {
    return this.withScene((scene) => scene.field);
  }

  /** Calls on the scene being played, if there is one. */
  withScene<T>(call: (scene: Scene) => T): T | undefined {
    return this.playing ? this.cabinet.withGame((game) => call(game.scene)) : undefined;
  }

  /**
   * Steps up to a cabinet's game, and into `room` if given. Someone at the table stays there if it can show that game.
   * It settles when the game is there to be played.
   */
  async stepUp(
    id: string,
    instant = false,
    room?: RoomLink,
    atTable = this.atTable && TABLE_GAMES.includes(id),
  ): Promise<void> {
    const cabinet = this.cabinets.find((cabinet) => cabinet.id === id)!;
    const openRoom = (): void => room && cabinet.withGame((game) => game.openRoom?.(room));
    if (!this.walking && cabinet === this.cabinet && atTable === this.atTable) {
      return cabinet.load().then(openRoom);
    }
    this.#leave();
    this.cabinet = cabinet;
    this.walking = false;
    this.atTable = atTable;
    this.view.room.rig.sitAt(atTable ? TABLE_SEAT : id, instant || this.view.flat);
    document.exitPointerLock?.();
    if (!cabinet.loaded) await cabinet.load();
    openRoom();
    if (this.walking || cabinet !== this.cabinet || this.playing) return;
    this.playing = true;
    cabinet.withGame((game) => game.enter());
    this.invalidate();
  }

  /** Steps up from the floor, and joins whoever waits there. */
  walkUp(id: string): void {
    const code = this.openRoomAt(id)?.code;
    void this.stepUp(id, false, code ? { code, mode: "join" } : undefined);
  }

  /** Steps into a room, at the cabinet of its online game. Says whether there is such a cabinet. */
  joinRoom(game: string, code: string): boolean {
    const cabinet = this.cabinets.find(({ definition }) => definition.onlineGame === game);
    if (cabinet) void this.stepUp(cabinet.id, true, { code, mode: "join" });
    return cabinet !== undefined;
  }

  /** Pauses and steps back into the room. With no room shown, it lists the cabinets. */
  stepBack(): void {
    this.#leave();
    this.walking = true;
    this.atTable = false;
    this.view.room.rig.standUp();
    if (this.view.flat) this.listener.openMenu();
    else this.listener.onWalk();
  }

  /** Stops play and walking, as the player's attention has gone elsewhere. */
  pause(): void {
    if (this.playing) this.cabinet.withGame((game) => game.pause());
    this.listener.onStop();
  }

  /** Has the screen repainted and the hints checked in the next frame. */
  invalidate(): void {
    this.cabinet.stale = this.invalidated = true;
  }

  /** The buttons of the scene being played. */
  sceneButtons(): readonly Button[] {
    return this.withScene((scene) => scene.buttons()) ?? [];
  }

  /** What can be pressed now, apart from the shortcuts that work anywhere. */
  buttons(): readonly Button[] {
    const { walking, facing, usable } = this;
    const buttons = [...this.sceneButtons(), ...this.extraButtons.flatMap((list) => list())];
    if (!walking) {
      // A party, a table of Pig and a game that is only watched go on without the player.
      const goesOn = this.cabinet.withGame((game) => game.inRoom || game.dataset().watching);
      const label = this.view.flat && !goesOn ? "Pause" : "Step back";
      buttons.push({ keys: ["p", "Escape"], pad: "Start", label, press: () => this.stepBack() });
    } else if (usable) {
      buttons.push({
        keys: ["e", "Enter", ...usable.keys ?? []],
        pad: "A",
        label: usable.label,
        press: () => usable.use(),
      });
    } else if (facing) {
      const waiting = this.openRoomAt(facing.id)?.initials;
      const own = facing.withGame((game) => game.stepUpLabel) ?? `Play ${facing.definition.title}`;
      const label = waiting ? `Join ${waiting}` : own;
      buttons.push({ keys: ["e", "Enter", "p"], pad: "A", label, press: () => this.walkUp(facing.id) });
    }
    const keys = walking ? ["Escape"] : [];
    return [...buttons, { keys, pad: "Select", label: "Menu", press: this.listener.openMenu }];
  }

  #leave(): void {
    if (this.playing) this.cabinet.withGame((game) => game.exit());
    this.playing = false;
    this.listener.onStop();
    this.cabinet.resetControls();
  }
}

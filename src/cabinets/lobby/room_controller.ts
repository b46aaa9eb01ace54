import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Button, CONFIRM, type Dataset, type Scene, type SceneStack } from "../../engine/scenes/mod.ts";
import type { RoomClient } from "../../net/mod.ts";
import { type LobbyContent, type RoomActions, RoomLobbyScene } from "./lobby_scene.ts";
import type { RoomError, RoomSession, SetupOf, ViewOf } from "./room_session.ts";

/** What keeps the player from seeing the room's screen. `maze` is the picker of any game's setup. */
export type Distraction = "hidden" | "maze" | "dialog" | null;

/** What a room's controller works with. */
export interface RoomParts<Client extends RoomClient> {
  readonly host: CabinetHost;
  readonly stack: SceneStack;
  readonly session: RoomSession<Client>;
  readonly actions: RoomActions;
}

/** Picks a room's scene from the server's state: the lobby, or else one that a subclass gives for its game. */
export abstract class RoomController<Client extends RoomClient> {
  readonly session: RoomSession<Client>;
  protected readonly host: CabinetHost;
  protected readonly stack: SceneStack;
  readonly #actions: RoomActions;
  readonly #lobby: RoomLobbyScene<Client>;
  #hadCompany = false;

  constructor(
    { host, stack, session, actions }: RoomParts<Client>,
    private readonly content: LobbyContent<Client>,
  ) {
    this.host = host;
    this.stack = stack;
    this.session = session;
    this.#actions = actions;
    this.#lobby = new RoomLobbyScene(host, session, content, actions);
  }

  /** What the room shows now. */
  get scene(): Scene {
    return this.gameScene ?? this.#lobby;
  }

  /** Whether the games have begun. The screen is then repainted in every tick. */
  abstract get playing(): boolean;

  /** Whether there is something to come back to: a game, a result, or someone who waits. */
  get active(): boolean {
    return this.holdsResult ||
      (!this.session.error && (this.playing || this.session.hasCompany));
  }

  /** What has gone wrong with the connection. It is not reported until the player is done with a result. */
  get error(): RoomError | null {
    return this.holdsResult ? null : this.session.error;
  }

  /** Tells the server that the player has stepped up or back. */
  abstract followPlayer(): void;

  /** Asks for another setup in this room. */
  changeSetup(setup: SetupOf<Client>): void {
    this.session.client.changeMaze(setup);
  }

  /** Runs one tick, and says whether a game or a result has just come on the screen. */
  tick(distraction: Distraction): boolean {
    const before = this.scene;
    this.advance(distraction);
    this.#announceChanges();
    return this.scene !== before && this.scene !== this.#lobby;
  }

  /** The room's `data-` attributes, once it has been entered. */
  dataset(): Dataset | null {
    const { code, view, status, error } = this.session;
    if (!view) return null;
    const present = view.seats.filter(({ presence }) => presence === "here" || presence === "away");
    const players = error || status.kind === "connecting" ? 0 : present.length;
    return { ...this.gameDataset(view), players, room: code };
  }

  /** The sound that the game is holding. */
  soundLoop(): SoundLoop | null {
    return null;
  }

  /** A game or a result, or null in the lobby. */
  protected abstract get gameScene(): Scene | null;

  /** Whether the player is busy with a result, which nothing may take off the screen. */
  protected get holdsResult(): boolean {
    return false;
  }

  /** Runs the client and the game's scenes for one tick. */
  protected abstract advance(distraction: Distraction): void;

  /** The game's own `data-` attributes. */
  protected abstract gameDataset(view: ViewOf<Client>): Dataset;

  /** The room's buttons, for a game or a result to add to its own. */
  protected roomButtons(onResult: boolean): Button[] {
    const { view, client } = this.session;
    const sit = { ...CONFIRM, label: "Take the seat", press: () => client.start() };
    const label = onResult && view?.seat !== null ? this.content.menuLabel : "Leave…";
    const canSit = view?.canSit && !this.holdsResult;
    return [...canSit ? [sit] : [], { keys: ["n"], pad: "B", label, press: this.#actions.openMenu }];
  }

  #announceChanges(): void {
    const { hasCompany, code, client } = this.session;
    if (hasCompany && !this.#hadCompany && !this.playing) {
      this.host.sound("bank");
      if (!this.stack.attended) this.host.notify(`Someone has joined room ${code} at ${this.content.place}.`);
    }
    this.#hadCompany = hasCompany;
    const refusal = client.takeMazeRefusal();
    if (refusal) this.host.notify(refusal);
  }
}

import type { OnlinePig } from "../../../core/pig/mod.ts";
import type { DieModel } from "../../../engine/draw/mod.ts";
import type { Button, Dataset, Scene } from "../../../engine/scenes/mod.ts";
import type { TurnLog, TurnRecord } from "../../../net/mod.ts";
import { type Distraction, RoomController, type RoomParts } from "../../lobby/mod.ts";
import { recordWin } from "../attract.ts";
import { describeSetup, PIG_LOBBY, type PigClient, type PigRoomView } from "./lobby.ts";
import { OnlinePlayScene } from "./play_scene.ts";
import { OnlineResultScene } from "./result_scene.ts";
import { matchOf, OnlineTable, placeOf } from "./table.ts";

/** A table that is further behind than this, as after a hidden tab, jumps to the present. */
const MAX_BACKLOG = 8;

/** The games and results of a Pig room. */
export class PigController extends RoomController<PigClient> {
  #play: OnlinePlayScene | null = null;
  #result: OnlineResultScene | null = null;
  /** The latest game that has been shown, in play or as a result. */
  #log: TurnLog<OnlinePig> | null = null;
  #lastPlayed: PigRoomView["lastPlayed"] = null;
  #setupText: string | null = null;
  #wasOwnTurn = false;

  /** `initials` gives those that the others should see. */
  constructor(
    parts: RoomParts<PigClient>,
    private readonly die: DieModel,
    private readonly initials: () => string,
  ) {
    super(parts, PIG_LOBBY);
  }

  get playing(): boolean {
    return this.gameScene !== null;
  }

  /** Stepping back takes back a start. A game goes on, and a bot stands in if the player stays away. */
  followPlayer(): void {
    if (!this.stack.attended && this.session.view?.betweenGames) this.session.client.pause();
  }

  protected get gameScene(): Scene | null {
    return this.#result ?? this.#play;
  }

  protected advance(distraction: Distraction): void {
    const { client } = this.session;
    client.poll();
    client.setInitials(this.initials());
    if (client.takeInitialsRefusal()) {
      this.host.notify("Those initials cannot be shown to others. Choose others.");
    }
    const { view } = client;
    if (!view) return;
    this.#followSetup(view);
    this.#followGame(view);
    if (distraction !== "hidden") this.#play?.advance();
    const table = this.#play?.table;
    if (table?.over) {
      this.#play = null;
      this.#showResult(table.log, view.initials, true);
    }
    this.#followLastPlayed(view);
    this.#result?.tick();
    this.#callPlayer(view);
  }

  protected gameDataset(): Dataset {
    const phase = this.#result ? "over" : this.#play ? "playing" : "ready";
    return { phase, pigState: "lobby", ...this.gameScene?.dataset?.() };
  }

  /** The gamepad's B holds, so the menu is on Y, where a game on this computer has its Quit. */
  protected override roomButtons(onResult: boolean): Button[] {
    return super.roomButtons(onResult).map((button) => button.pad === "B" ? { ...button, pad: "Y" } : button);
  }

  #followSetup({ maze }: PigRoomView): void {
    const text = JSON.stringify(maze);
    if (this.#setupText !== null && text !== this.#setupText) {
      this.#result = null;
      if (this.session.hasCompany) {
        this.host.notify(`Room ${this.session.code} has changed. ${describeSetup(maze)}.`);
      }
    }
    this.#setupText = text;
  }

  #followGame({ game, seat, initials }: PigRoomView): void {
    if (game === this.#log && (this.#play?.table.backlog ?? 0) <= MAX_BACKLOG) return;
    const onScreen = this.#play?.table.log;
    this.#log = game;
    this.#play = null;
    if (game?.mover === null) this.#showResult(game, initials, onScreen !== undefined);
    else if (game) {
      const table = new OnlineTable(this.host, this.session.client, game, this.die);
      this.#play = new OnlinePlayScene(this.host, table, this.session, () => this.roomButtons(false));
    }
    // The room has moved on before this screen, which may be hidden, came to the end of its player's game.
    if (onScreen?.mover === null && onScreen !== game && placeOf(onScreen, seat) >= 0) {
      this.#showResult(onScreen, initials, true);
    }
    // Only someone who has a seat and sits a game out stays with their chart.
    if (game && this.#play && (seat === null || placeOf(game, seat) >= 0)) this.#result = null;
  }

  /** Shows a game that ended while this player was cut off, if the room has moved on from it. */
  #followLastPlayed({ lastPlayed, game, seat }: PigRoomView): void {
    const fresh = lastPlayed === this.#lastPlayed ? null : lastPlayed;
    this.#lastPlayed = lastPlayed;
    if (!fresh || fresh.game.id === game?.id || (game && placeOf(game, seat) >= 0)) return;
    if (!this.session.hasClaimed(`${fresh.game.id}`)) this.#showResult(fresh.game, fresh.initials, true);
  }

  /** `witnessed` is false for a game that was over on arrival, which only its own players are shown. */
  #showResult(game: TurnRecord<OnlinePig>, initials: readonly string[], witnessed: boolean): void {
    const { host, session } = this;
    const { seat, lastPlayed } = session.view!;
    if (!witnessed && lastPlayed?.game.id !== game.id) return;
    const match = matchOf(game, initials);
    const own = placeOf(game, seat);
    const parts = {
      host,
      session,
      roomButtons: () => this.roomButtons(true),
      close: () => void (this.#result = null),
    };
    const winner = match.game.view.seat;
    const place = session.claimResult(`${game.id}`) && own === winner ? recordWin(host, match) : null;
    this.#result = new OnlineResultScene(parts, match, own < 0 ? winner : own, place);
  }

  /** Tells a player who has stepped back that the table waits for them. */
  #callPlayer({ game, seat, standIns }: PigRoomView): void {
    const ownTurn = seat !== null && game?.mover === seat && !standIns.includes(seat);
    if (ownTurn && !this.#wasOwnTurn && !this.stack.attended) {
      this.host.notify("It is your turn at the Pig cabinet.");
    }
    this.#wasOwnTurn = ownTurn;
  }
}

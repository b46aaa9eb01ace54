import { type OnlineParty, PARTY, winnerOf } from "../../../core/waka/mod.ts";
import type { SoundLoop } from "../../../engine/audio/mod.ts";
import type { Dataset } from "../../../engine/scenes/mod.ts";
import type { ClientView, ConfirmedResult } from "../../../net/mod.ts";
import { type Distraction, RoomController, type RoomParts } from "../../lobby/mod.ts";
import { PARTY_LOBBY, type PartyClient } from "./lobby.ts";
import { PartyPlayScene, pictureOf } from "./play_scene.ts";
import { PartyView } from "./view.ts";
import { describeScores, describeWinner } from "./words.ts";

/** The matches of a party's room. Nobody's break stops four others: the bot plays for whoever looks away. */
export class PartyController extends RoomController<PartyClient> {
  #play: PartyPlayScene | null = null;
  #lastPlayed: ConfirmedResult<OnlineParty> | null = null;
  /** Why the server was last told that the player is away, if it was. */
  #absence: "hidden" | "steppedBack" | null = null;
  /** Whether the server was last asked to hold the match for the maze picker. Undefined until it has been asked. */
  #holds: boolean | undefined;
  #wasOver = false;

  constructor(parts: RoomParts<PartyClient>) {
    super(parts, PARTY_LOBBY);
  }

  get playing(): boolean {
    return this.gameScene !== null;
  }

  /** In the lobby, stepping back takes back a start. */
  followPlayer(): void {
    if (!this.playing && !this.stack.attended) this.session.client.pause();
  }

  /** One scene shows both a match and its result, so a rematch must be reported here. */
  override tick(distraction: Distraction): boolean {
    const begun = super.tick(distraction);
    const wasOver = this.#wasOver;
    this.#wasOver = this.session.view?.game.phase === "won";
    return begun || (this.playing && wasOver !== this.#wasOver);
  }

  override soundLoop(): SoundLoop | null {
    return this.gameScene?.soundLoop() ?? null;
  }

  /** Null in the lobby, to which a change of setup may lead between two ticks. */
  protected get gameScene(): PartyPlayScene | null {
    return this.#play?.level === this.session.view?.level ? this.#play : null;
  }

  protected advance(distraction: Distraction): void {
    const play = this.gameScene;
    if (play) play.advance(distraction !== "hidden");
    else this.session.client.tick(null);
    const { view } = this.session;
    if (!view) return;
    if (!play && view.started) {
      const buttons = () => this.roomButtons(this.session.view?.game.phase === "won");
      this.#play = new PartyPlayScene(this.host, this.session, new PartyView(view.level), buttons);
      this.#holds = undefined;
    }
    this.#followAbsence(view, distraction);
    if (this.playing) this.#holdForPicker(view, distraction);
    this.#reportMissedResult(view);
  }

  protected gameDataset(view: ClientView<OnlineParty>): Dataset {
    const { game, seat } = pictureOf(view);
    const { party } = game;
    const held = this.playing && !this.session.error ? this.gameScene?.banner?.held : "title";
    return {
      phase: game.phase === "won" && seat !== null && seat !== winnerOf(game) ? "lost" : game.phase,
      score: seat === null ? 0 : party.seats[seat].score,
      role: seat === null ? "watcher" : seat === party.waka ? "waka" : "ghost",
      handOvers: party.handOvers,
      ...held && { held },
    };
  }

  #followAbsence(view: ClientView<OnlineParty>, distraction: Distraction): void {
    const steppedBack = this.playing && !this.stack.attended;
    const absence = distraction === "hidden" ? "hidden" : steppedBack ? "steppedBack" : null;
    if (absence === this.#absence) return;
    this.#absence = absence;
    this.session.client.setAway(absence !== null);
    if (absence === "steppedBack" && pictureOf(view).seat !== null) {
      this.host.notify("The bot plays your seat until you step up again.");
    }
  }

  /** A result's ten seconds run on, and the match after it waits. */
  #holdForPicker({ game }: ClientView<OnlineParty>, distraction: Distraction): void {
    const holds = distraction === "maze" && game.phase !== "won";
    if (holds === this.#holds) return;
    this.#holds = holds;
    if (holds) this.session.client.pause("maze");
    else this.session.client.resume();
  }

  /** Tells someone who was cut off, or in another tab, how their match ended. */
  #reportMissedResult(view: ClientView<OnlineParty>): void {
    const { lastPlayed } = view;
    if (!lastPlayed || lastPlayed === this.#lastPlayed || this.#absence === "hidden") return;
    this.#lastPlayed = lastPlayed;
    const { phase, phaseAge } = view.confirmed;
    const isOnScreen = phase === "won" && phaseAge < PARTY.resultTicks / 2 && this.stack.attended;
    if (!this.session.claimResult(lastPlayed.id) || isOnScreen) return;
    const picture = pictureOf(view, lastPlayed.game);
    this.host.notify(`Your last match has ended. ${describeWinner(picture)}: ${describeScores(picture)}`);
  }
}

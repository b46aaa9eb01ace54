import { TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  type GameEvent,
  isPartyOpening,
  type OnlineParty,
  PARTY,
  type PartyGame,
  winnerOf,
} from "../../../core/waka/mod.ts";
import { defineSounds, sweep, tune } from "../../../engine/audio/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import { type Button, CONFIRM } from "../../../engine/scenes/mod.ts";
import type { ClientView } from "../../../net/mod.ts";
import { describeWatchers, MazeRoomScene, paintPing, type SeatNames } from "../../lobby/mod.ts";
import { soundEvents } from "../../maze/mod.ts";
import { type PartyPicture, SEAT_NAMES, seatIn } from "./seats.ts";
import { paintStandings, type PartyView } from "./view.ts";
import { describeScores, describeWinner, speechOf } from "./words.ts";

const _ = null;

const SOUNDS = defineSounds({
  caughtWaka: [
    ...tune("square", 0.06, 0.16, [7, 11, 14, 19, 23, 26, _, 31]),
    sweep("noise", 900, 6000, 0.3, 0.4),
  ],
  becameWaka: tune("square", 0.1, 0.15, [12, 12, 19, _, 16, 24]),
  becameGhost: [sweep("sine", 300, 620, 0.3, 0.35), sweep("sine", 620, 210, 0.5, 0.35, 0.28)],
  spotted: tune("square", 0.05, 0.14, [22, 27]),
  refill: tune("triangle", 0.05, 0.45, [0, 4, 7, 12, 16, 19, 24, 28]),
});

/** Waka must have been out of sight for this long for his return to be sounded, or the edge of sight would chatter. */
const UNSEEN_TICKS = TICKS_PER_SECOND;
const LAST_LINE_Y = SCREEN.height - 8;

/** A state of a room's match, on this client's screen. */
export function pictureOf(view: ClientView<OnlineParty>, game = view.game): PartyPicture {
  return { game, seat: seatIn(game, view.seat), bots: view.seats.map(({ bot }) => bot) };
}

/** The matches in a party's room, and their results. */
export class PartyPlayScene extends MazeRoomScene<OnlineParty> {
  declare protected readonly mazeView: PartyView;
  #unseenTicks = 0;

  override get stickLabel(): string | undefined {
    return pictureOf(this.view).seat === null || this.view.game.phase === "won" ? undefined : "Steer";
  }

  speech(): string {
    const { banner } = this;
    const picture = pictureOf(this.view);
    if (banner) return `${banner.speech} ${describeScores(picture)}`;
    const join = this.#canJoin ? ` ${this.host.prompt(CONFIRM)} to join in.` : "";
    if (picture.game.phase !== "won") return speechOf(picture, this.#unseenTicks < UNSEEN_TICKS) + join;
    return `${describeWinner(picture)}. ${describeScores(picture)} The next match follows by itself.${join}`;
  }

  protected get seatNames(): SeatNames {
    return SEAT_NAMES.map((name, seat) => seatIn(this.view.game, seat) === null ? null : name);
  }

  protected get isOpening(): boolean {
    return isPartyOpening(this.view.game);
  }

  /** A watcher's "Take the seat" comes with the room's buttons. */
  protected ownButtons(): Button[] {
    const join = { ...CONFIRM, label: "Join in", press: () => this.session.client.start() };
    return this.#canJoin && this.view.seat !== null ? [join] : [];
  }

  protected playSounds(game: PartyGame, events: readonly GameEvent[]): void {
    const { host, mazeView } = this;
    const picture = pictureOf(this.view);
    const { seat } = picture;
    mazeView.lookFrom(picture);
    const seesWaka = mazeView.shows(game, game.players[0]);
    if (seesWaka && this.#unseenTicks >= UNSEEN_TICKS && game.phase === "playing") host.sound(SOUNDS.spotted);
    this.#unseenTicks = seesWaka ? 0 : this.#unseenTicks + 1;
    const { handOver, waka } = game.party;
    const isOwnCatch = seat !== null && handOver?.by === seat;
    const usual = events.filter((event) => {
      if (event.type === "caught") return !isOwnCatch;
      return event.type === "ate" ? seesWaka || event.pickup !== "fruit" : event.type !== "phase";
    });
    soundEvents(host, game, usual);
    for (const event of events) {
      if (event.type === "refilled" && game.phase === "playing") host.sound(SOUNDS.refill);
      else if (event.type === "caught" && isOwnCatch) host.sound(SOUNDS.caughtWaka);
      else if (event.type !== "phase") continue;
      else if (event.phase === "won") host.sound(seat === null || seat === winnerOf(game) ? "win" : "lose");
      else if (event.phase !== "ready" || !handOver) continue;
      else if (seat === waka) host.sound(SOUNDS.becameWaka);
      else if (seat === handOver.from) host.sound(SOUNDS.becameGhost);
    }
  }

  protected paintGame(painter: Painter, game: PartyGame): void {
    const { view, host } = this;
    const picture = pictureOf(view, game);
    if (game.phase === "won") {
      paintStandings(painter, picture);
      const seconds = Math.ceil((PARTY.resultTicks - game.phaseAge) / TICKS_PER_SECOND);
      painter.text(`REMATCH IN ${seconds}`, MIDDLE, 472, { size: 20, colour: COLOUR.waka });
    } else {
      this.mazeView.reducedMotion = host.preferences().reducedMotion;
      this.mazeView.paintMatch(painter, picture);
    }
    if (this.#canJoin) {
      painter.rect(0, 504, SCREEN.width, 32, COLOUR.panel);
      painter.text(`${host.prompt(CONFIRM)} TO JOIN IN`, MIDDLE, 520, { colour: COLOUR.waka });
    }
    const room = `Room ${this.session.code}  ${describeWatchers(view)}`.toUpperCase();
    painter.text(room, MARGIN, LAST_LINE_Y, { size: 10, align: "left", colour: COLOUR.grey });
    paintPing(painter, view.pingMs, SCREEN.width - MARGIN, LAST_LINE_Y, "right");
  }

  /** Whether there is a place in the match for someone who is not in it. */
  get #canJoin(): boolean {
    const { seat, seats, canSit, game } = this.view;
    return seat === null ? canSit : !seats[seat].ready && seatIn(game, seat) === null;
  }
}

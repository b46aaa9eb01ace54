import {
  type Choice,
  type MatchRecord,
  type Move,
  type OnlinePig,
  pigTrophies,
  recordOf,
} from "../../../core/pig/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { DieModel } from "../../../engine/draw/mod.ts";
import type { TurnLog, TurnRecord } from "../../../net/mod.ts";
import { PACE, PigTable } from "../table.ts";
import { type PigClient, type PigRoomView, seatName } from "./lobby.ts";

/** With more moves than this still to show, the table hurries. */
const HURRY_BACKLOG = 1;

/** An online game as a match to show. */
export function matchOf({ first, moves }: TurnRecord<OnlinePig>, initials: readonly string[]): MatchRecord {
  return recordOf(first, moves, (seat) => seatName(initials, seat));
}

/** The place in a game's order of the person in a room's seat, or −1 if they do not play. */
export function placeOf({ first }: TurnRecord<OnlinePig>, seat: number | null): number {
  return first.players.findIndex((player) => player.kind === "human" && player.seat === seat);
}

/** The table of an online game. It shows the server's moves one by one, and makes none itself. */
export class OnlineTable extends PigTable {
  #match: MatchRecord;
  #matchKey = "";
  #shown: number;
  /** The number of the move that this player last asked for. */
  #asked = -1;

  /** It begins with every move so far shown. The client must have entered its room. */
  constructor(
    host: CabinetHost,
    private readonly client: PigClient,
    readonly log: TurnLog<OnlinePig>,
    die: DieModel,
  ) {
    const match = matchOf(log, client.view!.initials);
    super(host, match, die);
    this.#match = match;
    this.#shown = log.moves.length;
    this.delayChoice();
  }

  get match(): MatchRecord {
    const { initials } = this.#room;
    const key = `${this.log.moves.length} ${initials}`;
    if (key !== this.#matchKey) this.#match = matchOf(this.log, initials);
    this.#matchKey = key;
    return this.#match;
  }

  /** How many moves have landed on the screen. */
  get movesShown(): number {
    return this.#shown - Number(this.tumbling);
  }

  /** How many moves have come, and are not on the screen yet. */
  get backlog(): number {
    return this.log.moves.length - this.#shown;
  }

  /** Whether a bot decides for this player. */
  get stoodIn(): boolean {
    const { seat, standIns } = this.#room;
    return seat !== null && standIns.includes(seat);
  }

  override get asking(): boolean {
    return super.asking && this.backlog === 0 && this.client.mayAct;
  }

  override tick(): boolean {
    if (this.backlog > HURRY_BACKLOG) this.restTicks = Math.min(this.restTicks, PACE.brief);
    return super.tick();
  }

  protected isPlayedHere(place: number): boolean {
    return place === placeOf(this.log, this.#room.seat);
  }

  protected nextMove(): Move | undefined {
    if (this.backlog === 0) return undefined;
    const { match } = this;
    this.hurried = this.backlog > HURRY_BACKLOG;
    const moves = match.game.moves.slice(0, this.#shown + 1);
    if (this.#shown++ === this.#asked) {
      this.host.award(pigTrophies({ ...match, game: { ...match.game, moves } }));
    }
    return moves.at(-1);
  }

  protected choose(choice: Choice): void {
    if (this.client.act(choice)) this.#asked = this.#shown;
  }

  /** The server, or the person, takes the time to think. */
  protected thinkingTicks(): number {
    return PACE.brief;
  }

  protected override get turnHeading(): string {
    return this.humanTurn ? "YOUR TURN" : super.turnHeading;
  }

  protected override labelOf(place: number): string {
    const player = this.log.first.players[place];
    if (player.kind !== "human") return super.labelOf(place);
    const { seat, seats, standIns } = this.#room;
    const { presence } = seats[player.seat];
    const whereabouts = player.seat === seat
      ? "YOU"
      : { here: "", away: "AWAY", gone: "OFFLINE", empty: "LEFT" }[presence];
    return [whereabouts, standIns.includes(player.seat) && "BOT PLAYS"].filter(Boolean).join(": ");
  }

  get #room(): PigRoomView {
    return this.client.view!;
  }
}

import type { MatchRecord } from "../../../core/pig/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { BACK, type Button, CONFIRM } from "../../../engine/scenes/mod.ts";
import type { RoomSession } from "../../lobby/mod.ts";
import { ChartScene } from "../chart_scene.ts";
import { promptTo } from "../words.ts";
import { type PigClient, waitingFor } from "./lobby.ts";

/** What an online result works with. */
export interface ResultParts {
  readonly host: CabinetHost;
  readonly session: RoomSession<PigClient>;
  roomButtons(): readonly Button[];
  /** Goes on to the lobby, or to the game that others have begun. */
  close(): void;
}

/** The end of an online game: everyone's chart, and the rematch. */
export class OnlineResultScene extends ChartScene {
  /** It opens on the chart of `seat`. `place` is that of this player's win in the high scores. */
  constructor(private readonly parts: ResultParts, match: MatchRecord, seat: number, place: number | null) {
    super(parts.host, match, seat, { place });
  }

  override speech(): string {
    return `${super.speech()} ${this.#status.toLowerCase()}.`;
  }

  protected actions(): readonly Button[] {
    const { session: { view, client }, roomButtons, close } = this.parts;
    const back = { ...BACK, label: view?.betweenGames ? "Lobby" : "Watch", press: close };
    const again = { ...CONFIRM, label: "Play again", press: () => client.start() };
    return [
      ...this.#mayStart && view?.seat !== null ? [again] : [],
      ...view?.canSit ? [] : [back],
      ...roomButtons(),
    ];
  }

  protected prompt(): string {
    const { betweenGames, secondsLeft } = this.parts.session.view!;
    return betweenGames && secondsLeft !== null ? `${this.#status} (${secondsLeft})` : this.#status;
  }

  get #mayStart(): boolean {
    const { seat, seats, canSit } = this.parts.session.view!;
    return seat === null ? canSit : !seats[seat].ready;
  }

  get #status(): string {
    const view = this.parts.session.view!;
    if (this.#mayStart) {
      return promptTo(this.host, CONFIRM, view.seat === null ? "SIT DOWN" : "PLAY AGAIN", true);
    }
    return view.betweenGames ? waitingFor(view).toUpperCase() : "YOU PLAY THE NEXT GAME";
  }
}

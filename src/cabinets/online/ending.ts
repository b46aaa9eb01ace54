import type { Result as Outcome, RoomView } from "../../net/view.ts";
import { isOver } from "../../waka/game.ts";
import { type Ranking, Result } from "../maze/result.ts";
import type { Venue } from "../venue.ts";
import type { Stay } from "./stay.ts";

/** The way of playing under which online games enter the high scores. */
export const ONLINE_WAY = "online";

/** Meets each of a room's results once, and keeps it up for as long as the player is busy with it. */
export class Ending {
  /** The initials and the replay on offer. */
  result: Result | null = null;
  /** Whether the player went to save the replay, and has not said that they are back. */
  saving = false;
  #outcome: Outcome | null = null;

  constructor(private readonly venue: Venue, private readonly stay: Stay) {}

  /** Whether the next game must wait for this player. */
  get busy(): boolean {
    return this.saving || this.result?.typing === true;
  }

  /** Follows the room for a tick. */
  notice({ maze, game, result: outcome, seat }: RoomView): void {
    if (!isOver(game) && !this.result?.typing) this.result = null;
    if (!outcome || outcome === this.#outcome) return;
    this.#outcome = outcome;
    const share: Venue["share"] = (offer) => {
      this.saving = true;
      this.venue.share(offer);
    };
    const finish = { maze, game, replay: outcome.replay };
    this.result = new Result({ ...this.venue, share }, finish, this.#ranking(outcome, seat));
  }

  /** Keeps the initials given so far, and holds nothing up any more. */
  close(): void {
    this.result?.close();
    this.saving = false;
  }

  #ranking({ tick }: Outcome, seat: number | null): Ranking {
    if (seat === null) return { unranked: "WATCHED: NO HIGH SCORE" };
    return this.stay.claimResult(tick) ? { way: ONLINE_WAY } : { unranked: "" };
  }
}

import { type Level, WakaBot } from "../../core/waka/mod.ts";
import type { Press, SeatIndex } from "../protocol/messages.ts";
import type { Authority } from "./authority.ts";
import { isNews } from "./timeline.ts";

/** How many missed ticks a stand-in makes up for, when the server had no time for it. */
const MAX_ARREARS_TICKS = 4;

/** The bot in a seat whose owner is away. It plays the present, as a client does, so its keys arrive early. */
export class BotSeat {
  readonly #authority: Authority;
  readonly #seat: SeatIndex;
  readonly #bot: WakaBot;
  #seenTick: number;

  constructor(authority: Authority, level: Level, seat: SeatIndex) {
    this.#authority = authority;
    this.#seat = seat;
    this.#bot = new WakaBot(level, { skill: "normal", seed: authority.present, seat });
    this.#seenTick = authority.present - 1;
  }

  /** Plays the ticks since the last call, and returns the keys that it pressed. */
  play(): Press[] {
    const { present } = this.#authority;
    const presses: Press[] = [];
    for (let tick = Math.max(this.#seenTick + 1, present - MAX_ARREARS_TICKS); tick <= present; tick++) {
      const game = this.#authority.predict(tick);
      const dir = this.#bot.press(game);
      if (dir && isNews(game, this.#seat, dir)) {
        presses.push(this.#authority.press(this.#seat, tick + 1, dir));
      }
    }
    this.#seenTick = present;
    return presses;
  }
}

import type { Press } from "../../core/shared/mod.ts";
import type { Authority } from "./authority.ts";

/** How many missed ticks a bot makes up for, when the server had no time for it. */
const MAX_MISSED_TICKS = 4;

/** The bot in a seat whose owner is away. It plays the present, as a client does, so its keys arrive early. */
export class BotSeat {
  readonly #bot;
  #seenTick: number;

  constructor(private readonly authority: Authority, private readonly seat: number) {
    this.#bot = authority.rules.bot(seat, authority.present);
    this.#seenTick = authority.present - 1;
  }

  /** Plays the ticks since the last call, and returns the keys that it pressed. */
  play(): Press[] {
    const { authority, seat } = this;
    const { present, rules, timeline } = authority;
    const presses: Press[] = [];
    for (let tick = Math.max(this.#seenTick + 1, present - MAX_MISSED_TICKS); tick <= present; tick++) {
      const state = timeline.at(tick);
      const input = this.#bot.press(state);
      if (input === null || !rules.accepts(state, seat, input)) continue;
      presses.push(authority.press(seat, tick + 1, input));
    }
    this.#seenTick = present;
    return presses;
  }
}

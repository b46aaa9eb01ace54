import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import type { LiveFeeds, LiveGame } from "../../engine/scenes/mod.ts";
import type { ScreenFeed } from "./presence.ts";

/** Starting a game may mean making a maze, so a feed that keeps starting afresh is followed no more often. */
const START_TICKS = TICKS_PER_SECOND / 2;
const MOST_ENTRIES_PER_TICK = 100;

/** Follows the feeds that a cabinet is given, with a bounded amount of work. No feed makes it throw. */
export class FeedReader {
  /** The game to show. While a feed that has started afresh catches up, it is that visitor's last. */
  game: LiveGame | null = null;
  /** Whether the feed cannot be shown: it is malformed, or its game was too large to send. */
  unreadable = false;
  #feed: ScreenFeed | null = null;
  #following: LiveGame | null = null;
  #read = 0;
  #sinceStart = START_TICKS;

  /** Turns to a feed, or to none. */
  follow(feed: ScreenFeed | null): void {
    if (feed === this.#feed) return;
    if (feed?.visitor !== this.#feed?.visitor) this.game = null;
    this.#feed = feed;
    this.#following = null;
    this.unreadable = false;
  }

  /** Runs a tick, and says whether the picture changed. */
  tick(feeds: LiveFeeds): boolean {
    this.#sinceStart++;
    const feed = this.#feed;
    if (!feed || this.unreadable) return false;
    return this.guard(() => this.#advance(feeds, feed.entries)) ?? true;
  }

  /** Calls on the feed's game. If that throws, the feed is given up. */
  guard<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch {
      this.unreadable = true;
      this.game = this.#following = null;
    }
  }

  #advance(feeds: LiveFeeds, entries: readonly unknown[]): boolean {
    if (!this.#following) {
      if (this.#sinceStart < START_TICKS) return false;
      this.#sinceStart = 0;
      this.#following = feeds.watch(entries[0]);
      this.#read = 1;
    }
    const game = this.#following;
    const from = this.#read;
    const to = Math.min(entries.length, from + MOST_ENTRIES_PER_TICK);
    while (this.#read < to) game.receive(entries[this.#read++]);
    if (to < entries.length) return false;
    const changed = game.tick() || to > from;
    if (!game.ready) return false;
    const switched = this.game !== game;
    this.game = game;
    return changed || switched;
  }
}

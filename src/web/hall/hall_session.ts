import * as v from "valibot";
import type { BrowserTab, TextStorage } from "../../cabinets/lobby/mod.ts";
import { HallClient, type HallListener, hallRoomCode, LAST_PUBLIC_HALL } from "../../net/mod.ts";
import {
  newToken,
  type OwnState,
  type Person,
  ScreenWriter,
  socketAddress,
  TokenSchema,
} from "../../net/mod.ts";

/** How long a hidden tab keeps its place in a public hall. */
const HIDDEN_MS = 60_000;
/** The waits before trying again after a refusal. */
const RETRY_MS = { stopping: 3000, other: 30_000 };
const FINAL_REASONS = ["removed", "version", "noGame"];
const MOST_HIDDEN = 64;
const NOBODY: readonly Person[] = [];

const TROUBLES = new Map([
  ["full", "The hall is full. You will be let in when there is room."],
  ["busy", "The server is too busy for a hall just now. The games still work."],
  ["stopping", "The server has stopped."],
]);

/** What a session needs of its tab. */
export type HallTab = Pick<
  BrowserTab,
  "pageUrl" | "tabStorage" | "browserStorage" | "dial" | "now" | "fraction"
>;

/** This tab's stay in a hall: which one, under which tokens, and whom it hides. It dials in `update`. */
export class HallSession {
  readonly screen = new ScreenWriter();
  /** Null while the tab is not trying to be in a hall. */
  client: HallClient | null = null;
  /** Why the tab was last turned away, until it is let in. */
  trouble: { readonly reason: string; readonly message: string } | null = null;
  /** A private hall's code, or a public hall's number. */
  #hall: string | number;
  #retryAtMs = 0;
  #shownAtMs: number;
  #hidden: readonly number[];

  constructor(private readonly tab: HallTab, code: string | null, private readonly listener: HallListener) {
    // A reload goes back to the same public hall, though an earlier one may have room by now.
    const last = Number(tab.tabStorage.get("hall/number"));
    this.#hall = code ?? (Number.isInteger(last) && last >= 1 && last <= LAST_PUBLIC_HALL ? last : 1);
    this.#hidden = tab.browserStorage.get("hall/hidden")?.split(" ").map(Number) ?? [];
    this.#shownAtMs = tab.now();
  }

  /** The private hall's code, or null for a public hall. */
  get code(): string | null {
    return typeof this.#hall === "string" ? this.#hall : null;
  }

  /** Everyone in the hall, the player included. */
  get people(): readonly Person[] {
    return this.client?.crowd.people ?? NOBODY;
  }

  /** Whether a visitor is someone else, whom the player has not hidden. */
  shows(person: Person): boolean {
    return person.id !== this.client?.you && !this.hides(person);
  }

  /** Whether the player has hidden a visitor. */
  hides({ tag, id }: Person): boolean {
    return id !== this.client?.you && this.#hidden.includes(tag);
  }

  /** Hides a visitor's figure, screen, room and words from this browser, or shows them again. */
  setHidden({ tag }: Person, hidden: boolean): void {
    this.#hidden = [...this.#hidden.filter((other) => other !== tag), ...hidden ? [tag] : []].slice(
      -MOST_HIDDEN,
    );
    this.tab.browserStorage.set("hall/hidden", this.#hidden.join(" ") || null);
  }

  /** Goes to a private hall or, with null, to the public ones. */
  goTo(code: string | null): void {
    this.#leave();
    this.#hall = code ?? 1;
    this.trouble = null;
    this.#retryAtMs = 0;
  }

  /** Keeps the hall told of the player. With null, the player is alone. */
  update(own: OwnState | null): void {
    const nowMs = this.tab.now();
    if (!own?.away || own.room !== null || this.code !== null) this.#shownAtMs = nowMs;
    if (!own || nowMs - this.#shownAtMs > HIDDEN_MS) return this.#leave();
    if (nowMs >= this.#retryAtMs) this.client ??= this.#connect();
    this.client?.update(own);
    if (this.client?.connected) this.trouble = null;
    const refusal = this.client?.refusal;
    if (!refusal) return;
    this.client = null;
    const { reason, message } = refusal;
    // A copy of this tab has taken its token along.
    if (reason === "replaced") this.tab.tabStorage.set("hall/token", null);
    else if (reason === "full" && typeof this.#hall === "number" && this.#hall < LAST_PUBLIC_HALL) {
      this.#hall++;
    } else {
      this.trouble = { reason, message: TROUBLES.get(reason) ?? message };
      const waitMs = reason === "stopping" ? RETRY_MS.stopping : RETRY_MS.other;
      this.#retryAtMs = FINAL_REASONS.includes(reason) ? Infinity : nowMs + waitMs;
      this.#hall = this.code ?? 1;
    }
  }

  #leave(): void {
    this.client?.leave();
    this.client = null;
  }

  #connect(): HallClient {
    const { tab } = this;
    if (this.code === null) tab.tabStorage.set("hall/number", `${this.#hall}`);
    const address = socketAddress(tab.pageUrl, hallRoomCode(this.#hall));
    const token = this.#token(tab.tabStorage);
    // Only a private hall needs to know a browser again, so a plain visit leaves nothing in it.
    const tokens = { tab: token, browser: this.code === null ? token : this.#token(tab.browserStorage) };
    const host = { now: tab.now, fraction: tab.fraction, dial: tab.dial.bind(tab, address) };
    return new HallClient(host, tokens, this.screen, this.listener);
  }

  #token(storage: TextStorage): string {
    const kept = storage.get("hall/token");
    const token = v.is(TokenSchema, kept) ? kept : newToken(this.tab.fraction);
    storage.set("hall/token", token);
    return token;
  }
}

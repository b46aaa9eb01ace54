import { invitationLink, newRoomCode, socketAddress } from "../../net/address.ts";
import { type Entry, OnlineClient } from "../../net/client.ts";
import type { GameEvent, Input } from "../../waka/game.ts";
import type { Network } from "./network.ts";

/** A room that was just left takes a tick to close, and only then is its code free again. */
const TRIES_PER_CODE = 4;

/** This tab's stay in one room: its code, its client, and the token that holds its seat through a reload. */
export class Stay {
  /** It changes if the code of a room being made turns out to be taken. */
  code: string;
  client: OnlineClient;
  /** Whether a game has begun in the room. */
  started = false;
  #tries = 0;
  #away = false;

  constructor(private readonly network: Network, code: string, private readonly entry: Entry) {
    this.code = code;
    this.client = this.#dial();
  }

  /** The link for another computer, or null if none can reach the server. */
  get invitation(): string | null {
    return invitationLink(this.network.pageUrl, this.network.shared ?? "", this.code);
  }

  /** The invitation or, failing that, a link for another window of this computer. */
  get link(): string {
    return this.invitation ?? new URL(`?room=${this.code}`, this.network.pageUrl).href;
  }

  /** Whether a link led to no room, and so made one. */
  get madeByLink(): boolean {
    return this.entry.mode === "open" && this.client.view?.made === true;
  }

  /** Whether someone else is in the room, or is expected back. */
  get hasCompany(): boolean {
    const { view } = this.client;
    return view !== null &&
      (view.watchers > 0 || view.seats.some(({ presence }, at) => at !== view.seat && presence !== "empty"));
  }

  /** What has gone wrong, unless the client is in its room or on its way there. */
  get trouble(): { readonly reason: string; readonly message: string } | null {
    const { status } = this.client;
    if (status.kind === "gone") return { reason: "gone", message: status.message };
    return status.kind === "refused" && status.reason !== "taken" ? status : null;
  }

  /** Runs one tick, and gives the events to sound. */
  tick(input: Input): GameEvent[] {
    const { status } = this.client;
    this.started ||= status.kind === "playing" || status.kind === "paused";
    if (status.kind === "refused" && status.reason === "taken") this.#tryAgain();
    return this.client.tick(input);
  }

  /** Says whether the tab is hidden. */
  setAway(away: boolean): void {
    this.#away = away;
    this.client.setAway(away);
  }

  /** Says whether the game that ended at this tick is new to the tab, which a reload does not make it again. */
  claimResult(tick: number): boolean {
    const name = `${this.client.token} ${tick}`;
    const isNew = this.network.recall("result") !== name;
    this.network.keep("result", name);
    return isNew;
  }

  /** Gives the seat up, unless the line is down and the seat may be wanted again. */
  leave(): void {
    if (!this.trouble) this.network.keep(this.#tokenName, null);
    this.client.leave();
  }

  get #tokenName(): string {
    return `seat/${this.code}`;
  }

  #tryAgain(): void {
    this.leave();
    if (++this.#tries >= TRIES_PER_CODE) this.code = newRoomCode(this.network.fraction);
    this.client = this.#dial();
    this.client.setAway(this.#away);
  }

  #dial(): OnlineClient {
    const { network } = this;
    const address = socketAddress(network.pageUrl, this.code);
    const client = new OnlineClient(
      { now: network.now, fraction: network.fraction, dial: (events) => network.dial(address, events) },
      this.entry,
      network.recall(this.#tokenName),
    );
    network.keep(this.#tokenName, client.token);
    return client;
  }
}

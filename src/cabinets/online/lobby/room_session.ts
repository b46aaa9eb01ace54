import * as v from "valibot";
import { COOP, type Coop, type GameEvent, type Input, type NamedMaze } from "../../../core/waka/mod.ts";
import {
  decode,
  invitationLinks,
  type JoinRequest,
  newRoomCode,
  RoomClient,
  socketAddress,
} from "../../../net/mod.ts";
import type { RoomResult } from "../room_types.ts";
import type { UnfinishedInitials as InitialsEntry } from "../../maze/mod.ts";
import type { Network } from "./browser_tab.ts";

/** How many seats, and how many results, the browser remembers. */
const REMEMBERED = 16;

const InitialsSchema = v.object({
  resultId: v.string(),
  scoreId: v.string(),
  place: v.number(),
  initials: v.string(),
});

/** This tab's stay in one room: its code, its client, and the token that holds its seat through a reload. */
export class RoomSession {
  /** It changes if the code of a room being made turns out to be taken, before anyone has seen it. */
  code: string;
  client: RoomClient<Coop>;
  #away = false;
  #keptInitials: string | null = null;

  constructor(
    private readonly network: Network,
    code: string,
    private readonly entry: JoinRequest<NamedMaze>,
  ) {
    this.code = code;
    this.client = this.#dial();
  }

  /** A link for each address at which another computer may reach the server. */
  get invitations(): string[] {
    return invitationLinks(this.network.pageUrl, this.network.shared ?? "", this.code);
  }

  /** A link for another window of this computer. */
  get localLink(): string {
    return new URL(`?room=${this.code}`, this.network.pageUrl).href;
  }

  /** Whether leaving would give up a seat in a game that is under way. */
  get inGame(): boolean {
    const { view, status } = this.client;
    const isFinal = status.kind === "refused" || (status.kind === "gone" && !status.retrying);
    return view !== null && view.seat !== null && !view.betweenGames && !isFinal;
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
    if (status.kind === "refused" && status.reason === "taken") this.#tryAgain();
    return this.client.tick(input);
  }

  /** Says whether the tab is hidden. */
  setAway(away: boolean): void {
    this.#away = away;
    this.client.setAway(away);
  }

  /** Says whether a result is new to this seat. Neither a reload nor another tab makes it new again. */
  claimResult({ id }: RoomResult): boolean {
    const claim = `${this.client.view?.seat}/${id}`;
    const isNew = !this.#recall("results").includes(claim);
    this.#remember("results", claim);
    return isNew;
  }

  /** The initials that this tab was entering for a result before a reload. */
  unfinishedInitials({ id }: RoomResult): InitialsEntry | undefined {
    const kept = decode(InitialsSchema, this.network.recall("initials") ?? "");
    return kept?.resultId === id ? kept : undefined;
  }

  /** Keeps the initials being entered for a result through a reload, or forgets them. */
  keepInitials({ id }: RoomResult, entry: InitialsEntry | null): void {
    const text = entry && JSON.stringify({ resultId: id, ...entry });
    if (text !== this.#keptInitials) this.network.keep("initials", this.#keptInitials = text);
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
    this.code = newRoomCode(this.network.fraction);
    this.client = this.#dial();
    this.client.setAway(this.#away);
  }

  #dial(): RoomClient<Coop> {
    const { network } = this;
    const address = socketAddress(network.pageUrl, this.code);
    const token = network.recall(this.#tokenName);
    const client = new RoomClient(
      COOP,
      {
        now: network.now,
        fraction: network.fraction,
        dial: (events) => network.dial(address, events),
      },
      this.entry,
      token,
      // A tab that has been here before keeps its own place, and takes no other tab's.
      token === null ? this.#recall("seats") : [],
    );
    network.keep(this.#tokenName, client.token);
    this.#remember("seats", client.token);
    return client;
  }

  /** What any tab of this browser has noted about this room in a list, the latest first. */
  #recall(list: "seats" | "results"): string[] {
    const prefix = `${this.code}/`;
    return this.#notes(list).filter((note) => note.startsWith(prefix)).map((note) =>
      note.slice(prefix.length)
    );
  }

  #remember(list: "seats" | "results", word: string): void {
    const notes = new Set([`${this.code}/${word}`, ...this.#notes(list)]);
    this.network.keepInBrowser(list, [...notes].slice(0, REMEMBERED).join(" "));
  }

  #notes(list: string): string[] {
    return this.network.recallInBrowser(list)?.split(" ") ?? [];
  }
}

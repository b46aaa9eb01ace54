import * as v from "valibot";
import {
  type ClientHost,
  type ClientStatus,
  decode,
  invitationLinks,
  type JoinRequest,
  type RoomClient,
  roomQuery,
  socketAddress,
} from "../../net/mod.ts";
import type { BrowserTab } from "./browser_tab.ts";

/** How many seats, and how many results, the browser remembers. */
const REMEMBERED = 16;

const InitialsSchema = v.object({
  resultId: v.string(),
  scoreId: v.string(),
  place: v.number(),
  initials: v.string(),
});

/** Initials that are being entered for a high score. */
type InitialsEntry = Omit<v.InferOutput<typeof InitialsSchema>, "resultId">;

const ERROR_HEADINGS = new Map([
  ["noRoom", "No such room"],
  ["closed", "Room closed"],
  ["full", "Room full"],
  ["busy", "Server full"],
  ["otherGame", "Other game"],
  ["version", "Other version"],
  ["replaced", "Seat moved"],
  ["gone", "No server"],
]);

/** Why the tab is not in the room with a code. */
export type RoomError = Readonly<{ code: string; reason: string; heading: string; message: string }>;

/** The setup of a client's game. */
export type SetupOf<Client extends RoomClient> = ViewOf<Client>["maze"];

/** What a client shows of a room that it has entered. */
export type ViewOf<Client extends RoomClient> = NonNullable<Client["view"]>;

/** An online game, as a session knows it. */
export interface SessionGame<Client extends RoomClient> {
  /** Its name in a `hello` and in `?game=`. */
  readonly id: string;
  /** Makes its client, which dials at once. */
  connect(
    host: ClientHost,
    request: JoinRequest<SetupOf<Client>>,
    token: string | null,
    earlierTokens: readonly string[],
  ): Client;
}

/** This tab's client for one room. It keeps its seat, and the results that it has counted, through a reload. */
export class RoomSession<Client extends RoomClient = RoomClient> {
  readonly client: Client;
  #savedInitials: string | null = null;
  #openToHall: boolean;

  constructor(
    private readonly game: SessionGame<Client>,
    private readonly tab: BrowserTab,
    readonly code: string,
    private readonly request: JoinRequest<SetupOf<Client>>,
  ) {
    const token = tab.tabStorage.get(`seat/${code}`);
    this.#openToHall = tab.tabStorage.get("open") === code;
    const address = socketAddress(tab.pageUrl, code);
    // A tab that has been here before keeps its own place, and takes no other tab's.
    const earlierTokens = token === null ? recall(tab, "seats", code) : [];
    this.client = game.connect(
      { ...tab, dial: (events) => tab.dial(address, events) },
      request,
      token,
      earlierTokens,
    );
    tab.tabStorage.set(`seat/${code}`, this.client.token);
    remember(tab, "seats", code, this.client.token);
  }

  /** The room, from first entering it. */
  get view(): ViewOf<Client> | null {
    return this.client.view;
  }

  /** Where the client stands. */
  get status(): ClientStatus {
    return this.client.status;
  }

  /** A link for each address at which another computer may reach the server. */
  get links(): string[] {
    return invitationLinks(this.tab.pageUrl, this.tab.serverAddresses ?? "", this.code, this.game.id);
  }

  /** A link for another window of this computer. */
  get localLink(): string {
    return new URL(`?${roomQuery(this.code, this.game.id)}`, this.tab.pageUrl).href;
  }

  /** Whether the player lets anyone in the hall walk up and join. It lasts through a reload. */
  get openToHall(): boolean {
    return this.#openToHall;
  }

  set openToHall(open: boolean) {
    this.#openToHall = open;
    this.tab.tabStorage.set("open", open ? this.code : null);
  }

  /** The room's code, while it is open to the hall and has a free seat. */
  get offeredCode(): string | null {
    const view = this.#openToHall && !this.error ? this.view : null;
    const hasFreeSeat = view?.seats.some(({ presence }) => presence === "empty");
    return hasFreeSeat && view?.seat !== null ? this.code : null;
  }

  /** Whether leaving would give up a seat in a game that is under way. */
  get inGame(): boolean {
    const { view, status } = this;
    const isFinal = status.kind === "refused" || (status.kind === "gone" && !status.retrying);
    return view !== null && view.seat !== null && !view.betweenGames && !isFinal;
  }

  /** Whether a link led to no room, and so made one that is still empty. */
  get isNewByLink(): boolean {
    return this.request.mode === "open" && this.view?.made === true && !this.hasCompany;
  }

  /** Whether someone else is in the room, or is expected back. */
  get hasCompany(): boolean {
    const { view } = this;
    return view !== null &&
      (view.watchers > 0 || view.seats.some(({ presence }, at) => at !== view.seat && presence !== "empty"));
  }

  /** Whether the code of a room being made is someone else's. That is no error: another code will do. */
  get codeTaken(): boolean {
    return this.status.kind === "refused" && this.status.reason === "taken";
  }

  /** The game that the room plays, if the server has said that it is another. */
  get otherGame(): string | undefined {
    return this.status.kind === "refused" ? this.status.game : undefined;
  }

  /** What has gone wrong, unless the client is in its room or on its way there. */
  get error(): RoomError | null {
    const { status, code } = this;
    if ((status.kind !== "gone" && status.kind !== "refused") || this.codeTaken) return null;
    const reason = status.kind === "gone" ? "gone" : status.reason;
    return { code, reason, heading: ERROR_HEADINGS.get(reason) ?? "Disconnected", message: status.message };
  }

  /** Says whether a result is new to this seat. Neither a reload nor another tab makes it new again. */
  claimResult(resultId: string): boolean {
    const isNew = !this.hasClaimed(resultId);
    remember(this.tab, "results", this.code, `${this.view?.seat}/${resultId}`);
    return isNew;
  }

  /** Whether this seat has claimed a result, in any tab. */
  hasClaimed(resultId: string): boolean {
    return recall(this.tab, "results", this.code).includes(`${this.view?.seat}/${resultId}`);
  }

  /** The initials that this tab was entering for a result before a reload. */
  unfinishedInitials(resultId: string): InitialsEntry | undefined {
    const saved = decode(InitialsSchema, this.tab.tabStorage.get("initials") ?? "");
    return saved?.resultId === resultId ? saved : undefined;
  }

  /** Saves the initials being entered for a result, or forgets them. */
  saveInitials(resultId: string, entry: InitialsEntry | null): void {
    const text = entry && JSON.stringify({ resultId, ...entry });
    if (text !== this.#savedInitials) this.tab.tabStorage.set("initials", this.#savedInitials = text);
  }

  /** Forgets the seat too, unless the connection is down and the seat may be wanted again. */
  leave(): void {
    if (!this.error) this.tab.tabStorage.set(`seat/${this.code}`, null);
    this.client.leave();
  }
}

/** A room's entries in a list that all tabs share, the latest first. */
function recall(tab: BrowserTab, list: "seats" | "results", code: string): string[] {
  const entries = tab.browserStorage.get(list)?.split(" ") ?? [];
  return entries.filter((entry) => entry.startsWith(`${code}/`)).map((entry) => entry.slice(code.length + 1));
}

function remember(tab: BrowserTab, list: "seats" | "results", code: string, value: string): void {
  const entries = new Set([`${code}/${value}`, ...tab.browserStorage.get(list)?.split(" ") ?? []]);
  tab.browserStorage.set(list, [...entries].slice(0, REMEMBERED).join(" "));
}

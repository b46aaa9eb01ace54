import { type FeaturedMaze, mazeBoard } from "../../../net/mod.ts";
import type { Contest } from "../server_link.ts";
import { Backoff, type Failure } from "./api_client.ts";
import type { ClientContext } from "./context.ts";
import { KnownMazes, type ServerMaze } from "./known_mazes.ts";
import { Outbox } from "./outbox.ts";
import { ServerPlayer } from "./player.ts";
import { Tickets } from "./tickets.ts";

/** The answer of `GET info`. A static host answers from a file of the build, whose `api` is null. */
interface Info {
  readonly api: number | null;
  readonly featured?: FeaturedMaze | null;
}

/** The page's side of the server: whether there is one, and the player, the tickets and the outbox. */
export class ServerClient {
  readonly player: ServerPlayer;
  readonly mazes: KnownMazes;
  readonly tickets: Tickets;
  readonly outbox: Outbox;
  /** Whether the site has a server, even one that is away. */
  present: boolean;
  /** The maze that the host has chosen for everyone. */
  featured: ServerMaze | null = null;
  readonly #backoff: Backoff;
  #info: "wanted" | "asked" | "answered" = "wanted";

  /** `expected` says that a server sent this page. That, or a ticket, stands in for an answer until one comes. */
  constructor(readonly context: ClientContext, expected: boolean) {
    this.player = new ServerPlayer(context);
    this.mazes = new KnownMazes(context);
    this.tickets = new Tickets(context, this.player, (board) => this.mazes.forget(board));
    this.outbox = new Outbox(context, this.player);
    this.#backoff = new Backoff(context.now);
    this.present = expected || this.tickets.anyTaken;
  }

  /** A contest's board, if it has one. */
  boardOf(contest: Contest): string | null {
    if (typeof contest === "string") return contest;
    const id = this.mazes.idOf(contest);
    return id && mazeBoard(id);
  }

  /** Does what is due. Call it every second or two: with nothing to do, it makes no request. */
  async poll(): Promise<void> {
    if (this.#info === "wanted" && !this.#backoff.waiting) await this.#askForInfo();
    if (this.present) await Promise.all([this.tickets.fetchWanted(), this.outbox.send()]);
  }

  /** Stops publishing, and deletes all that is the player's from the server. Their next game asks again. */
  async deleteAll(): Promise<Failure | null> {
    const { agreed } = this.player;
    this.player.choose({ agreed: false });
    await this.outbox.clear();
    const failure = await this.player.deleteAll();
    if (failure) return failure;
    this.tickets.clear();
    this.player.choose({ agreed: agreed === false ? false : null, initials: "" });
    return null;
  }

  async #askForInfo(): Promise<void> {
    this.#info = "asked";
    const answer = await this.context.api.get<Info>("info");
    this.#info = answer.ok ? "answered" : "wanted";
    if (!answer.ok) return this.#backoff.fail(answer);
    const { api, featured } = answer.value;
    this.present = api === 1;
    this.featured = featured ? this.mazes.read(featured.id, featured.maze) : null;
    this.context.changed();
  }
}

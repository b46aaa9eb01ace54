import type { Button } from "../../../engine/scenes/mod.ts";
import type { ServerResult, Stage } from "../server_link.ts";
import { BoardFeed, type NamedBoard } from "./board_feed.ts";
import type { ServerClient } from "./client.ts";
import { areBoardInitials } from "./player.ts";
import { publishButton, publishPrompt } from "./submission_result.ts";
import { standingInWords } from "./words.ts";

/** The room records the game without a reply, so the rank is read from the board. */
const REFRESH_MS = 3000;

/** The result of an online game, which the server records itself for a player who has agreed. */
export class CoopResult implements ServerResult {
  readonly #feed: BoardFeed;
  #initials = "";

  constructor(private readonly client: ServerClient, private readonly stage: Stage, name: NamedBoard) {
    this.#feed = new BoardFeed(client, name);
  }

  line(): string {
    if (!this.client.player.identity) return publishPrompt(this.stage);
    this.#feed.refresh(REFRESH_MS);
    const { page } = this.#feed;
    return page?.you ? `CO-OP: ${standingInWords(page).toUpperCase()}` : "";
  }

  sign(initials: string): void {
    if (!areBoardInitials(initials)) return;
    this.#initials = initials;
    if (this.client.player.agreed) this.client.player.choose({ initials });
  }

  buttons(): Button[] {
    if (this.client.player.identity) return [];
    const subject = `Your online game in ${this.#feed.name.detail}.`;
    const request = { heading: "Publish your game?", subject, initials: this.#initials, publish: () => null };
    return [publishButton(this.client, this.stage, request)];
  }
}

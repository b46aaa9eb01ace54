import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintParagraph } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type Scene,
  type StickInput,
  TextEntry,
  type TextRules,
} from "../../../engine/scenes/mod.ts";
import { areBoardInitials, type ServerPlayer } from "./player.ts";

const INITIALS: TextRules = {
  label: "Your initials",
  latin: true,
  length: 3,
  wheel: LETTERS_AND_DIGITS,
  clean: (text) => text.replace(/[^a-z0-9]/gi, "").toUpperCase(),
};

const TERMS =
  "Everyone on this server will see your initials, and the scores and replays of your ranked games, " +
  "both those waiting and those to come. In the options you can stop that, and delete it all.";

const PARAGRAPH = { size: 12, letters: 34, pitch: 20 } as const;

/** What a player is asked to publish. */
export interface ConsentRequest {
  readonly heading: string;
  /** What will be published, in a sentence. */
  readonly subject: string;
  readonly initials: string;
  /** What was wrong with the last try. */
  readonly problem?: string;
  /** Publishes it. A text in return is a problem, which keeps the scene open. */
  publish(initials: string): Promise<string | null> | null;
  /** The player has published it, or gone back. */
  done(): void;
}

/** Asks for initials, and for the player's consent if they have not given it. Going back changes nothing. */
export class ConsentScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;
  readonly #text: string;
  #problem: string;
  #waiting = false;
  #closed = false;

  constructor(
    private readonly host: CabinetHost,
    private readonly player: ServerPlayer,
    private readonly request: ConsentRequest,
  ) {
    const listener = { change: () => this.#problem = "", cancel: () => this.#close() };
    this.field = new TextEntry(INITIALS, listener, request.initials || player.initials);
    this.#text = player.agreed ? request.subject : `${request.subject} ${TERMS}`;
    this.#problem = request.problem ?? "";
  }

  exit(): void {
    this.#closed = true;
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Publish", press: () => void this.#publish() },
      { ...BACK, label: "Not now", press: () => this.#close() },
    ];
  }

  speech(): string {
    if (this.#waiting) return "Publishing.";
    const initials = `Your initials: ${[...this.field.value].join(" ")}`;
    return `${this.#problem || `${this.request.heading} ${this.#text}`} ${initials}`;
  }

  paint(painter: Painter): void {
    painter.text(this.request.heading.toUpperCase(), MIDDLE, 56, { size: 20, colour: COLOUR.waka });
    paintParagraph(painter, this.#text, MIDDLE, 196, PARAGRAPH);
    this.field.paint(painter, 364);
    painter.text("YOUR INITIALS", MIDDLE, 428, { size: 12, colour: COLOUR.grey });
    paintParagraph(painter, this.#problem, MIDDLE, 480, { ...PARAGRAPH, colour: COLOUR.orange });
    const prompt = this.#waiting ? "PUBLISHING..." : `${this.host.prompt(CONFIRM, "TAP PUBLISH")} TO AGREE`;
    painter.text(prompt, MIDDLE, 544, { size: 14, colour: COLOUR.waka });
  }

  async #publish(): Promise<void> {
    const initials = this.field.value.replaceAll(" ", "");
    if (this.#waiting) return;
    if (!areBoardInitials(initials)) {
      this.#problem = "Give one to three letters or digits.";
      return this.host.sound("bust");
    }
    this.host.sound("select");
    this.player.choose({ agreed: true, initials });
    const published = this.request.publish(initials);
    this.#waiting = published !== null;
    this.#problem = published ? await published ?? "" : "";
    this.#waiting = false;
    if (!this.#problem) this.#close();
  }

  #close(): void {
    if (!this.#closed) this.request.done();
    this.#closed = true;
  }
}

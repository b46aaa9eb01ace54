import { type Entrant, GOAL, NAME_LIMIT, plainText, PLAYER_LIMITS } from "../../core/pig/mod.ts";
import { COLOUR, glyphsOf, MARGIN, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import type { Button, MenuRow, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { BACK, CONFIRM, cycle, LETTERS_AND_DIGITS, MenuScene, TextEntry } from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import { INNER_WIDTH, paintBackground, paintFelt, paintPig, PIG_BRAND, PIG_COLOUR } from "./draw/theme.ts";
import { DEFAULT_BOT, defaultHuman, type PigSettings } from "./storage.ts";

/** A row, with the seat that it is about if there is one. */
type SetupRow = MenuRow & { readonly seat?: number };

/** Each kind of player's name, and a line on how it plays. */
export const KINDS = {
  human: ["PERSON", "PEOPLE SHARE THE CONTROLS"],
  dumb: ["DUMB BOT", "TOSSES A COIN TO DECIDE"],
  threshold: ["THRESHOLD BOT", "HOLDS AT THE SAME TOTAL EVERY TURN"],
  optimal: ["OPTIMAL BOT", "PLAYS PERFECTLY, ONE AGAINST ONE"],
} as const;
const TOP = 72;
const HEIGHT = 460;

/** The next whole number up or down, wrapping round at the limits. */
export function stepped(value: number, by: number, least: number, most: number): number {
  return value + by > most ? least : value + by < least ? most : value + by;
}

/** Spaces the rows for the most that so many players can need, so that changing a kind moves no row above it. */
function rowHeightOf({ lineUp }: PigSettings): number {
  return HEIGHT / (3 + 2 * lineUp.length);
}

/** The screen on which the players are chosen. Every change is saved at once. */
export class PigSetupScene extends MenuScene {
  readonly dataset = () => ({ pigState: "setup" });
  /** Every seat that has been filled, so that fewer players and then more again loses no name. */
  #everySeat: readonly Entrant[] = [];
  /** By seat and kind, so that stepping through the kinds loses no name or threshold. */
  readonly #former = new Map<string, Entrant>();

  constructor(private readonly context: PigContext) {
    super(context.host, {
      colour: COLOUR.pink,
      get rowHeight(): number {
        return rowHeightOf(context.settings);
      },
      get top(): number {
        return TOP + rowHeightOf(context.settings) / 2;
      },
    });
  }

  override buttons(): readonly Button[] {
    return [
      ...super.buttons(),
      { keys: ["r"], pad: "Y", label: "Start", press: this.context.start },
      { ...BACK, label: "Back", press: this.context.goHome },
    ];
  }

  override speech(): string {
    return `${super.speech().trim()}. ${this.menu.row.help}.`;
  }

  override paint(painter: Painter): void {
    const rows = this.rows();
    const rowHeight = rowHeightOf(this.context.settings);
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: ["WHO PLAYS?"] }, 36, 32);
    rows.forEach(({ seat }, at) => {
      if (seat === undefined) return;
      const gap = seat === rows[at + 1].seat ? 0 : 3;
      painter.rect(MARGIN, TOP + at * rowHeight, INNER_WIDTH, rowHeight - gap, PIG_COLOUR.felt, 0.6);
    });
    super.paint(painter);
    painter.text(this.menu.row.help ?? "", MIDDLE, 554, { size: 12, colour: COLOUR.green });
  }

  protected rows(): SetupRow[] {
    const { settings, start } = this.context;
    const { least, most } = PLAYER_LIMITS;
    return [
      {
        label: "PLAYERS",
        value: `${settings.lineUp.length}`,
        help: `FROM ${least} TO ${most}, IN ANY MIX`,
        change: (by) => this.#resize(stepped(settings.lineUp.length, by, least, most)),
      },
      ...settings.lineUp.flatMap((entrant, seat) => this.#seatRows(entrant, seat)),
      {
        label: "COACH",
        value: settings.coach ? "ON" : "OFF",
        help: "SHOWS THE CHANCES AND THE BEST MOVE",
        change: () => settings.toggleCoach(),
      },
      { label: "START THE GAME", help: "WHO GOES FIRST IS DRAWN BY LOT", choose: start },
    ];
  }

  /** The row for a seat's kind of player, and then one for a person's name or a bot's threshold. */
  #seatRows(entrant: Entrant, seat: number): SetupRow[] {
    const { settings, scenes } = this.context;
    const [value, help] = KINDS[entrant.kind];
    const changeKind = (by: number): void => {
      const kind = cycle(Object.keys(KINDS) as Entrant["kind"][], entrant.kind, by);
      const fresh = kind === "human" ? defaultHuman(seat) : kind === "threshold" ? DEFAULT_BOT : { kind };
      this.#former.set(seat + entrant.kind, entrant);
      settings.setSeat(seat, this.#former.get(seat + kind) ?? fresh);
    };
    const kindRow = { seat, label: `SEAT ${seat + 1}`, value, help, change: changeKind };
    if (entrant.kind === "human") {
      const name = entrant.name.toUpperCase();
      const choose = (): void => scenes.push(new PigNameScene(this.context, seat));
      return [kindRow, { seat, label: "  NAME", value: name, help: "SELECT TO CHANGE THE NAME", choose }];
    }
    if (entrant.kind !== "threshold") return [kindRow];
    const change = (by: number): void =>
      settings.setSeat(seat, { ...entrant, threshold: stepped(entrant.threshold, by, 1, GOAL) });
    return [kindRow, { seat, label: "  HOLDS AT", value: `${entrant.threshold}`, help, change }];
  }

  #resize(count: number): void {
    const { settings } = this.context;
    this.#everySeat = [...settings.lineUp, ...this.#everySeat.slice(settings.lineUp.length)];
    settings.lineUp = Array.from({ length: count }, (_, seat) => this.#everySeat[seat] ?? DEFAULT_BOT);
  }
}

/** A text without control characters, cut between characters to the code points that a name may have. */
function clean(text: string): string {
  const glyphs = glyphsOf(text.split(/\s/).map(plainText).join(" "));
  let codePoints = 0;
  return glyphs.filter((glyph) => (codePoints += [...glyph].length) <= NAME_LIMIT).join("");
}

const NAME_RULES = { label: "Your name", length: 9, wheel: LETTERS_AND_DIGITS, clean };

/** The screen on which a person gives their name. It is saved letter by letter. */
class PigNameScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;
  readonly dataset = () => ({ pigState: "setup" });

  constructor(private readonly context: PigContext, private readonly seat: number) {
    const { settings, scenes } = context;
    const entrant = settings.lineUp[seat];
    const usual = defaultHuman(seat).name;
    const change = (): void =>
      settings.setSeat(seat, { kind: "human", name: clean(this.field.value) || usual });
    const cancel = (): void => {
      settings.setSeat(seat, entrant);
      scenes.replace(this);
    };
    const text = entrant.kind === "human" && entrant.name !== usual ? entrant.name : "";
    this.field = new TextEntry(NAME_RULES, { change, cancel }, text);
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Done", press: () => this.context.scenes.replace(this) },
      { keys: [], pad: "B", label: "Cancel", press: () => this.field.cancel() },
    ];
  }

  speech(): string {
    return `Name for seat ${this.seat + 1}: ${this.field.value}`;
  }

  paint(painter: Painter): void {
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: ["YOUR NAME?"] }, 36, 32);
    paintPig(painter, MIDDLE, 160, 96);
    painter.text(`SEAT ${this.seat + 1}`, MIDDLE, 240);
    paintFelt(painter, 272, 124);
    this.field.paint(painter, 330);
    painter.text("TYPE IT, OR PICK EACH LETTER", MIDDLE, 432, { size: 12, colour: COLOUR.green });
    painter.text("WITH UP AND DOWN", MIDDLE, 454, { size: 12, colour: COLOUR.green });
  }
}

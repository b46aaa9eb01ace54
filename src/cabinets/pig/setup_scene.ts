import { type Entrant, GOAL, PLAYER_LIMITS } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  cycle,
  Menu,
  type MenuRow,
  type MenuStyle,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { INNER_WIDTH, MARGIN, paintBackground, PIG_BRAND, PIG_COLOUR } from "./draw/art.ts";
import { DEFAULT_BOT, defaultHuman, type PigSettings } from "./settings.ts";

/** Where the set-up screen leads. */
export interface PigSetupActions {
  start(): void;
  back(): void;
  /** Asks for the name of the person in a seat. */
  name(seat: number): void;
}

interface HelpfulRow extends MenuRow {
  readonly help: string;
  /** The seat that it is about. */
  readonly seat?: number;
}

const KINDS = {
  human: ["PERSON", "PEOPLE SHARE THE CONTROLS"],
  dumb: ["DUMB BOT", "TOSSES A COIN TO DECIDE"],
  threshold: ["THRESHOLD BOT", "HOLDS AT THE SAME TOTAL EVERY TURN"],
  optimal: ["OPTIMAL BOT", "PLAYS PERFECTLY, ONE AGAINST ONE"],
} as const;
const TOP = 72;
const HEIGHT = 460;

/** The next whole number up or down, wrapping round at the limits. */
function stepped(value: number, by: number, least: number, most: number): number {
  return value + by > most ? least : value + by < least ? most : value + by;
}

/** Spaces the rows for the most that so many players can need, so that changing a kind moves no row above it. */
function menuStyle(settings: PigSettings): MenuStyle {
  return {
    colour: COLOUR.pink,
    get rowHeight(): number {
      return HEIGHT / (3 + 2 * settings.lineUp.length);
    },
    get top(): number {
      return TOP + this.rowHeight / 2;
    },
  };
}

/** The screen on which the players are chosen. Every change is kept at once. */
export class PigSetupScene implements Scene {
  readonly stickLabel = "Choose";
  readonly #menu: Menu;
  /** Every seat that has been filled, so that fewer players and then more again loses no name. */
  #everySeat: readonly Entrant[] = [];
  /** By seat and kind, so that stepping through the kinds loses no name or threshold. */
  readonly #former = new Map<string, Entrant>();

  constructor(
    host: CabinetHost,
    private readonly settings: PigSettings,
    private readonly exits: PigSetupActions,
  ) {
    this.#menu = new Menu(host, () => this.#rows(), menuStyle(settings));
  }

  steer(push: StickInput): void {
    this.#menu.steer(push);
  }

  point(point: PointerInput): void {
    this.#menu.point(point);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Select", press: () => this.#menu.confirm() },
      { keys: ["r"], pad: "Y", label: "Start", press: this.exits.start },
      { ...BACK, label: "Back", press: this.exits.back },
    ];
  }

  speech(): string {
    return `${this.#menu.speech().trim()}. ${this.#rows()[this.#menu.index].help}.`;
  }

  paint(painter: Painter): void {
    const rows = this.#rows();
    const { rowHeight } = menuStyle(this.settings);
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: ["WHO PLAYS?"] }, 36, 32);
    rows.forEach(({ seat }, at) => {
      const gap = seat === rows[at + 1]?.seat ? 0 : 3;
      if (seat !== undefined) {
        painter.rect(MARGIN, TOP + at * rowHeight, INNER_WIDTH, rowHeight - gap, PIG_COLOUR.felt, 0.6);
      }
    });
    this.#menu.paint(painter);
    painter.text(rows[this.#menu.index].help, MIDDLE, 554, { size: 12, colour: COLOUR.green });
  }

  #rows(): HelpfulRow[] {
    const { settings } = this;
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
      { label: "START THE GAME", help: "WHO GOES FIRST IS DRAWN BY LOT", choose: this.exits.start },
    ];
  }

  #seatRows(entrant: Entrant, seat: number): HelpfulRow[] {
    const put = (entrant: Entrant): void => {
      this.settings.lineUp = this.settings.lineUp.with(seat, entrant);
    };
    const [value, help] = KINDS[entrant.kind];
    const changeKind = (by: number): void => {
      const kind = cycle(Object.keys(KINDS) as Entrant["kind"][], entrant.kind, by);
      const fresh = kind === "human" ? defaultHuman(seat) : kind === "threshold" ? DEFAULT_BOT : { kind };
      this.#former.set(seat + entrant.kind, entrant);
      put(this.#former.get(seat + kind) ?? fresh);
    };
    const rows: HelpfulRow[] = [{ seat, label: `SEAT ${seat + 1}`, value, help, change: changeKind }];
    if (entrant.kind === "human") {
      const choose = (): void => this.exits.name(seat);
      rows.push({
        seat,
        label: "  NAME",
        value: entrant.name.toUpperCase(),
        help: "SELECT TO CHANGE THE NAME",
        choose,
      });
    } else if (entrant.kind === "threshold") {
      const change = (by: number): void =>
        put({ ...entrant, threshold: stepped(entrant.threshold, by, 1, GOAL) });
      rows.push({ seat, label: "  HOLDS AT", value: `${entrant.threshold}`, help, change });
    }
    return rows;
  }

  #resize(count: number): void {
    const { lineUp } = this.settings;
    this.#everySeat = [...lineUp, ...this.#everySeat.slice(lineUp.length)];
    this.settings.lineUp = Array.from({ length: count }, (_, seat) => this.#everySeat[seat] ?? DEFAULT_BOT);
  }
}

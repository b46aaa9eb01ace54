import { type BotEntrant, MAX_BOTS, type PigSetup, STAND_IN } from "../../../core/pig/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintLogo } from "../../../engine/draw/mod.ts";
import { BACK, type Button, cycle, type MenuRow, MenuScene } from "../../../engine/scenes/mod.ts";
import { paintBackground, PIG_BRAND } from "../draw/theme.ts";
import { KINDS, stepped } from "../setup_scene.ts";
import { kindOf } from "../words.ts";

const BOTS: readonly BotEntrant[] = [
  { kind: "dumb" },
  { kind: "threshold", threshold: 15 },
  STAND_IN,
  { kind: "threshold", threshold: 25 },
  { kind: "optimal" },
];

/** The screen on which a room's maker picks its bots, and switches the coach on for all. */
export class RoomSetupScene extends MenuScene {
  /** `done` gets null for going back. */
  constructor(
    host: CabinetHost,
    private setup: PigSetup,
    private readonly done: (setup: PigSetup | null) => void,
  ) {
    super(host, { top: 100, rowHeight: 44, colour: COLOUR.pink });
  }

  override buttons(): readonly Button[] {
    return [...super.buttons(), { ...BACK, label: "Cancel", press: () => this.done(null) }];
  }

  override speech(): string {
    return `${super.speech()}. ${this.menu.row.help}.`;
  }

  override paint(painter: Painter): void {
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: ["THE TABLE"] }, 36, 32);
    super.paint(painter);
    painter.text(this.menu.row.help ?? "", MIDDLE, 554, { size: 12, colour: COLOUR.green });
  }

  protected rows(): MenuRow[] {
    const { bots, coach } = this.setup;
    const set = (changes: Partial<PigSetup>): void => void (this.setup = { ...this.setup, ...changes });
    const resize = (length: number): void =>
      set({ bots: Array.from({ length }, (_, at) => bots[at] ?? STAND_IN) });
    const botRow = (bot: BotEntrant, at: number): MenuRow => ({
      label: `  BOT #${at}`,
      value: kindOf(bot),
      help: KINDS[bot.kind][1],
      change(by): void {
        const current = BOTS.find((other) => kindOf(other) === kindOf(bot)) ?? STAND_IN;
        set({ bots: bots.with(at, cycle(BOTS, current, by)) });
      },
    });
    return [
      {
        label: "BOTS",
        value: `${bots.length}`,
        help: "A PERSON WHO JOINS COMES FIRST",
        change: (by) => resize(stepped(bots.length, by, 0, MAX_BOTS)),
      },
      ...bots.map(botRow),
      {
        label: "COACH",
        value: coach ? "ON" : "OFF",
        help: "FOR EVERYONE AT THE TABLE",
        change: () => set({ coach: !coach }),
      },
      { label: "DONE", help: "EVERYONE THEN GETS READY AGAIN", choose: () => this.done(this.setup) },
    ];
  }
}

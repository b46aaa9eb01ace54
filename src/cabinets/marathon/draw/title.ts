import { DAILY_STAGES } from "../../../core/waka/mod.ts";
import { COLOUR, MIDDLE, paintDie, type Painter, paintLogo, paintPanel } from "../../../engine/draw/mod.ts";
import { paintWaka } from "../../maze/mod.ts";
import { type DailyLog, isComplete } from "../daily.ts";
import { dateOfDay, weeksUpTo } from "../streak.ts";
import { MARATHON_BRAND, RUN_COLOUR } from "./theme.ts";

/** The two kinds of run. */
export type RunKind = "endless" | "daily";

const PANEL_WIDTH = 416;
const PANELS = {
  endless: { top: 140, height: 112, colour: MARATHON_BRAND.colour },
  daily: { top: 264, height: 260, colour: COLOUR.cyan },
};
const ENDLESS_LINES = ["EACH STAGE IS FASTER.", "AFTER EACH, BANK THE POT", "OR ROLL THE DIE FOR MORE."];
const WAITING_LINES = ["YOUR RUN IS PAUSED.", "START TO CARRY ON WITH IT."];
const LEFT = 32;
const CALENDAR = { left: 208, top: 346, cell: 30, weeks: 5 };

/** What a title screen shows. */
export interface TitleView {
  readonly daily: DailyLog;
  /** The best score of an endless run. */
  readonly best: number;
  /** Whether an endless run waits to be carried on. */
  readonly waits: boolean;
  /** The minutes until the next daily run. */
  readonly minutesLeft: number;
  /** The run that the stick is on. */
  readonly marked: RunKind | null;
  readonly prompt: string;
}

/** The kind of run whose panel is at a height of the screen. */
export function runKindAt(y: number): RunKind {
  return y >= PANELS.daily.top && y <= PANELS.daily.top + PANELS.daily.height ? "daily" : "endless";
}

/** The marked panel's heading is filled in and has an arrow, so that colour alone does not mark it. */
function paintHeading(painter: Painter, kind: RunKind, title: string, note: string, marked: boolean): void {
  const { top, height, colour } = PANELS[kind];
  paintPanel(painter, top, PANEL_WIDTH, height, colour);
  if (marked) {
    painter.rect(MIDDLE - PANEL_WIDTH / 2, top, PANEL_WIDTH, 40, colour);
    painter.sprite("arrow", LEFT + 6, top + 21, 16, COLOUR.black);
  }
  const style = { colour: marked ? COLOUR.black : colour };
  painter.text(title, LEFT + (marked ? 22 : 0), top + 22, { ...style, size: 18, align: "left" });
  painter.text(note, 2 * MIDDLE - LEFT, top + 22, { ...style, size: 12, align: "right" });
}

/** A day that was played is filled in, and one whose stages were all cleared is a disc. */
function paintCalendar(painter: Painter, { days, today }: DailyLog): void {
  const { left, top, cell, weeks } = CALENDAR;
  [..."MTWTFSS"].forEach((letter, at) =>
    painter.text(letter, left + cell * (at + 0.5), top - 8, { size: 10, colour: COLOUR.grey })
  );
  weeksUpTo(today, weeks).forEach((week, row) =>
    week.forEach((day, column) => {
      const x = left + cell * (column + 0.5);
      const y = top + cell * (row + 0.5);
      const result = days.get(day);
      if (result && isComplete(result)) painter.sprite("disc", x, y, cell - 2, RUN_COLOUR.pot);
      else {painter.sprite(
          "tile",
          x,
          y,
          cell - 4,
          result ? COLOUR.green : 0x1a1a44,
          result || day <= today ? 1 : 0.4,
        );}
      if (day === today) painter.frame(x - cell / 2, y - cell / 2, cell, cell, COLOUR.white);
      const colour = result ? COLOUR.black : day <= today ? COLOUR.grey : COLOUR.dim;
      painter.text(`${Number(dateOfDay(day).slice(-2))}`, x, y, { size: 10, colour });
    })
  );
}

function paintDaily(painter: Painter, { daily, minutesLeft, marked }: TitleView): void {
  const { top } = PANELS.daily;
  const { current, longest } = daily.streak;
  const figures = [
    ["TODAY'S BEST", `${daily.days.get(daily.today)?.score ?? "-"}`],
    ["STREAK", `${current} ${current === 1 ? "DAY" : "DAYS"}`],
    ["LONGEST", `${longest}`],
  ];
  paintHeading(painter, "daily", "DAILY RUN", dateOfDay(daily.today), marked === "daily");
  painter.text(`THE SAME ${DAILY_STAGES} STAGES FOR EVERYONE`, LEFT, top + 54, { size: 12, align: "left" });
  figures.forEach(([label, value], row) => {
    const y = top + 90 + 52 * row;
    painter.text(label, LEFT, y, { size: 12, align: "left", colour: COLOUR.grey });
    painter.text(value, LEFT, y + 22, { size: 18, align: "left", maxWidth: 164 });
  });
  paintCalendar(painter, daily);
  const wait = `NEXT RUN IN ${Math.floor(minutesLeft / 60)}H ${minutesLeft % 60}M`;
  painter.text(wait, CALENDAR.left + 3.5 * CALENDAR.cell, top + 246, { size: 10, colour: COLOUR.grey });
}

/** Paints the cabinet's name, and the two kinds of run with the player's record in each. */
export function paintMarathonTitle(painter: Painter, view: TitleView): void {
  const { top } = PANELS.endless;
  paintLogo(painter, MARATHON_BRAND, 42, 44);
  paintWaka(painter, { x: 92, y: 42, scale: 1.7 }, 0, "right", true);
  paintDie(painter, 5, 358, 42, 38, 0.25);
  paintHeading(painter, "endless", "ENDLESS", `BEST ${view.best}`, view.marked === "endless");
  (view.waits ? WAITING_LINES : ENDLESS_LINES).forEach((line, at) =>
    painter.text(line, LEFT, top + 56 + 19 * at, { size: 12, align: "left" })
  );
  paintDaily(painter, view);
  painter.text(view.prompt, MIDDLE, 550, { colour: MARATHON_BRAND.colour });
}

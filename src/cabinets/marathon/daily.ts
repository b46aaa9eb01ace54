import * as v from "valibot";
import { isDate } from "../../core/shared/mod.ts";
import { DAILY_STAGES, type RunGame, teamScore } from "../../core/waka/mod.ts";
import type { CabinetHost, Shareable } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";
import { dateOfDay, dayAt, dayOfDate, type Streak, streakOf } from "./streak.ts";

const StageSchema = v.object({
  end: v.picklist(["clean", "caught", "lost"]),
  /** Whether it followed a roll. */
  twisted: v.boolean(),
});

const DaySchema = v.object({
  score: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  stages: v.pipe(v.array(StageSchema), v.minLength(1), v.maxLength(DAILY_STAGES)),
  slowed: v.boolean(),
});

/** The best daily run of one day. A stage was cleared `clean`, cleared though `caught`, or `lost`. */
export type DayResult = v.InferOutput<typeof DaySchema>;

/** One record a day, under its date, so that an import or another tab adds its days to ours. */
const DAY_FORMAT: RecordFormat<DayResult> = {
  name: "marathon-day",
  version: 1,
  parse: (data) => v.parse(DaySchema, data),
};

const SQUARES = { clean: "🟩", caught: "🟨", lost: "🟥" };

/** A finished run's result, from the last state of each of its stages. */
export function dayResultOf(stageEnds: readonly RunGame[], slowed: boolean): DayResult {
  const stages = stageEnds.map(({ phase, run }): DayResult["stages"][number] => ({
    end: phase === "lost" ? "lost" : run.stageCatches > 0 ? "caught" : "clean",
    twisted: run.twist !== null,
  }));
  return { score: teamScore(stageEnds.at(-1)!), stages, slowed };
}

/** Whether all of a day's stages were cleared. */
export function isComplete({ stages }: DayResult): boolean {
  return stages.at(-1)!.end !== "lost";
}

/** The daily runs that have been played. */
export class DailyLog {
  /** Each day's best, by the day's number. */
  days: ReadonlyMap<number, DayResult> = new Map();
  readonly #records: RecordStore<DayResult>;

  constructor(private readonly host: Pick<CabinetHost, "records" | "now">) {
    this.#records = host.records(DAY_FORMAT);
    this.#records.watch(() => this.#read());
    this.#read();
  }

  /** The number of the UTC day that it is now. */
  get today(): number {
    return dayAt(this.host.now());
  }

  /** The streaks as they stand today. */
  get streak(): Streak {
    return streakOf(this.days.keys(), this.today);
  }

  /** Keeps a result under the date of its run, whenever that ended, unless the day has a better one. */
  enter(date: string, result: DayResult): void {
    if (result.score > (this.#records.get(date)?.score ?? -1)) this.#records.put(date, result);
    this.#read();
  }

  /** A day's best as a line of text with a link, or null if it was not played. It gives away no throw of the die. */
  shareable(day: number): Shareable | null {
    const result = this.days.get(day);
    if (!result) return null;
    const stages = result.stages.map(({ end, twisted }) => (twisted ? "🎲" : "") + SQUARES[end]).join("");
    const points = `${result.score.toLocaleString("en")} points${result.slowed ? " (slow)" : ""}`;
    const reached = isComplete(result) ? "all clear" : `stage ${result.stages.length} of ${DAILY_STAGES}`;
    const text = `Waka Marathon ${
      dateOfDay(day)
    } ${stages} ${reached}, ${points}, ${this.streak.current}-day streak`;
    return { title: "Daily run", note: text, text, link: "?cabinet=marathon", files: [] };
  }

  #read(): void {
    const dated = [...this.#records.all()].filter(([date]) => isDate(date));
    this.days = new Map(dated.map(([date, result]) => [dayOfDate(date), result]));
  }
}

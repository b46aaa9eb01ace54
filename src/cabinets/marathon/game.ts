import type { Object3D } from "three";
import { hashText } from "../../core/shared/mod.ts";
import { dailyRun, Marathon, Playback, RunRecording, type RunReplay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { DieModel } from "../../engine/draw/mod.ts";
import { AttractScene, type Dataset, type LiveFeeds } from "../../engine/scenes/mod.ts";
import {
  type Contest,
  MatchGame,
  openCoach,
  type Race,
  type ReplayContext,
  ReplayViewer,
  type Restoration,
  type Rival,
  SaveSlot,
  serverOf,
} from "../maze/mod.ts";
import { marathonAttract } from "./attract.ts";
import { DailyLog } from "./daily.ts";
import { RUN_FORMAT, RunMatch, type SavedRun } from "./match.ts";
import { type RunContext, RunPlayScene } from "./play_scene.ts";
import { RunPresenter } from "./presenter.ts";
import { dateOfDay } from "./streak.ts";
import { MarathonTitleScene } from "./title_scene.ts";
import { WaitingRun } from "./waiting_run.ts";

const ID = "marathon";
/** What the title screen gives as `data-` attributes: those of a run's first state. */
const NEW_RUN: Dataset = { phase: "ready", score: 0, lives: 3, stage: 1 };

/** Waka Marathon: endless runs and the daily run. */
export class MarathonGame extends MatchGame<SavedRun> {
  readonly attachment: Object3D;
  protected readonly title: MarathonTitleScene;
  readonly #context: RunContext;

  constructor(host: CabinetHost) {
    const parts = { host, die: new DieModel(), daily: new DailyLog(host), waiting: new WaitingRun(host, ID) };
    const attract = new AttractScene(marathonAttract(parts), host.seed() + hashText(ID));
    super(host, attract, new SaveSlot(host, RUN_FORMAT, ID));
    this.#context = {
      ...parts,
      start: (daily) => this.askToStart(() => this.#startOrResume(daily)),
      leaveForDaily: (run) => {
        parts.waiting.keep(run);
        this.#start(true);
      },
    };
    this.attachment = parts.die.mesh;
    this.title = new MarathonTitleScene(this.#context, this);
    this.begin();
  }

  override tick(watched: boolean): boolean {
    this.#context.die.tick();
    return super.tick(watched);
  }

  override dataset(): Dataset {
    const dataset = this.scene.dataset?.() ?? { ...NEW_RUN, held: this.showsLoading ? "loading" : "title" };
    return { ...dataset, dieTop: this.#context.die.top };
  }

  /** Shows a run's replay, or starts a race against one. */
  open(content: { readonly replay: RunReplay; onClose?(): void } | Race<RunReplay>): void {
    this.pause();
    if ("race" in content) {
      const { date, seed } = content.race.run;
      return this.askToStart(() =>
        this.#start(date === dateOfDay(this.#context.daily.today), content.rival, seed)
      );
    }
    const { replay, onClose } = content;
    this.showReplay((close) => new ReplayViewer(this.#replayContextOf(replay), close), onClose);
  }

  async feeds(): Promise<LiveFeeds> {
    return (await import("./live.ts")).runFeeds(this.#context, () => this.shownPlay);
  }

  protected contests(): readonly Contest[] {
    return ["marathon", "daily"];
  }

  protected review(replay: RunReplay): void {
    void openCoach(this.#replayContextOf(replay));
  }

  protected restore(saved: SavedRun): Restoration<SavedRun> {
    const recording = RunRecording.resume(saved.replay);
    return {
      prepare: () => recording.prepare(saved.replay.ticks),
      play: (owner) => new RunPlayScene(this.#context, new RunMatch(saved, recording), owner, saved.entry),
    };
  }

  #replayContextOf(replay: RunReplay): ReplayContext {
    const simulation = new Marathon(replay.run);
    const playback = new Playback({ ...replay, simulation });
    return {
      host: this.host,
      stack: this,
      playback,
      present: () => new RunPresenter(this.#context, simulation),
    };
  }

  #startOrResume(daily: boolean): void {
    if (!daily && this.#context.waiting.putBack()) this.syncWithStore();
    else this.#start(daily);
  }

  /** An endless run against a rival has the rival's seed, and so no ticket. */
  #start(daily: boolean, rival?: Rival, rivalsSeed?: number): void {
    const server = serverOf(this.host);
    if (daily) server?.start("daily");
    const options = daily
      ? dailyRun(dateOfDay(this.#context.daily.today))
      : { seed: rivalsSeed ?? server?.start("marathon") ?? this.host.seed() };
    this.startPlay((owner) => new RunPlayScene(this.#context, RunMatch.start(options), owner), rival);
  }
}

import type { Ray } from "three";
import { lengthOf } from "../../core/shared/mod.ts";
import { byGhostKind, GHOSTS, WALL_ARMS } from "../../core/waka/mod.ts";
import { PROPS } from "../../core/world/mod.ts";
import type { Button, PadButton } from "../../engine/scenes/mod.ts";
import {
  loadTable,
  type PixelRect,
  type ScreenPoint,
  type Table,
  type TableSurface,
} from "../../room/mod.ts";
import type { Cabinet } from "../cabinet.ts";
import { DECOR } from "../floor_plan.ts";
import type { FrameRenderer } from "../frame_renderer.ts";
import { type Navigation, TABLE_GAMES } from "../navigation.ts";

/** The parts of the page that the table works with. */
export interface TableParts {
  readonly view: Pick<FrameRenderer, "room" | "flat" | "canvas" | "screenRenderer" | "layOut">;
  readonly navigation: Navigation;
  readonly cabinets: readonly Cabinet[];
  readonly settings: { readonly reducedMotion: boolean };
}

/** The maze games' walls and ghosts, as the table needs them. */
export const MAZE_LOOKS: Table.MazeLooks = {
  wallArms: WALL_ARMS,
  ghosts: byGhostKind((kind) => {
    const { crown, horns } = DECOR.ghosts.find(({ name }) => name === kind)!;
    return { crown, horns, colour: GHOSTS[kind].colour, expression: GHOSTS[kind].expression };
  }),
};

const NAMES: Readonly<Record<string, string>> = { waka: "Classic", marathon: "Marathon" };
/** The table's own button is the first of these that the scene leaves free. */
const SPARE_PADS: readonly PadButton[] = ["RT", "LT", "RB", "LB"];
/** Metres from the table's middle within which detail appears, and beyond which it goes. */
const DETAIL = { appears: 2.1, goes: 2.4 };
/** From afar, the least time between two pictures. */
const AFAR_SECONDS = 0.045;

/** Fetches the table's models, and puts them in the room. */
export async function openTable(parts: TableParts): Promise<TablePresenter> {
  return new TablePresenter(parts, await loadTable());
}

/** Shows a maze cabinet's scene on the table, and lets the player step up to it. */
export class TablePresenter implements TableSurface {
  readonly #table: Table.MazeTable;
  readonly #camera: Table.TableCamera;
  readonly #games: readonly Cabinet[];
  /** The cabinet whose game the player last had, here or there. */
  #last: Cabinet;
  #inCorridor = false;
  #wasAtTable = false;
  #near = false;
  #sincePicture = 0;

  constructor(private readonly parts: TableParts, private readonly module: typeof Table) {
    const { view: { room, screenRenderer }, navigation, cabinets } = parts;
    this.#games = cabinets.filter(({ id }) => TABLE_GAMES.includes(id));
    this.#last = this.#games.includes(navigation.cabinet) ? navigation.cabinet : this.#games[0];
    this.#table = new module.MazeTable(screenRenderer.atlas, MAZE_LOOKS);
    this.#camera = new module.TableCamera();
    const label = (): string => {
      const offer = this.#pausedGame() ? "Carry on" : this.#mirrored().withGame((game) => game.stepUpLabel);
      return `${offer ?? "Play"} at the table`;
    };
    room.table = this;
    room.add(this.#table.object, true);
    room.usables.push({
      box: PROPS.mazeTable,
      name: "the maze table",
      keys: ["p"],
      get label() {
        return label();
      },
      use: () => void this.stepUp(false),
    });
    navigation.extraButtons.push(() => this.#buttons());
  }

  get rect(): PixelRect {
    return this.module.overheadView(this.parts.view.canvas).rect;
  }

  get roaming(): boolean {
    return this.#camera.corridor > 0;
  }

  point(ray: Ray): ScreenPoint | null {
    return this.#table.point(ray);
  }

  /** Takes the player to the table, with the maze game that they are playing or that it shows. */
  stepUp(instant: boolean): Promise<void> {
    const { navigation } = this.parts;
    const playing = !navigation.walking && this.#games.includes(navigation.cabinet);
    const { id } = playing ? navigation.cabinet : this.#mirrored();
    this.#aimCamera(0);
    return navigation.stepUp(id, instant, undefined, true);
  }

  /** Runs a frame, before it is drawn. */
  update(seconds: number, sinceTick: number): void {
    const { view, navigation } = this.parts;
    if (view.flat && navigation.atTable) {
      void navigation.stepUp(navigation.cabinet.id, true, undefined, false);
      // Stepping up resumes a game, and the options may still cover it.
      navigation.pause();
    }
    const { atTable, cabinet, walking } = navigation;
    if (!walking && this.#games.includes(cabinet)) this.#last = cabinet;
    if (atTable !== this.#wasAtTable) view.layOut();
    this.#wasAtTable = atTable;
    this.#inCorridor &&= this.#offersCorridor;
    if (!view.flat) this.#paint(seconds, sinceTick);
    if (atTable || this.roaming) this.#aimCamera(seconds);
  }

  #paint(seconds: number, sinceTick: number): void {
    const { view: { room: { rig } }, navigation: { atTable, cabinet }, settings } = this.parts;
    const eye = rig.headset?.head ?? rig.pose;
    const metres = lengthOf(eye.x - PROPS.mazeTable.x, eye.z - PROPS.mazeTable.z);
    const near = this.#near = atTable || metres < (this.#near ? DETAIL.goes : DETAIL.appears);
    this.#sincePicture += seconds;
    if (!atTable && (!this.#table.seen || (!near && this.#sincePicture < AFAR_SECONDS))) return;
    const shown = atTable ? cabinet : this.#mirrored();
    const frame = {
      seconds: this.#sincePicture,
      sinceTick,
      eye,
      near,
      still: settings.reducedMotion,
      corridor: this.#camera.corridor,
    };
    void shown.load();
    this.#table.show((painter) => shown.withGame(({ scene }) => scene.paint(painter)), frame);
    this.#sincePicture = 0;
  }

  #aimCamera(seconds: number): void {
    const { view: { room: { rig }, canvas }, settings } = this.parts;
    this.#camera.update(
      rig.tablePose,
      canvas,
      this.#inCorridor ? this.#table.hero : null,
      settings.reducedMotion ? Infinity : seconds,
    );
    rig.update(0);
  }

  /** The cabinet whose game shows from the room: the player's own, else a visitor's, else a demo. */
  #mirrored(): Cabinet {
    // Only a visitor's game can be watched, and so changes what stepping up does.
    return this.#pausedGame() ??
      this.#games.find((cabinet) => cabinet.withGame((game) => game.stepUpLabel)) ?? this.#last;
  }

  #pausedGame(): Cabinet | undefined {
    return [this.#last, ...this.#games].find((cabinet) =>
      cabinet.withGame(({ scene }) => scene.unattended === "show")
    );
  }

  get #showsReplay(): boolean {
    return this.parts.navigation.withScene((scene) => scene.dataset?.().replay) !== undefined;
  }

  get #offersCorridor(): boolean {
    const { view, navigation, settings } = this.parts;
    return navigation.atTable && !settings.reducedMotion && !view.room.rig.headset && this.#showsReplay;
  }

  #buttons(): Button[] {
    const { navigation } = this.parts;
    if (!navigation.atTable || navigation.field) return [];
    const taken = navigation.sceneButtons().map(({ pad }) => pad);
    const pad = SPARE_PADS.find((pad) => !taken.includes(pad));
    if (this.#offersCorridor) {
      const label = this.#inCorridor ? "From above" : "Corridor";
      return [{ keys: ["c"], pad, label, press: () => this.#inCorridor = !this.#inCorridor }];
    }
    const { id } = this.#games.find((cabinet) => cabinet !== navigation.cabinet)!;
    return this.#showsReplay
      ? []
      : [{ keys: ["b"], pad, label: `Play ${NAMES[id]}`, press: () => void navigation.stepUp(id) }];
  }
}

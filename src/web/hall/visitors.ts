import { type Direction, stepX, stepY } from "../../core/shared/mod.ts";
import { stickOf } from "../../core/world/mod.ts";
import type { LiveGame } from "../../engine/scenes/mod.ts";
import { loadVisitors, type Visitors } from "../../room/mod.ts";
import type { Cabinet } from "../cabinet.ts";
import { CABINETS } from "../floor_plan.ts";
import { OnDemand } from "../on_demand.ts";
import { LiveScreen } from "./live_screen.ts";
import type { HallParts, HallPresence } from "./presence.ts";
import { RobotRegulars } from "./robot_regulars.ts";

/** The pixels that a metre takes in a headset, one metre away: about 20 to a degree. */
const HEADSET_PIXELS_PER_METRE = 1150;
/** The share of the window's size at which low quality draws the room. */
const LOW_SCALE = 0.6;

/** Shows who else is in the room: their figures, their games on the cabinets, and robots when they are few. */
export class VisitorsView {
  readonly #screens = new Map<string, LiveScreen>();
  readonly #regulars: RobotRegulars;
  /** Without the figures the hall still works, and its menu lists who is here. */
  readonly #crowd = new OnDemand(async () => this.#addCrowd(await loadVisitors()));

  constructor(private readonly presence: HallPresence, private readonly parts: HallParts) {
    const { cabinets, navigation, hosts } = parts;
    this.#regulars = new RobotRegulars(CABINETS, hosts.of(CABINETS[0]).seed());
    for (const cabinet of cabinets) {
      cabinet.wrapGame((game) => {
        const attended = navigation.playing && navigation.cabinet === cabinet;
        const screen = new LiveScreen(cabinet.id, game, presence, attended);
        this.#screens.set(cabinet.id, screen);
        return screen;
      });
    }
  }

  /** Another visitor's game, while a cabinet shows it. A maze game is a `LiveMatch`, which has its level and state. */
  liveGameAt(id: string): LiveGame | null {
    return this.#screens.get(id)?.live ?? null;
  }

  /** Runs a frame, once the visitors' poses are up to date. */
  update(seconds: number): void {
    const { frameRenderer: { flat, room, canvas, loads }, settings: { reducedMotion, quality }, navigation } =
      this.parts;
    const { pose, facing, headset } = room.rig;
    if (flat) return;
    if (!navigation.walking) this.#showControls(navigation.cabinet);
    const hidden = pose.seated === 1;
    const crowd = this.#crowd.value;
    if (hidden && !crowd?.object.visible) return;
    const seesRoom = navigation.walking || headset !== null;
    if (seesRoom) loads.request(this.#crowd);
    if (!crowd) return;
    const people = this.presence.visitors;
    this.#regulars.update(seconds, people, {
      player: room.rig.standing,
      still: reducedMotion,
      isWanted: (id) => id === facing || this.#showsOwnGame(id),
    });
    if (seesRoom) { for (const cabinet of this.parts.cabinets) this.#showControls(cabinet); }
    crowd.update([...people, ...this.#regulars.figures()], seconds, {
      eye: pose,
      aspect: canvas.width / canvas.height,
      facing,
      ownScreen: facing !== null && this.#showsOwnGame(facing),
      reducedMotion,
      pixelsPerMetre: headset
        ? HEADSET_PIXELS_PER_METRE
        : (quality === "low" ? LOW_SCALE : 1) * canvas.height / 2 / pose.spread,
      headset: headset && (navigation.walking ? "walking" : "playing"),
    });
  }

  #showsOwnGame(id: string): boolean {
    return this.#cabinet(id).withGame(({ scene, inRoom }) => inRoom || scene.unattended === "show") ?? false;
  }

  #cabinet(id: string): Cabinet {
    return this.parts.cabinets.find((cabinet) => cabinet.id === id)!;
  }

  #addCrowd({ Crowd }: typeof Visitors): Visitors.Crowd {
    const { room } = this.parts.frameRenderer;
    const crowd = new Crowd({
      cabinets: CABINETS,
      lighting: room.lighting,
      controlsOf: (id) => this.#cabinet(id).controls,
      screenLight: (id) => room.screenLight(id),
    });
    room.add(crowd.object);
    return crowd;
  }

  /** Moves a cabinet's controls as the visitor or the robot at it does. */
  #showControls(cabinet: Cabinet): void {
    const { navigation, settings } = this.parts;
    const live = this.liveGameAt(cabinet.id);
    if (!live && !navigation.walking && cabinet === navigation.cabinet) return;
    const robot = this.#regulars.robots.find((robot) => robot.cabinet === cabinet.id);
    const sticks: readonly (Direction | null)[] = live?.sticks ??
      (robot && !settings.reducedMotion ? [stickOf(robot)] : []);
    cabinet.resetControls();
    cabinet.controls.sticks.forEach((stick, index) => {
      const dir = sticks[index];
      if (dir) Object.assign(stick, { x: stepX(dir), y: stepY(dir) });
    });
    if (typeof live?.button === "number") cabinet.controls.buttons[live.button] = true;
  }
}

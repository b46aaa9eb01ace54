import { type Object3D, Ray, type Vector3 } from "three";
import type { Station } from "../../../room/mod.ts";
import type { InputRouter } from "../../input/router.ts";
import { byId } from "../../menus/dom.ts";
import type { Pointer } from "./content.ts";
import { DialogView } from "./dialog_view.ts";
import { type Area, GAP } from "./layout.ts";
import { controlOf, explainClick } from "./page_controls.ts";
import { PageReader } from "./page_reader.ts";
import { Panel } from "./panel.ts";
import { PanelMesh } from "./panel_mesh.ts";
import { PickerView } from "./picker_view.ts";
import { above, beside, cross, type Crossing, Follower, type Head, inDialog, onFoot } from "./placement.ts";
import { shareAlong } from "./sheet.ts";
import { Watcher } from "./watcher.ts";

const STYLES = {
  hintsBeside: { width: 540, mostHeight: 1100, shrinks: true },
  hintsOnFoot: { width: 1000, mostHeight: 420, shrinks: true },
  messages: { width: 1000, mostHeight: 460, shrinks: true },
} as const;

/** As on the page, the second half of a double press is dropped if the first put something else under the pointer. */
const DOUBLE_PRESS = { seconds: 0.4, radians: 0.035 };

/** Where a ray meets a panel, and the control there. */
interface Hit {
  readonly panel: Panel;
  readonly spot: Crossing;
  readonly area: Area | undefined;
}

/** The page's dialogs, hints and messages, and a letter picker, as panels in the room. */
export class Panels {
  /** One mesh in room coordinates. It is invisible when nothing shows. */
  readonly object: Object3D;
  readonly #hints = new Panel();
  readonly #messages = new Panel();
  readonly #dialog = new Panel();
  readonly #picker = new Panel();
  /** From back to front. */
  readonly #all = [this.#hints, this.#messages, this.#dialog, this.#picker];
  readonly #mesh = new PanelMesh(this.#all);
  readonly #life = new AbortController();
  readonly #view = new DialogView(this.#dialog.sheet, this.#life.signal);
  readonly #reader = new PageReader((element) => controlOf(element, () => {}));
  readonly #letters: PickerView;
  readonly #watchers = {
    hints: new Watcher().watch(byId("hints")),
    messages: new Watcher().watch(byId("messages")),
  };
  readonly #eyes = {
    dialog: new Follower({ metres: 0.7, degrees: 65 }),
    walking: new Follower({ metres: 0.3, degrees: 28 }),
    playing: new Follower({ metres: 0.2, degrees: Infinity }),
  };
  readonly #rays: (Ray | null)[] = [null, null];
  /** What each trigger went down on, while it is held. */
  readonly #held: (Hit | null)[] = [null, null];
  #lastPress: { readonly under: readonly unknown[]; readonly direction: Vector3; seconds: number } | null =
    null;
  #wasPlaying = false;
  #hasHints = false;
  #hasMessages = false;

  constructor(private readonly input: InputRouter) {
    this.object = this.#mesh.mesh;
    this.#letters = new PickerView(this.#picker.sheet, input, this.#view);
    addEventListener("click", explainClick, { capture: true, signal: this.#life.signal });
  }

  /** Follows the page and the head, once a frame. `station` is null on foot. */
  update(head: Head, station: Station | null, seconds: number): void {
    if (this.#lastPress) this.#lastPress.seconds += seconds;
    this.#view.update(seconds);
    this.#letters.update();
    this.#read(station !== null);
    this.#place(head, station, this.input.view.room.rig.reducedMotion ? Infinity : seconds);
    for (const panel of this.#all) panel.paint();
    this.#mesh.place();
    this.#mesh.highlight(0, { panel: this.#dialog, area: this.#view.focus });
  }

  /** Metres along a pointer's ray to a panel, or null. It highlights what is there, and a null ray clears that. */
  hover(pointer: Pointer, ray: Ray | null): number | null {
    this.#rays[pointer] = ray && (this.#rays[pointer] ?? new Ray()).copy(ray);
    const held = this.#held[pointer];
    // A slider keeps the pointer that strays off it.
    const spot = ray && held?.area?.control.drag && held.panel.plane && cross(ray, held.panel.plane);
    if (spot) held.area.control.drag?.(shareAlong(held.area, spot.x));
    const hit = spot ? { ...held, spot } : this.#hit(pointer);
    this.#mesh.highlight(1 + pointer, hit);
    return hit?.spot.metres ?? null;
  }

  /** A pointer's trigger went down. Says whether a panel took it. */
  press(pointer: Pointer): boolean {
    this.release(pointer);
    const ray = this.#rays[pointer];
    if (!ray) return false;
    const hit = this.#hit(pointer);
    const under = [this.#view.showing, hit?.panel, hit?.area?.control.element?.textContent];
    const last = this.#lastPress;
    const isDouble = last && last.seconds < DOUBLE_PRESS.seconds &&
      last.direction.angleTo(ray.direction) < DOUBLE_PRESS.radians;
    if (isDouble && under.some((part, at) => part !== last.under[at])) return true;
    if (!hit?.area) return hit !== null;
    this.#held[pointer] = hit;
    this.#lastPress = { under, direction: ray.direction.clone(), seconds: 0 };
    hit.area.control.press?.(pointer, shareAlong(hit.area, hit.spot.x));
    return true;
  }

  /** A pointer's trigger went up. */
  release(pointer: Pointer): void {
    this.#held[pointer]?.area?.control.release?.(pointer);
    this.#held[pointer] = null;
  }

  /** Lets go of the page, and frees the mesh and its textures. */
  dispose(): void {
    this.release(0);
    this.release(1);
    this.#life.abort();
    for (const watcher of Object.values(this.#watchers)) watcher.watch(null);
    this.object.removeFromParent();
    this.#mesh.dispose();
  }

  /** Where a panel has no frame, only its buttons stop a ray. */
  #hit(pointer: Pointer): Hit | null {
    const ray = this.#rays[pointer];
    let hit: Hit | null = null;
    for (const panel of this.#all) {
      const { plane, sheet } = panel;
      const spot = ray && plane && cross(ray, plane);
      if (!spot || spot.x < 0 || spot.y < 0 || spot.x > sheet.width || spot.y > sheet.height) continue;
      const area = sheet.areaAt(spot.x, spot.y);
      if (area || sheet.framed) hit = { panel, spot, area };
    }
    return hit;
  }

  #read(playing: boolean): void {
    if (this.#watchers.hints.take() || playing !== this.#wasPlaying) {
      const children = this.#reader.hints(byId("hints"));
      const style = playing ? STYLES.hintsBeside : STYLES.hintsOnFoot;
      this.#hints.sheet.fill({ body: { kind: playing ? "stack" : "flow", children } }, style);
      this.#hasHints = children.length > 0;
    }
    this.#wasPlaying = playing;
    if (this.#watchers.messages.take()) {
      const children = this.#reader.children(byId("messages"));
      this.#messages.sheet.scroll = 0;
      this.#messages.sheet.fill({ body: { kind: "stack", children } }, STYLES.messages);
      this.#hasMessages = children.length > 0;
    }
  }

  #place(head: Head, station: Station | null, seconds: number): void {
    const mode = this.#view.dialog ? "dialog" : station ? "playing" : "walking";
    for (const [name, eye] of Object.entries(this.#eyes)) if (name !== mode) eye.reset();
    const eye = this.#eyes[mode].update(head, seconds);
    const [hints, messages, dialog, picker] = this.#all;
    for (const panel of this.#all) panel.plane = null;
    if (mode === "dialog") {
      const place = (panel: Panel, top: number) =>
        panel.plane = inDialog(eye, panel.sheet, top, station !== null);
      place(dialog, 0);
      place(messages, -messages.sheet.height - GAP);
      if (this.#letters.showing) place(picker, dialog.sheet.height + GAP);
    } else if (station) {
      hints.plane = beside(eye, station, hints.sheet, 1);
      messages.plane = above(eye, station, messages.sheet);
      if (this.#letters.showing) picker.plane = beside(eye, station, picker.sheet, -1);
    } else {
      hints.plane = onFoot(eye, hints.sheet, "low");
      messages.plane = onFoot(eye, messages.sheet, "high");
    }
    if (!this.#hasHints) hints.plane = null;
    if (!this.#hasMessages) messages.plane = null;
  }
}

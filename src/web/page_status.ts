import type { Dataset } from "../engine/scenes/mod.ts";
import type { RoomView } from "../room/mod.ts";
import type { Device } from "./input/device.ts";
import { byId } from "./menus/dom.ts";
import type { Navigation } from "./navigation.ts";

/** The page's state for those who do not see the canvas: a screen reader's line, and the body's `data-` attributes. */
export class PageStatus {
  #dataset: Dataset = {};

  constructor(
    private readonly navigation: Navigation,
    private readonly room: RoomView,
    private readonly device: Device,
  ) {}

  /** Brings the screen reader's line up to date. */
  updateSpeech(): void {
    const speech = this.navigation.withScene((scene) => scene.speech()) ?? this.#whereabouts();
    if (byId("speech").textContent !== speech) byId("speech").textContent = speech;
  }

  /** Brings the `data-` attributes up to date. It is cheap enough for every frame. */
  updateDataset(): void {
    const { cabinet, walking, atTable } = this.navigation;
    const values: Dataset = {
      ...cabinet.withGame((game) => game.dataset()),
      view: walking ? "walking" : "playing",
      ...atTable && { surface: "table" },
      cabinet: cabinet.id,
      facing: this.room.rig.moving ? "" : this.room.rig.facing ?? "",
      device: this.device.kind,
    };
    const { dataset } = document.body;
    for (const name in this.#dataset) if (!(name in values)) delete dataset[name];
    for (const name in values) if (values[name] !== this.#dataset[name]) dataset[name] = `${values[name]}`;
    this.#dataset = values;
  }

  #whereabouts(): string {
    const { facing, usable } = this.navigation;
    if (this.room.rig.stool) return "Sitting on a stool.";
    if (usable) return `In front of ${usable.name}.`;
    if (!facing) return "Walking in the arcade.";
    const waiting = this.navigation.openRoomAt(facing.id)?.initials;
    return `In front of ${facing.definition.title}.${
      waiting ? ` ${waiting} waits here: step up to join.` : ""
    }`;
  }
}

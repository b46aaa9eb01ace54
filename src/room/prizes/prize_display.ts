import { type Mesh, Object3D, Vector3 } from "three";
import { times, TROPHY_IDS, type TrophyId } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import type { Pose } from "../camera/pose.ts";
import type { DecorGhost } from "../decor.ts";
import { cylinder, latheMesh } from "../geometry/lathe.ts";
import { RoomBuilder } from "../geometry/room_builder.ts";
import { vector } from "../geometry/vector.ts";
import { PROPS } from "../layout.ts";
import { addClaw, CLAW_OFFSETS, FETCH_SECONDS, moveClaw, watchesClaw } from "./claw.ts";
import { riserOf, ShelfLabels, slotOf, type TrophyState } from "./shelf_labels.ts";
import { TROPHY_MODELS } from "./trophy_models.ts";
import { latheOf } from "./trophy_parts.ts";

/** What the claw machine tells of its work. */
export interface ClawListener {
  onStart(): void;
  /** A trophy has dropped down the chute. */
  onFetched(id: TrophyId): void;
}

function addShelved(builder: RoomBuilder, ids: readonly TrophyId[]): void {
  builder.place = PROPS.shelf;
  builder.lamp(INK.white, 1.3, 2.5, [-1.3, 2.1, 0.9], [1.3, 2.1, 0.9]);
  for (const id of ids) {
    const base = vector(slotOf(id));
    builder.lathe({ base, profile: cylinder(0.085, 0, riserOf(id)), tint: INK.violet, glow: 0.5 });
    const top = vector([0, riserOf(id), 0]).add(base);
    for (const part of TROPHY_MODELS[id]) builder.lathe(latheOf(part, top));
  }
}

/** The trophies on the PRIZES shelf, and the claw that fetches new ones: three draw calls, each only while in view. */
export class PrizeDisplay {
  /** All that there is to draw. */
  readonly object: Object3D = new Object3D();
  readonly #labels = new ShelfLabels();
  readonly #offsets = times(CLAW_OFFSETS, () => new Vector3());
  readonly #meshes = new Map<"shelf" | "claw", Mesh>();
  #shelved = "";
  #prize: TrophyId | undefined;
  /** How far the fetch has come, or null while the claw rests. */
  #seconds: number | null = null;
  /** Whom to tell when the toy that is being fetched drops. */
  #onToy: (() => void) | null = null;

  /** `toy` lies in the machine while no trophy does. */
  constructor(private readonly listener: ClawListener, private readonly toy: DecorGhost) {
    this.object.matrixAutoUpdate = this.#labels.mesh.matrixAutoUpdate = false;
    this.object.add(this.#labels.mesh);
  }

  /** What the claw is doing about trophies. */
  get claw(): "empty" | "waiting" | "fetching" {
    return !this.#prize ? "empty" : this.#seconds !== null ? "fetching" : "waiting";
  }

  /** Puts every trophy in its place. A fetch goes on if its trophy still waits. */
  show(stateOf: (id: TrophyId) => TrophyState): void {
    for (const id of TROPHY_IDS) this.#labels.show(id, stateOf(id));
    const shelved = TROPHY_IDS.filter((id) => stateOf(id) === "shelved");
    if (shelved.join() !== this.#shelved) this.#build("shelf", (builder) => addShelved(builder, shelved));
    this.#shelved = shelved.join();
    if (this.#prize && stateOf(this.#prize) === "waiting") return;
    this.#prize = TROPHY_IDS.find((id) => stateOf(id) === "waiting");
    this.#rest();
    this.#build("claw", (builder) => addClaw(builder, this.#prize ?? this.toy));
  }

  /** Starts the claw, unless it is at work. A trophy that waits is fetched in place of the toy. */
  grabToy(onWon: () => void): void {
    if (this.#seconds !== null) return;
    this.#seconds = 0;
    this.#onToy = onWon;
    this.listener.onStart();
  }

  /** Lets time pass for a player on foot. A trophy's fetch starts only once they look at the machine. */
  update(seconds: number, pose: Pose): void {
    if (this.#seconds === null && !(this.#prize && watchesClaw(pose))) return;
    if (this.#seconds === null) this.listener.onStart();
    this.#seconds = (this.#seconds ?? 0) + seconds;
    moveClaw(this.#offsets, this.#seconds);
    if (this.#seconds < FETCH_SECONDS) return;
    if (this.#prize) return this.listener.onFetched(this.#prize);
    this.#onToy?.();
    this.#rest();
  }

  #rest(): void {
    this.#seconds = this.#onToy = null;
    moveClaw(this.#offsets, 0);
  }

  #build(name: "shelf" | "claw", add: (builder: RoomBuilder) => void): void {
    const builder = new RoomBuilder();
    add(builder);
    const mesh = latheMesh(builder.lathes.furniture, { lamps: builder.lamps, obstacles: [] }, this.#offsets);
    const old = this.#meshes.get(name);
    if (old) {
      // The old material keeps its compiled shader.
      mesh.material = old.material;
      old.removeFromParent().geometry.dispose();
    }
    mesh.visible = builder.lathes.furniture.length > 0;
    mesh.matrixAutoUpdate = false;
    this.#meshes.set(name, mesh);
    this.object.add(mesh);
  }
}

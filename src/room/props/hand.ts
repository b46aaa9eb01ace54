import { Euler, MathUtils, type Mesh, Object3D, Vector3, type Vector3Like } from "three";
import { TURN } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import type { Pose } from "../camera/pose.ts";
import { latheMesh } from "../geometry/lathe.ts";
import { RoomBuilder } from "../geometry/room_builder.ts";

/** Something small that a machine gives out. */
export interface Gift {
  /** Where in the room it comes out. */
  readonly from: Vector3;
  /** What the player does with it before it is put away. */
  readonly ending: "drink" | "toss" | "keep";
  /** Adds its round shapes, about the origin. */
  build(builder: RoomBuilder): void;
}

/** When a gift leaves the machine, reaches the hand, starts its ending, is lowered, and is gone. */
const SECONDS = { taken: 0.45, held: 1.1, ending: 2.4, lowered: 4.6, gone: 5 };
/** It is drawn at half its size and half its distance, so that it never pokes into what the player stands against. */
const NEARER = 0.5;

/** What the player holds. It takes one draw call, and none while it is empty. */
export class Hand {
  /** All that there is to draw. */
  readonly object: Object3D = new Object3D();
  readonly #view = new Euler(0, 0, 0, "YXZ");
  readonly #eye = new Vector3();
  #mesh: Mesh | null = null;
  #held: { readonly gift: Gift; readonly onEnding?: () => void; seconds: number } | null = null;

  constructor() {
    this.object.visible = false;
  }

  /** Takes a gift, in place of any other. `onEnding` is called as the player starts to drink it or toss it. */
  take(gift: Gift, onEnding?: () => void): void {
    const builder = new RoomBuilder();
    builder.lamp(INK.white, 1.5, 2, [-0.4, 0.5, 0.5]);
    gift.build(builder);
    const mesh = latheMesh(builder.lathes.furniture, { lamps: builder.lamps, obstacles: [] }, []);
    if (this.#mesh) {
      mesh.material = this.#mesh.material;
      this.#mesh.removeFromParent().geometry.dispose();
    }
    this.object.add(this.#mesh = mesh);
    this.#held = { gift, onEnding, seconds: 0 };
  }

  /** Puts away what it holds. */
  empty(): void {
    this.#held = null;
    this.object.visible = false;
  }

  /**
   * Lets time pass for a player at `pose`. With `still`, the gift only shows in the hand, and then goes.
   * The wearer of a headset holds it at its true size, at `tracked`.
   */
  update(seconds: number, pose: Pose, still: boolean, tracked?: Vector3Like | null): void {
    const held = this.#held;
    if (!held) return;
    if (held.seconds < SECONDS.ending && held.seconds + seconds >= SECONDS.ending) held.onEnding?.();
    held.seconds += seconds;
    if (held.seconds >= SECONDS.gone) return this.empty();
    this.#place(held.gift, still ? SECONDS.held : held.seconds, pose, tracked);
    this.object.visible = true;
  }

  #place(
    { from, ending }: Gift,
    seconds: number,
    { x, y, z, yaw, pitch }: Pose,
    tracked?: Vector3Like | null,
  ): void {
    const eased = (start: number, end: number) => MathUtils.smoothstep(seconds, start, end);
    const taken = eased(SECONDS.taken, SECONDS.held);
    const sip = ending === "drink" ? eased(SECONDS.ending, 3) - eased(3.9, SECONDS.lowered) : 0;
    const toss = ending === "toss" ? MathUtils.clamp((seconds - SECONDS.ending) / 0.8, 0, 1) : 0;
    const lift = 0.9 * toss * (1 - toss) - 0.25 * eased(SECONDS.lowered, SECONDS.gone);
    const { position, rotation, scale } = this.object;
    if (tracked) {
      position.copy(tracked).add({ x: 0, y: 0.08 + Math.max(0, lift), z: 0 }).lerp(from, 1 - taken);
      rotation.set(TURN * toss, yaw, (1 - taken) * 1.47, "YXZ");
      scale.setScalar(1);
      return;
    }
    position.set(0.07 * (1 - sip), lift - 0.11 + 0.03 * sip, 0.17 * sip - 0.4).multiplyScalar(NEARER)
      .applyEuler(this.#view.set(pitch, yaw, 0)).add(this.#eye.set(x, y, z)).lerp(from, 1 - taken);
    // It comes out lying on its side.
    rotation.set(pitch + 0.15 + 1.5 * sip + TURN * toss, yaw, 0.1 + (1 - taken) * 1.47, "YXZ");
    scale.setScalar(MathUtils.lerp(1, NEARER, taken));
  }
}

import type { SoundLoop } from "../audio/mod.ts";
import type { CabinetGame, Dataset, Scene } from "./scene.ts";

/**
 * A cabinet's scenes, of which the top one has the screen and the controls. It is a whole game as it stands,
 * and one with work of its own, such as saving, extends it.
 */
export class SceneStack implements CabinetGame {
  #scenes: readonly Scene[];
  #attended = false;

  /** `attract` shows while nobody is there, unless the top scene stays on the screen. */
  constructor(protected attract: Scene, ...scenes: Scene[]) {
    this.#scenes = scenes;
  }

  /** Whether the player stands at the cabinet. */
  get attended(): boolean {
    return this.#attended;
  }

  /** The scene that the player sees, or would on stepping up. */
  get top(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  get scene(): Scene {
    const { top } = this;
    return top && (this.#attended || top.unattended === "show") ? top : this.attract;
  }

  /** Covers the top scene, which pauses. */
  push(scene: Scene): void {
    this.top?.pause?.();
    this.#scenes = [...this.#scenes, scene];
  }

  /** Goes back to the scene below. */
  pop(): void {
    this.#scenes = this.#scenes.slice(0, -1);
  }

  /** Puts these scenes, from the bottom up, in place of all that there are. */
  reset(...scenes: Scene[]): void {
    this.#scenes = scenes;
  }

  /** Whether a scene is anywhere in the stack. */
  has(scene: Scene): boolean {
    return this.#scenes.includes(scene);
  }

  /** Puts others, or none, in a scene's place, wherever it is in the stack. */
  replace(old: Scene, ...scenes: Scene[]): void {
    this.#scenes = this.#scenes.flatMap((scene) => scene === old ? scenes : scene);
  }

  tick(watched: boolean): boolean {
    const { scene } = this;
    return (watched || scene !== this.attract) && (scene.tick?.() ?? false);
  }

  enter(): void {
    this.#attended = true;
    this.top?.enter?.();
  }

  exit(): void {
    this.#attended = false;
    for (const scene of this.#scenes) scene.exit?.();
    this.pause();
    while (this.top && !this.top.unattended) this.pop();
  }

  pause(): void {
    for (const scene of this.#scenes) scene.pause?.();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.pause();
  }

  dataset(): Dataset {
    return this.scene.dataset?.() ?? {};
  }

  soundLoop(): SoundLoop | null {
    return this.scene.soundLoop?.() ?? null;
  }
}

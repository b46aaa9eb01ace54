import { CustomBlending, Object3D, OneFactor, ShaderMaterial, Vector3 } from "three";
import { clamp, lengthOf } from "../../core/shared/mod.ts";
import { HATS, moveAndSlide, VISITOR_COLOURS } from "../../core/world/mod.ts";
import type { Controls } from "../../engine/cabinet/mod.ts";
import { INK, ORDER } from "../../engine/draw/mod.ts";
import { AXIS, rgb, worldDirection } from "../geometry/vector.ts";
import type { PlacedCabinet } from "../layout.ts";
import { type Lighting, LightSampler } from "../lighting/light_sampler.ts";
import { Figure, nudgeApart, type ShownVisitor } from "./figure.ts";
import { FigureBatch } from "./figure_batch.ts";
import { FigureModels } from "./figure_models.ts";
import { Instances } from "./instances.ts";
import { bubbleSheet, initialsSheet } from "./label_sheet.ts";
import * as shaders from "./shaders.ts";
import { type CrowdView, FADED, inView, nearOpacity, opacityOf } from "./visibility.ts";

/** What the figures need of the room. */
export interface CrowdRoom {
  readonly cabinets: readonly PlacedCabinet[];
  readonly lighting: Lighting;
  controlsOf(id: string): Controls | undefined;
  /** The colour of the light that a cabinet's screen throws. */
  screenLight(id: string): Vector3;
}

/** A full hall, its robots, and some who are fading out. */
const MOST_FIGURES = 44;
/** A player stands to the right of the stick, so that their hand on it can be seen from behind. */
const PLAYER_ASIDE_METRES = 0.16;
const LEAN_IN_METRES = 0.1;
const SCREEN_LIGHT_METRES = 2;
/** How far shoulders are below the middle of the head, in a model's units. */
const SHOULDER_DROP = { ghost: 0.06, wearer: 0.31 };
const COLOURS = VISITOR_COLOURS.map(({ colour }) => rgb(colour));
const WHITE = rgb(INK.white);

const screenLight = new Vector3();

/** The visitors' figures, shadows and speech bubbles, in two draw calls. */
export class Crowd {
  /** All that there is to draw. */
  readonly object: Object3D = new Object3D();
  readonly #figures = new Map<number, Figure>();
  readonly #initials = initialsSheet();
  readonly #bubbles = bubbleSheet();
  readonly #models = new FigureModels();
  readonly #bodies: FigureBatch;
  readonly #decals: Instances;
  readonly #light: LightSampler;

  constructor(private readonly room: CrowdRoom) {
    const square = {
      positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
      triangles: [0, 1, 2, 0, 2, 3],
      attributes: shaders.DECAL_ATTRIBUTES,
    };
    const decal = new ShaderMaterial({
      uniforms: { labels: { value: this.#bubbles.texture } },
      vertexShader: shaders.DECAL_VERTEX_SHADER,
      fragmentShader: this.#bubbles.shader + shaders.DECAL_FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
    });
    this.#decals = new Instances(square, decal, ORDER.neon + 2, 2 * MOST_FIGURES);
    const body = new ShaderMaterial({
      uniforms: { models: { value: this.#models.texture }, labels: { value: this.#initials.texture } },
      vertexShader: this.#models.shader + shaders.FIGURE_VERTEX_SHADER,
      fragmentShader: this.#initials.shader + shaders.FIGURE_FRAGMENT_SHADER,
    });
    this.#bodies = new FigureBatch(body, shaders.FIGURE_TEXELS.length, MOST_FIGURES);
    this.object.matrixAutoUpdate = false;
    this.object.add(this.#decals.mesh, this.#bodies.mesh);
    this.#light = new LightSampler(room.lighting, new Vector3(), Infinity, WHITE, 0);
  }

  /** Moves the figures on by a frame. Newcomers fade in, and those no longer listed fade out. */
  update(visitors: readonly ShownVisitor[], seconds: number, view: CrowdView): void {
    this.#decals.clear();
    this.#bodies.clear();
    // From a cabinet none is in view, and the room must keep still.
    this.object.visible = view.eye.seated < 1;
    if (!this.object.visible) return this.#figures.clear();
    const present = new Set(visitors.map((visitor) => this.#figureOf(visitor)));
    const figures = [...this.#figures.values()];
    const faced = this.room.cabinets.find(({ id }) => id === view.facing)?.place;
    nudgeApart(figures, seconds);
    for (const figure of figures) {
      this.#move(figure, seconds, view);
      const opacity = present.has(figure) ? opacityOf(figure, view, faced) : 0;
      figure.opacity += clamp(opacity - figure.opacity, -4 * seconds, 4 * seconds);
      // After a jump, by either of them, it must not take time to leave the player's face.
      figure.opacity = Math.min(figure.opacity, nearOpacity(figure, view));
      if (figure.opacity === 0 && !present.has(figure)) this.#figures.delete(figure.visitor.id);
    }
    const shown = figures.filter(({ opacity }) => opacity > 0)
      .sort((a, b) => b.metresTo(view.eye) - a.metresTo(view.eye));
    const dimming = 1 - view.eye.seated;
    const seen = shown.filter((figure) => inView(figure, view));
    const fading = seen.filter(({ opacity }) => opacity * dimming < 1);
    const solid = seen.filter(({ opacity }) => opacity * dimming === 1);
    // Solid ones go from near to far, so that fewer pixels are shaded twice. Blending needs the other way.
    for (const figure of [...solid.reverse(), ...fading]) this.#draw(figure, figure.opacity * dimming, view);
    // For the same reason they go before the room, unless it must show through one.
    const { mesh } = this.#bodies;
    mesh.material.transparent = fading.length > 0;
    mesh.renderOrder = fading.length > 0 ? ORDER.neon + 1 : ORDER.screen;
    for (const figure of shown) this.#drawShadow(figure, dimming);
    for (const figure of shown) this.#drawBubble(figure, dimming, view);
  }

  #figureOf(visitor: ShownVisitor): Figure {
    const figure = this.#figures.get(visitor.id) ?? new Figure(visitor);
    this.#figures.set(visitor.id, figure);
    figure.visitor = visitor;
    return figure;
  }

  #move(figure: Figure, seconds: number, { eye, reducedMotion }: CrowdView): void {
    const { nudge, visitor, playing } = figure;
    const { tracking } = visitor.pose;
    if (tracking) return figure.follow(tracking, seconds, reducedMotion);
    const cabinet = this.room.cabinets.find(({ id }) => id === visitor.cabinet && !visitor.atTable);
    const aside = (cabinet?.art.panel.sticks[0] ?? 0) + PLAYER_ASIDE_METRES;
    const rest = playing && cabinet ? worldDirection(cabinet.place, [aside, 0, -LEAN_IN_METRES]) : null;
    const ease = 1 - Math.exp((rest ? -6 : -1) * seconds);
    nudge.x += ((rest?.x ?? 0) - nudge.x) * ease;
    nudge.z += ((rest?.z ?? 0) - nudge.z) * ease;
    const spot = { x: visitor.pose.x, z: visitor.pose.z };
    const obstacles = playing ? [] : this.room.lighting.obstacles;
    if (lengthOf(nudge.x, nudge.z) > 1e-3) moveAndSlide(obstacles, spot, nudge.x, nudge.z);
    const controls = cabinet && this.room.controlsOf(cabinet.id);
    figure.update(spot.x, spot.z, seconds, { eye, reducedMotion, cabinet, controls });
  }

  #draw(figure: Figure, opacity: number, { eye, pixelsPerMetre }: CrowdView): void {
    const { position, hands: [left, right], gaze, visitor: { robot, hat, colour, initials, pose } } = figure;
    const pixels = pixelsPerMetre / position.distanceTo(eye);
    const body = robot ? "robot" : pose.tracking ? "wearer" : "ghost";
    const worn = HATS.find(({ id }) => id === hat)?.id ?? "";
    const screen = this.room.cabinets.reduce((a, b) =>
      figure.metresTo(a.place) < figure.metresTo(b.place) ? a : b
    );
    const share = clamp(1.4 * (1 - figure.metresTo(screen.place) / SCREEN_LIGHT_METRES), 0, 1);
    this.#bodies.add([this.#models.get(worn, pixels), this.#models.get(body, pixels)], [
      ...[...position, figure.yaw],
      ...[figure.lean, figure.roll, figure.stretch, 4 * figure.clock],
      ...[...COLOURS[colour % COLOURS.length], opacity],
      ...[gaze.x, gaze.y, Number(figure.eyesOpen), figure.joy],
      ...[...left, pose.tracking ? SHOULDER_DROP.wearer : SHOULDER_DROP.ghost],
      ...[...right, this.#initials.cellOf(initials)],
      ...[...this.#light.colourAt(position, AXIS.y), figure.nod],
      ...[...screenLight.copy(this.room.screenLight(screen.id)).multiplyScalar(share), screen.place.yaw],
    ]);
  }

  #drawShadow({ position: { x, y, z }, opacity }: Figure, dimming: number): void {
    this.#decals.add([x, 0.01, z, Math.max(0.28, 0.5 - 0.24 * y), 0.7 * opacity * dimming, -1]);
  }

  #drawBubble(figure: Figure, opacity: number, { eye, reducedMotion }: CrowdView): void {
    const { position: { x, y, z }, visitor: { emote, waiting } } = figure;
    const text = emote?.text.toUpperCase() ?? (waiting ? "JOIN ME!" : null);
    if (text === null) return;
    const grown = emote && !reducedMotion ? Math.min(1, emote.ageMs / 150) : 1;
    // A far one is larger, so that it can still be read.
    const halfWidth = grown * (0.2 + 0.085 * figure.metresTo(eye));
    const alpha = opacity * Math.min(1, figure.opacity / FADED);
    this.#decals.add([x, y + 0.36, z, halfWidth, alpha, this.#bubbles.cellOf(text)]);
  }
}

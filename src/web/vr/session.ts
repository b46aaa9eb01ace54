import { Matrix4, PerspectiveCamera, type WebGLRenderTarget } from "three";
import { ControllerModels, Locomotion } from "../../room/mod.ts";
import type { AudioPlayer } from "../audio_player.ts";
import type { Cabinet } from "../cabinet.ts";
import { CABINETS } from "../floor_plan.ts";
import { PolledInput } from "../input/polled_input.ts";
import type { InputRouter } from "../input/router.ts";
import { byId, openDialog } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import type { Options } from "../options.ts";
import type { Presenter } from "../presenters.ts";
import { Controllers, SIDES } from "./controllers.ts";
import { HandInput } from "./hand_input.ts";
import { Panels } from "./panels/mod.ts";

const NEAR_METRES = 0.04;
const FAR_METRES = 30;

/** The parts of the page that a headset works with. */
export interface VrParts {
  readonly input: InputRouter;
  readonly cabinets: readonly Cabinet[];
  readonly options: Options;
  readonly audio: AudioPlayer;
}

/** Shows the arcade in a headset, and settles when the session has ended. */
export async function runSession(session: XRSession, parts: VrParts): Promise<void> {
  const { view, navigation, device } = parts.input;
  const { xr } = view.renderer;
  const ended = new Promise((resolve) => session.addEventListener("end", resolve));
  const kind = device.kind;
  // The default is the most, which blurs all of a screen but its middle.
  xr.setFoveation(0);
  const presenter = new HeadsetPresenter(session, parts);
  view.setHeadset(presenter);
  try {
    await xr.setSession(session);
    document.exitPointerLock?.();
    document.body.dataset.xr = "immersive";
    byId("menu-leave-vr").onclick = () => {
      openDialog()?.close();
      void session.end();
    };
    parts.input.setDevice("headset");
    await ended;
    // three.js's own listener comes later, and gives the canvas back its size.
    await new Promise((resolve) => setTimeout(resolve));
  } finally {
    delete document.body.dataset.xr;
    presenter.dispose();
    view.setHeadset(null);
    parts.input.setDevice(kind);
    navigation.pause();
  }
}

/** Draws the room for both eyes, and reads the head and the hands. */
class HeadsetPresenter implements Presenter {
  readonly #camera = new PerspectiveCamera(undefined, undefined, NEAR_METRES, FAR_METRES);
  readonly #models = new ControllerModels();
  readonly #locomotion: Locomotion;
  readonly #controllers: Controllers;
  readonly #polled: PolledInput;
  readonly #panels: Panels;
  readonly #hands: readonly HandInput[];
  /** What this frame is drawn on. It is null while the head is not tracked. */
  #target: WebGLRenderTarget | null = null;
  /** Undoes where the play space was when the hands were read. The player may have moved since. */
  readonly #readFrom = new Matrix4();
  #hidden = false;

  constructor(private readonly session: XRSession, private readonly parts: VrParts) {
    const { input, options, audio } = parts;
    const { navigation, view: { room } } = input;
    const locomotion = this.#locomotion = new Locomotion(room.rig, CABINETS);
    const controllers = this.#controllers = new Controllers(session, () => {
      navigation.pause();
      notify("A controller was disconnected.");
    });
    const polled = this.#polled = new PolledInput(input, "headset");
    const panels = this.#panels = new Panels(input);
    const pulse = controllers.pulse.bind(controllers);
    this.#hands = SIDES.map((side) =>
      new HandInput(side, { input, polled, locomotion, panels, options, pulse })
    );
    locomotion.space.origin.add(this.#camera);
    room.add(this.#models.mesh);
    room.add(panels.object);
    room.rig.onWalk = (from, to) => locomotion.walked(from, to);
    audio.onPulse = (id, strength) => navigation.playing && navigation.cabinet.id === id && pulse(strength);
    session.addEventListener("visibilitychange", () => {
      if (session.visibilityState !== "visible") navigation.pause();
      this.#setHidden(session.visibilityState === "hidden");
    });
  }

  poll(seconds: number): void {
    const { input: { view, navigation }, options: { values } } = this.parts;
    const { xr } = view.renderer;
    const locomotion = this.#locomotion;
    const reference = xr.getReferenceSpace()!;
    const frame: XRFrame | null = xr.isPresenting ? xr.getFrame() : null;
    const pose = frame?.getViewerPose(reference);
    // Painting the screens changes the target, so the one that three.js has set for this frame is kept.
    this.#target = pose ? view.renderer.getRenderTarget() : null;
    if (!frame || !pose) return;
    // The flat view has no room to be in.
    if (view.flat) this.session.end().catch(() => {});
    const [eye] = xr.getCamera().cameras;
    view.room.fitHeadset(eye.viewport.w * eye.projectionMatrix.elements[5] / 2);
    locomotion.track(pose.transform.matrix, { seated: values.vrSeated, extra: values.vrHeight });
    if (locomotion.away) navigation.stepBack();
    // The headset's own menu has the controllers while it covers the arcade.
    const controllers = this.session.visibilityState === "visible"
      ? this.#controllers.read(frame, reference, locomotion.space)
      : [null, null];
    this.#readFrom.copy(locomotion.space.toRoom(new Matrix4().elements)).invert();
    locomotion.publish(controllers.map((controller) => controller?.position ?? null));
    this.#panels.update(locomotion.space.head, locomotion.station, seconds);
    this.#models.show(this.#hands.map((hand, side) => hand.update(controllers[side])));
    this.#polled.endFrame();
  }

  draw(current: Cabinet, playing: boolean): void {
    if (!this.#target) return;
    const { room, screens } = this.parts.input.view;
    screens.paint(current, playing);
    const { origin } = this.#locomotion.space;
    origin.updateMatrixWorld();
    this.#models.mesh.matrix.multiplyMatrices(origin.matrixWorld, this.#readFrom);
    this.#models.mesh.updateMatrixWorld(true);
    room.renderInHeadset(this.#target, this.#camera);
  }

  /** Takes its parts out of the room, and leaves the player where they stood. */
  dispose(): void {
    const { input: { view: { room } }, audio } = this.parts;
    for (const hand of this.#hands) hand.update(null);
    this.#polled.endFrame();
    this.#setHidden(false);
    this.#models.mesh.removeFromParent();
    this.#models.dispose();
    this.#panels.dispose();
    audio.onPulse = room.rig.onWalk = undefined;
    room.rig.headset = null;
    room.fitHeadset(null);
  }

  /** A headset that is taken off gets no frames, like a hidden tab. */
  #setHidden(hidden: boolean): void {
    if (hidden === this.#hidden) return;
    this.#hidden = hidden;
    for (const cabinet of this.parts.cabinets) cabinet.withGame((game) => game.setHidden?.(hidden));
  }
}

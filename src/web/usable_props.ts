import { defineSounds, type Sound, sweep, tune } from "../engine/audio/mod.ts";
import { loadProps, type Props, type Usable } from "../room/mod.ts";
import type { AudioPlayer } from "./audio_player.ts";
import { DECOR } from "./floor_plan.ts";
import type { FrameRenderer } from "./frame_renderer.ts";
import type { Dialogs } from "./menus/dialogs.ts";
import { notify, withdrawNotice } from "./menus/notices.ts";
import type { Navigation } from "./navigation.ts";
import type { EffectiveOptions } from "./options.ts";

const SOUNDS = defineSounds({
  can: [
    sweep("sawtooth", 90, 70, 0.25, 0.2),
    sweep("triangle", 170, 55, 0.16, 1, 0.25),
    sweep("noise", 900, 300, 0.12, 1.4, 0.25),
    sweep("noise", 7000, 3500, 0.5, 0.7, 1.3),
  ],
  gulp: [0.6, 0.95, 1.3].map((start) => sweep("sine", 190, 420, 0.12, 0.6, start)),
  token: tune("triangle", 0.07, 0.4, [36, 31, 38, 36]),
  toss: [sweep("sine", 2600, 2500, 0.7, 0.25)],
  toy: tune("square", 0.08, 0.2, [12, 19, 24]),
  open: [...tune("sine", 0.3, 0.4, [16, 12]), sweep("noise", 300, 900, 1.6, 0.7)],
  close: [sweep("noise", 900, 300, 0.7, 0.6), sweep("triangle", 110, 60, 0.1, 0.7, 0.65)],
  stool: [sweep("noise", 500, 160, 0.25, 1)],
});

/** What the props are used with. */
export interface UsablePropsParts {
  readonly view: FrameRenderer;
  readonly navigation: Navigation;
  readonly settings: EffectiveOptions;
  readonly audio: AudioPlayer;
  readonly dialogs: Dialogs;
  /** Sends the claw for a toy, unless it is already at work. */
  grabToy(onWon: () => void): void;
}

/** Makes the room's props usable. Gives what to call in each frame. */
export async function addUsableProps(parts: UsablePropsParts): Promise<(seconds: number) => void> {
  const props = new UsableProps(parts, await loadProps());
  parts.view.room.usables.push(...props.usables());
  return (seconds) => props.update(seconds);
}

/** What each prop does. */
class UsableProps {
  readonly #hand: Props.Hand;
  readonly #door: Props.SlidingDoor;
  #cans = 0;
  #notice = "";

  constructor(private readonly parts: UsablePropsParts, private readonly props: typeof Props) {
    this.#hand = new props.Hand();
    this.#door = new props.SlidingDoor(parts.view.room.slides);
    parts.view.room.add(this.#hand.object);
  }

  usables(): Usable[] {
    const { PROPS, STOOLS, DOORWAY } = this.props;
    const { view: { room: { rig } }, dialogs, audio } = this.parts;
    const usable = (box: Usable["box"], name: string, label: () => string, use: () => void): Usable => ({
      box,
      name,
      use,
      get label() {
        return label();
      },
    });
    return [
      usable(PROPS.soda, "the soda machine", () => "Get a can", () => this.#giveCan()),
      usable(PROPS.change, "the token machine", () => "Toss a token", () => this.#giveToken()),
      usable(PROPS.claw, "the claw machine", () => "Grab a toy", () => this.#grabToy()),
      usable(PROPS.shelf, "the prize shelf", () => "See trophies", () => dialogs.open("trophies")),
      usable(
        DOORWAY,
        "the door",
        () => this.#door.open ? "Close the door" : "Open the door",
        () => this.#slideDoor(),
      ),
      ...STOOLS.map((stool) =>
        usable(stool, "a stool", () => rig.stool === stool ? "Stand up" : "Sit down", () => {
          rig.sitOn(rig.stool === stool ? null : stool);
          audio.playInRoom(SOUNDS.stool);
        })
      ),
    ];
  }

  update(seconds: number): void {
    const { view, navigation, settings: { reducedMotion } } = this.parts;
    if (!navigation.walking || view.flat) return this.#hand.empty();
    const { pose, headset } = view.room.rig;
    this.#hand.update(seconds, pose, reducedMotion, headset?.hands.findLast((hand) => hand));
    this.#door.update(seconds, reducedMotion);
  }

  #giveCan(): void {
    const { FLAVOURS, canOf } = this.props;
    const { name, colour } = FLAVOURS[this.#cans++ % FLAVOURS.length];
    this.#hand.take(canOf(colour), () => this.parts.audio.playInRoom(SOUNDS.gulp));
    this.#announce(SOUNDS.can, `A cold can of ${name} Fizz, on the house.`);
  }

  #giveToken(): void {
    const side = Math.random() < 0.5 ? "Heads" : "Tails";
    this.#hand.take(this.props.TOKEN, () => this.#announce(SOUNDS.toss, `${side}!`));
    this.#announce(SOUNDS.token, "The games are free, so this token is for tossing. Call it.");
  }

  #grabToy(): void {
    const [ghost] = DECOR.ghosts;
    this.#announce(null, "The claw is on its way.");
    this.parts.grabToy(() => {
      this.#hand.take(this.props.toyOf(ghost));
      this.#announce(SOUNDS.toy, `You won a toy ${ghost.name}.`);
    });
  }

  #slideDoor(): void {
    this.#door.open = !this.#door.open;
    if (this.#door.open) {
      this.#announce(SOUNDS.open, "The door slides open. It is cold out, and warm in here.");
    } else this.#announce(SOUNDS.close, "The door slides shut.");
  }

  /** Says what happened, in place of the last such notice. Screen readers read notices out. */
  #announce(sound: Sound | null, notice: string): void {
    if (sound) this.parts.audio.playInRoom(sound);
    withdrawNotice(this.#notice);
    notify(this.#notice = notice);
  }
}

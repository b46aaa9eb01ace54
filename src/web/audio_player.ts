import {
  glide,
  type Music,
  type Note,
  Sequencer,
  type Sound,
  type SoundLoop,
  type SpatialMix,
  spatialMix,
  sweep,
  Synth,
} from "../engine/audio/mod.ts";
import type { RoomView } from "../room/mod.ts";
import { CABINETS } from "./floor_plan.ts";
import type { Options } from "./options.ts";

const FOOTSTEP = [sweep("noise", 320, 110, 0.11, 1.2)];
const STRIDE_METRES = 0.85;
const IDLE_CABINET_GAIN = 0.4;
/** What is left of the room's sound while a cabinet is played. */
const DUCKED = 0.2;

/** One cabinet's volume and side. */
interface Channel {
  readonly level: GainNode;
  readonly side: StereoPannerNode;
  /** How many sounds with an alternate it has played. */
  count: number;
}

/** The audio graph, which exists only once the browser allows sound. */
class Mixer {
  readonly context = new AudioContext();
  readonly synth = new Synth(this.context);
  readonly room = new GainNode(this.context, { gain: 0 });
  readonly channels = new Map<string, Channel>();
  readonly loopLevel = new GainNode(this.context, { gain: 0 });
  readonly loopSide = new StereoPannerNode(this.context);
  readonly sequencer = new Sequencer();
  readonly setLoop = this.synth.soundLoop(this.loopLevel);

  constructor() {
    const limiter = new DynamicsCompressorNode(this.context);
    limiter.connect(this.context.destination);
    this.room.connect(limiter);
    this.loopLevel.connect(this.loopSide).connect(limiter);
    this.synth.hum(this.room);
    for (const { id } of CABINETS) {
      const level = new GainNode(this.context, { gain: 0 });
      const side = new StereoPannerNode(this.context);
      level.connect(side).connect(limiter);
      this.channels.set(id, { level, side, count: 0 });
    }
  }
}

/** All the arcade's sound. Where there is no audio, every call does nothing. */
export class AudioPlayer {
  /** Hears of each sound of a cabinet's that is felt too, even while muted. */
  onPulse?: (id: string, strength: number) => void;
  #mixer: Mixer | null = null;
  #unavailable = false;
  #wanted = false;
  #strideMetres = 0;
  #mixed = "";
  #music: Music | null = null;

  constructor(private readonly options: Options) {}

  /** Starts the sound, or stops it while it is muted or the tab is hidden. Browsers allow it only after a gesture. */
  updateState(): void {
    const wanted = !this.options.values.muted && !document.hidden;
    try {
      if (wanted && !this.#unavailable && navigator.userActivation?.hasBeenActive !== false) {
        this.#mixer ??= new Mixer();
      }
    } catch {
      this.#unavailable = true;
    }
    const context = this.#mixer?.context;
    // The state changes late, so a request that is still under way must be countered too.
    if (context && (wanted !== this.#wanted || wanted !== (context.state === "running"))) {
      this.#wanted = wanted;
      (wanted ? context.resume() : context.suspend()).catch(() => {});
    }
  }

  /** Makes a cabinet's sound. */
  play(id: string, sound: Sound): void {
    if (sound.pulse) this.onPulse?.(id, sound.pulse);
    const channel = this.#mixer?.channels.get(id);
    if (!channel) return;
    this.#sound(sound.alternate && channel.count++ % 2 === 1 ? sound.alternate : sound.notes, channel.level);
  }

  /** Makes a sound that belongs to no cabinet. */
  playInRoom({ notes }: Sound): void {
    if (this.#mixer) this.#sound(notes, this.#mixer.room);
  }

  /** Makes a sound from somewhere in the room. */
  playAt({ notes }: Sound, { gain, pan }: SpatialMix): void {
    if (!this.#mixer) return;
    const { context, room } = this.#mixer;
    const level = new GainNode(context, { gain });
    level.connect(new StereoPannerNode(context, { pan })).connect(room);
    this.#sound(notes, level);
  }

  /** Schedules the next notes of the music. It looks only a moment ahead, so it is called in every frame. */
  playMusic(): void {
    const mixer = this.#mixer;
    if (mixer) this.#sound(mixer.sequencer.due(this.#music, mixer.context.currentTime), mixer.loopLevel);
  }

  /** Makes a footstep for each stride walked. */
  walked(metres: number): void {
    this.#strideMetres += metres;
    if (this.#strideMetres < STRIDE_METRES || !this.#mixer) return;
    this.#strideMetres = 0;
    this.#sound(FOOTSTEP, this.#mixer.room);
  }

  /** Sets each cabinet's volume and side from where the listener stands. `played` is the cabinet that they are at. */
  mix(view: RoomView, played: string | null, loop: SoundLoop | null): void {
    const mixer = this.#mixer;
    const { gameVolume, roomVolume } = this.options.values;
    const { x, z, yaw } = view.rig.pose;
    const tone = loop && "hz" in loop ? loop : null;
    this.#music = loop && "notesAt" in loop ? loop : null;
    const mixed = [x, z, yaw, played, tone?.hz.toFixed(0), gameVolume, roomVolume].join();
    if (mixer?.context.state !== "running" || mixed === this.#mixed) return;
    this.#mixed = mixed;
    const { context } = mixer;
    const room = roomVolume * (played ? DUCKED : 1);
    glide(context, mixer.room.gain, room);
    glide(context, mixer.loopLevel.gain, gameVolume);
    mixer.setLoop(tone);
    for (const [id, { level, side }] of mixer.channels) {
      const { gain, pan } = spatialMix(view.rig.pose, view.placeOf(id, played));
      glide(context, level.gain, id === played ? gameVolume : room * IDLE_CABINET_GAIN * gain);
      // In the window the game is straight ahead, but the wearer of a headset can look away from it.
      const heard = id === played && !view.rig.headset ? 0 : pan;
      glide(context, side.pan, heard);
      if (id === played) glide(context, mixer.loopSide.pan, heard);
    }
  }

  #sound(notes: readonly Note[], output: AudioNode): void {
    if (this.#mixer?.context.state !== "running") return;
    for (const note of notes) this.#mixer.synth.play(note, output);
  }
}

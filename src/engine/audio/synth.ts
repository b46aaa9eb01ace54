import type { Note, Tone } from "./sounds.ts";

const GLIDE_SECONDS = 0.04;

/** Moves a value smoothly, as a jump would click. */
export function glide(context: BaseAudioContext, param: AudioParam, value: number): void {
  param.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);
}

/** Makes notes and long sounds from oscillators and noise. */
export class Synth {
  readonly #noise: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.getChannelData(0).forEach((_, at, samples) => samples[at] = 2 * Math.random() - 1);
  }

  /** Plays one note into `output`. */
  play({ wave, fromHz, toHz, startSeconds, seconds, gain }: Note, output: AudioNode): void {
    const start = this.context.currentTime + startSeconds;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.005);
    envelope.gain.linearRampToValueAtTime(0.6 * gain, start + 0.7 * seconds).linearRampToValueAtTime(
      0,
      start + seconds,
    );
    const { source, tuned } = this.#voice(wave);
    tuned.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    tuned.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + seconds);
  }

  /** Starts the room's hum of mains and fans, which never ends. */
  hum(output: AudioNode): void {
    for (
      const [wave, hz, gain] of [["sine", 60, 0.05], ["triangle", 120, 0.018], ["noise", 240, 0.07]] as const
    ) {
      const { source, tuned } = this.#voice(wave);
      tuned.frequency.value = hz;
      tuned.connect(new GainNode(this.context, { gain })).connect(output);
      source.start();
    }
  }

  /** Starts a silent tone, and gives the function that sets what it sounds like. */
  soundLoop(output: AudioNode): (loop: Tone | null) => void {
    const { context } = this;
    const tone = new OscillatorNode(context, { type: "triangle" });
    const wobble = new OscillatorNode(context);
    const depth = new GainNode(context);
    const level = new GainNode(context, { gain: 0 });
    wobble.connect(depth).connect(tone.frequency);
    tone.connect(level).connect(output);
    tone.start();
    wobble.start();
    return (loop) => {
      glide(context, level.gain, loop ? 0.1 : 0);
      if (!loop) return;
      glide(context, tone.frequency, loop.hz);
      glide(context, wobble.frequency, loop.wobbleHz);
      glide(context, depth.gain, loop.depthHz);
    };
  }

  #voice(wave: Note["wave"]): { source: AudioScheduledSourceNode; tuned: OscillatorNode | BiquadFilterNode } {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.context, { type: wave });
      return { source, tuned: source };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
    const tuned = new BiquadFilterNode(this.context, { type: "bandpass" });
    source.connect(tuned);
    return { source, tuned };
  }
}

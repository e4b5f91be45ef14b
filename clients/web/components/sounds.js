// Sounds that the browser makes by itself, out of plain tones.

/** Each note is its wave, its pitch in hertz at its start and at its end, and its start and length in seconds. */
const SOUNDS = /** @type {const} */ ({
  alarm: [["sawtooth", 520, 880, 0, 0.35], ["sawtooth", 520, 880, 0.4, 0.35], ["sawtooth", 520, 880, 0.8, 0.35]],
  hit: [["square", 220, 40, 0, 0.25], ["sawtooth", 1400, 90, 0, 0.12]],
  flatline: [["sine", 988, 988, 0, 2]],
  jack: [["triangle", 180, 1400, 0, 0.35]],
  chime: [["sine", 660, 660, 0, 0.18], ["sine", 990, 990, 0.14, 0.35]],
});
const LOUDNESS = 0.18;

/** @typedef {keyof typeof SOUNDS} Sound */

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;

  get on() {
    return Boolean(this.#context);
  }

  /** Call it from a tap: a browser allows no sound before one. @param {boolean} on */
  turn(on) {
    if (on === this.on) return;
    this.#context?.close();
    this.#context = on ? new AudioContext() : undefined;
  }

  /** @param {Sound} sound */
  play(sound) {
    const context = this.#context;
    if (!context) return;
    context.resume();
    for (const [type, from, to, delay, length] of SOUNDS[sound]) {
      const [tone, volume, start] = [context.createOscillator(), context.createGain(), context.currentTime + delay];
      tone.type = type;
      tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
      volume.gain.setValueAtTime(LOUDNESS, start + length / 2).linearRampToValueAtTime(0, start + length);
      volume.gain.setValueAtTime(LOUDNESS, start);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}

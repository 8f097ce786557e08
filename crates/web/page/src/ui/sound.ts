// Sounds, made from tones so that there is nothing to load.

import { hasSound } from '../shell/preferences';

/** Hertz, seconds from the start, and seconds to fade. */
type Tone = [number, number, number];

const SOUNDS = {
  move: [[210, 0, 0.07], [520, 0, 0.025]],
  capture: [[320, 0, 0.05], [900, 0, 0.03], [170, 0.045, 0.09]],
  check: [[210, 0, 0.07], [740, 0.03, 0.2]],
  refused: [[150, 0, 0.09], [125, 0.1, 0.14]],
  end: [[440, 0, 0.3], [330, 0.16, 0.5]],
  success: [[523, 0, 0.2], [659, 0.1, 0.2], [784, 0.2, 0.45]],
} satisfies Record<string, Tone[]>;
const VOLUME = 0.3;

let context: AudioContext | undefined;

export function sound(name: keyof typeof SOUNDS): void {
  // Before the first click a browser would hold the sounds back, and then play them all at once.
  if (hasSound.peek() === 'false' || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  for (const [frequency, delay, fade] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const [oscillator, volume] = [new OscillatorNode(context, { type: 'triangle', frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + fade);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + fade);
  }
}

export function soundOfMove(san: string): void {
  sound(/[+#]/.test(san) ? 'check' : san.includes('x') ? 'capture' : 'move');
}

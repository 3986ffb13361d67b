// Sounds, made on the spot so that there is nothing to download. Off until asked for.

import { recall } from "./device.js";

// The notes, in hertz, for each kind of moment and each mood.
const TUNES = {
  turn: [660, 880],
  warning: [330, 330],
  bust: [294, 247, 185],
  score: [523, 784],
  bank: [784, 988, 1319],
  "hot-dice": [440, 554, 659, 880, 1109],
  pot: [1319, 1047, 1319, 1047, 1568],
  round: [587, 740, 880],
  perfect: [523, 659, 784, 1047, 1319],
  win: [523, 659, 784, 1047, 784, 1047],
};
const CLATTER = [0, 0.09, 0.2, 0.28, 0.39, 0.46];

let audio;

export function playTune(name) {
  TUNES[name]?.forEach((pitch, beat) => note("triangle", pitch, beat * 0.11, 0.25, 0.2));
}

export function playClatter() {
  CLATTER.forEach((at) => note("square", 900 + Math.random() * 1400, at, 0.025, 0.07));
}

function note(type, frequency, delay, length, volume) {
  if (!recall("sound")) return;
  audio ??= new AudioContext();
  const start = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type, frequency });
  const loudness = new GainNode(audio, { gain: volume });
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(loudness).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}

// A phone lets sound start only from a tap.
addEventListener("click", () => recall("sound") && (audio ??= new AudioContext()).resume());

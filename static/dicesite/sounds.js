// Soft synthesised sounds, silent until they are switched on in the settings.

// Each note is [starts, lasts, hertz], in seconds.
const TUNES = {
  roll: [[0.08, 0.07, 190]],
  refusal: [[0, 0.09, 130], [0.08, 0.12, 110]],
  gem: [[0.08, 0.14, 988], [0.16, 0.25, 1319]],
  win: [[0.15, 0.25, 523], [0.3, 0.25, 659], [0.45, 0.25, 784], [0.6, 0.6, 1047]],
  tumble: [[0, 0.04, 260], [0.07, 0.04, 330], [0.15, 0.04, 220], [0.24, 0.04, 300], [0.34, 0.06, 200]],
  hold: [[0, 0.05, 520]],
  turn: [[0.3, 0.2, 784], [0.48, 0.4, 1175]],
  fill: [[0, 0.12, 587], [0.09, 0.2, 784]],
};
const LOUDNESS = 0.12;

let audio = null;

export function sound(name) {
  if (document.documentElement.dataset.sounds !== "on") return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [starts, lasts, frequency] of TUNES[name]) {
    const at = audio.currentTime + starts;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.005).exponentialRampToValueAtTime(0.001, at + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lasts);
  }
}

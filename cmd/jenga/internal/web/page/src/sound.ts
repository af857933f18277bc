// Small sounds, all synthesised: wood is a burst of noise through narrow filters.
import { settings } from "./storage";

interface AudioGraph {
  context: AudioContext;
  noise: AudioBuffer;
  scrape: GainNode;
}

let graph: AudioGraph | undefined;

/** Browsers allow sound only after a press, so this is called on each. */
export function wakeSound(): void {
  if (!settings.sound) return;
  graph ??= buildGraph();
  void graph.context.resume();
}

function buildGraph(): AudioGraph {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1100, Q: 0.9 });
  const scrape = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(scrape).connect(context.destination);
  source.start();
  return { context, noise, scrape };
}

function fading({ context }: AudioGraph, volume: number, start: number, seconds: number): GainNode {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(1e-4, start + seconds);
  envelope.connect(context.destination);
  return envelope;
}

/** A knock on wood. The volume is from 0 to 1. */
export function knock(hertz: number, volume: number): void {
  if (!graph || !settings.sound) return;
  const { context, noise } = graph;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const envelope = fading(graph, 5 * volume, context.currentTime, 0.13);
  for (const overtone of [1, 2.76]) {
    source
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz * overtone, Q: 14 }))
      .connect(envelope);
  }
  source.start(context.currentTime, 0.8 * Math.random(), 0.14);
}

/** A moment of sliding, which dies away unless it is renewed. */
export function scrape(volume: number): void {
  if (!graph || !settings.sound) return;
  const now = graph.context.currentTime;
  graph.scrape.gain.cancelScheduledValues(now).setTargetAtTime(0.12 * volume, now, 0.02);
  graph.scrape.gain.setTargetAtTime(0, now + 0.06, 0.03);
}

/** The rush of a flicked block: a hiss that sweeps upwards. */
export function whoosh(): void {
  if (!graph || !settings.sound) return;
  const { context, noise } = graph;
  const now = context.currentTime;
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 2 });
  filter.frequency.setValueAtTime(500, now).exponentialRampToValueAtTime(4000, now + 0.2);
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source.connect(filter).connect(fading(graph, 1.2, now, 0.45));
  source.start(now, 0, 0.45);
}

/** Plays notes in turn, given in semitones above middle C. */
export function chime(...notes: number[]): void {
  if (!graph || !settings.sound) return;
  for (const [i, note] of notes.entries()) {
    const start = graph.context.currentTime + 0.09 * i;
    const tone = new OscillatorNode(graph.context, { type: "triangle", frequency: 261.6 * 2 ** (note / 12) });
    tone.connect(fading(graph, 0.12, start, 0.6));
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

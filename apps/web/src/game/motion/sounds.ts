export type Sound = "land" | "sweep" | "tie";

/** Each sound is a burst of noise through a filter: a snap, a swish, a low thud. */
const TIMBRES: Record<Sound, { pitch: number; seconds: number; volume: number }> = {
  land: { pitch: 2200, seconds: 0.06, volume: 0.22 },
  sweep: { pitch: 1000, seconds: 0.26, volume: 0.1 },
  tie: { pitch: 110, seconds: 0.5, volume: 1.2 },
};

let context: AudioContext | undefined;

export function playSound(sound: Sound, delayMs: number): void {
  context ??= new AudioContext();
  const { pitch, seconds, volume } = TIMBRES[sound];
  const length = Math.round(context.sampleRate * seconds);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const fadingNoise = (_: unknown, at: number) =>
    (Math.random() * 2 - 1) * volume * (1 - at / length) ** 2;
  buffer.copyToChannel(Float32Array.from({ length }, fadingNoise), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch }))
    .connect(context.destination);
  source.start(context.currentTime + delayMs / 1000);
}

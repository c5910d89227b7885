type Noise = "land" | "sweep" | "war";

/** Each sound is a burst of filtered noise: a snap, a swish and a low thud. */
const TIMBRES: Record<Noise, { pitch: number; seconds: number; volume: number }> = {
  land: { pitch: 2200, seconds: 0.06, volume: 0.22 },
  sweep: { pitch: 1000, seconds: 0.26, volume: 0.1 },
  war: { pitch: 110, seconds: 0.5, volume: 1.2 },
};

/** The notes played for a win, in hertz: a rising C major chord. */
const FANFARE = [523, 659, 784, 1047];

/** A sound that could not start within this time no longer matches what is on screen. */
const TOO_LATE_MS = 250;

let shared: AudioContext | undefined;

export async function playSound(sound: Noise | "win", delayMs: number): Promise<void> {
  shared ??= new AudioContext();
  const context = shared;
  const askedAt = performance.now();
  // `resume` waits for the first tap. On an iPhone, it also waits while the player is in another
  // app.
  if (context.state !== "running") await context.resume().catch(() => {});
  if (context.state !== "running" || performance.now() - askedAt > TOO_LATE_MS) return;
  if (sound === "win") playFanfare(context);
  else playNoise(context, sound, delayMs);
}

function playFanfare(context: AudioContext): void {
  for (const [index, frequency] of FANFARE.entries()) {
    const start = context.currentTime + index * 0.11;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0.14 });
    volume.gain.setTargetAtTime(0, start, 0.18);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 1);
  }
}

function playNoise(context: AudioContext, sound: Noise, delayMs: number): void {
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

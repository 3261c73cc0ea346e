/** Sound, which the browser decodes and mixes. It allows none until the player presses something. */

import { wordsOf } from "./dom";

/** An effect that is ready later than this, in milliseconds, would be out of place. */
const LATEST_EFFECT = 250;
/** Music fades in and out, so that a change of room does not jar. */
const FADE_SECONDS = 0.4;

export type ReadSound = (name: string) => Promise<Uint8Array>;

interface Output {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
}

function openOutput(): Output {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, attack: 0 });
  // It undoes the gain that the limiter adds to all that passes.
  const trim = new GainNode(context, { gain: 0.82 });
  limiter.connect(trim).connect(context.destination);
  const [music, effects] = [context.createGain(), context.createGain()];
  music.connect(limiter);
  effects.connect(limiter);
  return { context, music, effects };
}

export class Speaker {
  private output?: Output;
  private read?: ReadSound;
  private gains = { music: 1, effects: 1 };
  private effects = new Map<string, Promise<AudioBuffer | undefined>>();
  private music?: { name: string; sound: Promise<AudioBuffer | undefined> };
  private playing?: { source: AudioBufferSourceNode; fader: GainNode };

  constructor() {
    // A touch counts as a press only as it ends.
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.output?.context.suspend() : this.output?.context.resume());
    });
  }

  /** Another game's sounds are to be played. */
  use(read: ReadSound): void {
    this.read = read;
    this.playMusic(undefined);
  }

  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.output) {
      this.output = openOutput();
      this.setGains(this.gains.music, this.gains.effects);
      void this.startMusic();
    }
    if (this.output.context.state !== "running") void this.output.context.resume();
  }

  setGains(music: number, effects: number): void {
    this.gains = { music, effects };
    if (!this.output) return;
    this.output.music.gain.value = music;
    this.output.effects.gain.value = effects;
  }

  setEffects(names: string[]): void {
    this.effects = new Map(names.map((name) => [name, this.decode(name)]));
  }

  async playEffect(name: string, pitch: number, gain: number, mostSeconds: number): Promise<void> {
    const asked = performance.now();
    const buffer = await this.effects.get(name);
    if (!buffer || !this.output || performance.now() - asked > LATEST_EFFECT) return;
    const { context, effects } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    source.connect(new GainNode(context, { gain })).connect(effects);
    source.start(0, 0, Math.min(buffer.duration, mostSeconds));
  }

  playMusic(name: string | undefined): void {
    if (name === this.music?.name) return;
    const isChange = this.playing !== undefined;
    this.fadeOut();
    this.music = name === undefined ? undefined : { name, sound: this.decode(name) };
    void this.startMusic(isChange);
  }

  private fadeOut(): void {
    if (!this.playing) return;
    const { source, fader } = this.playing;
    const now = source.context.currentTime;
    const level = fader.gain.value;
    fader.gain.cancelScheduledValues(now).setValueAtTime(level, now);
    fader.gain.linearRampToValueAtTime(0, now + FADE_SECONDS);
    source.stop(now + FADE_SECONDS);
    this.playing = undefined;
  }

  private async startMusic(fadesIn = false): Promise<void> {
    const music = this.music;
    const buffer = await music?.sound;
    if (!buffer || !this.output || music !== this.music || this.playing) return;
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context);
    fader.gain.setValueAtTime(fadesIn ? 0 : 1, context.currentTime);
    fader.gain.linearRampToValueAtTime(1, context.currentTime + FADE_SECONDS);
    source.connect(fader).connect(this.output.music);
    source.start();
    this.playing = { source, fader };
  }

  /** The game goes on without a sound that fails. */
  private async decode(name: string): Promise<AudioBuffer | undefined> {
    try {
      const bytes = await this.read?.(name);
      // This sort of context needs no press.
      return (
        bytes && (await new OfflineAudioContext(1, 1, 48000).decodeAudioData(bytes.slice().buffer))
      );
    } catch (error) {
      console.warn(`${name} cannot be played: ${wordsOf(error)}`);
      return undefined;
    }
  }
}

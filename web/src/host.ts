/** Runs a game on the page: events in, a frame at each refresh of the display. */

import type { Page, Player } from "../bindings/player.js";
import { element, tell, wordsOf } from "./dom";
import { listenToKeys } from "./keys";
import { Pads } from "./pads";
import { listenToPointer } from "./pointer";
import { Saves } from "./saves";
import { Screen, setFullScreen } from "./screen";
import { type ReadSound, Speaker } from "./speaker";
import { TouchControls } from "./touch";
import { filled, words } from "./words";

export type Start = (page: Page, width: number, height: number) => Player;

export class Host {
  private readonly screen = new Screen();
  private readonly speaker = new Speaker();
  private readonly saves = new Saves();
  private readonly touch = new TouchControls((name, isDown) => this.player.touch(name, isDown));
  private readonly pads = new Pads(() => {
    this.touch.setShown(false);
    this.speaker.wake();
  });
  /** How long after the display's refresh this frame began. */
  private lateness = 0;
  player: Player;

  /** `onOver` is called when the game is quit, and must start another. */
  constructor(
    start: Start,
    readSound: ReadSound,
    private readonly onOver: () => void,
  ) {
    this.player = this.open(start, readSound);
    this.listen();
    this.frame(performance.now());
    element("loading").hidden = true;
    element("tools").hidden = false;
  }

  /** If `start` fails, the game that is running goes on. */
  replace(start: Start, readSound: ReadSound): void {
    const old = this.player;
    this.player = this.open(start, readSound);
    old.free();
  }

  private open(start: Start, readSound: ReadSound): Player {
    this.screen.fit();
    const player = start(this.page(), this.screen.canvas.width, this.screen.canvas.height);
    this.speaker.use(readSound);
    player.focus(true);
    player.setFullScreen(Boolean(document.fullscreenElement));
    if (this.touch.isShown) player.expectTouch();
    return player;
  }

  private page(): Page {
    const { screen, speaker, saves, pads } = this;
    // The game is in the middle of a call, so a refusal has to reach it later.
    const refuse = () => setTimeout(() => this.player.setFullScreen(false));
    return {
      now: () => performance.now() - this.lateness,
      paint: (rgba, width, height) => screen.paint(rgba, width, height),
      setEffects: (names) => speaker.setEffects(names),
      setGains: (music, effects) => speaker.setGains(music, effects),
      playEffect: (...effect) => void speaker.playEffect(...effect),
      playMusic: (name) => speaker.playMusic(name),
      rumble: (strength) => pads.rumble(strength),
      setFullScreen: (isWanted) => setFullScreen(isWanted, refuse),
      warn: (warning) => console.warn(warning),
      readSave: (name) => saves.read(name),
      writeSave: (name, text) => saves.write(name, text),
      listSaves: () => saves.list(),
    };
  }

  private listen(): void {
    listenToKeys(
      () => this.player,
      () => this.touch.setShown(false),
    );
    addEventListener(
      "pointerdown",
      (event) => {
        focus();
        this.player.focus(true);
        if (event.pointerType !== "touch" || this.touch.isShown) return;
        this.touch.setShown(true);
        this.player.expectTouch();
      },
      { capture: true },
    );
    listenToPointer(this.screen, () => this.player);
    addEventListener("focus", () => this.player.focus(true));
    addEventListener("blur", () => this.player.focus(false));
    document.addEventListener("visibilitychange", () => this.player.focus(!document.hidden));

    const button = element("full-screen");
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => {
      button.blur();
      setFullScreen(!document.fullscreenElement);
    });
    document.addEventListener("fullscreenchange", () => {
      const isFull = Boolean(document.fullscreenElement);
      this.player.setFullScreen(isFull);
      // The browser took the Esc that was meant to pause.
      if (!isFull) this.player.focus(false);
      this.player.focus(true);
    });
  }

  private frame(refreshed: number): void {
    try {
      const { canvas } = this.screen;
      if (this.screen.fit()) this.player.resize(canvas.width, canvas.height);
      this.pads.poll(this.player);
      this.lateness = performance.now() - refreshed;
      this.player.frame();
      if (this.player.isOver()) this.onOver();
      this.touch.setButtons(this.player.touchButtons());
      document.body.classList.toggle("playing", this.player.isPlaying());
      requestAnimationFrame((time) => this.frame(time));
    } catch (error) {
      tell(filled(words.stopped, wordsOf(error)), words.reload, () => location.reload());
    }
  }
}

/** Starts the page's own game as soon as its first level is there, and then fetches the rest. */

import { type Library, Player } from "../bindings/player.js";
import { element, hideMessage, tell, wordsOf } from "./dom";
import { type Contents, Download, NotArrived } from "./download";
import { listenForFiles, withAdvice } from "./drop";
import { Host, type Start } from "./host";
import type { ReadSound } from "./speaker";
import { filled, words } from "./words";

export interface State {
  screen: string;
  level: { map: string; x: number; y: number; score: number } | null;
}

export interface ReplayEnd {
  finished: boolean;
  ticks: number;
  score: number;
  x: number;
  y: number;
}

declare global {
  /** For scripts that test a page. `level` counts from 1. */
  var tilehop: { state(): State; replay(level: number, text: string): Promise<ReplayEnd> };
}

/** The index of the level that `?level=N` names, if it names one. */
function askedLevel(count: number): number | undefined {
  const asked = new URLSearchParams(location.search).get("level");
  if (asked === null) return undefined;
  if (/^\d+$/.test(asked) && Number(asked) >= 1 && Number(asked) <= count) return Number(asked) - 1;
  tell(filled(words.noSuchLevel, count));
  return undefined;
}

let nextTry: Promise<void> | undefined;

/** Does `work` again each time that it fails and the player asks for that. */
async function persist(work: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      nextTry ??= new Promise((done) => tell(wordsOf(error), words.tryAgain, done));
      await nextTry;
      nextTry = undefined;
    }
  }
}

async function main(): Promise<void> {
  const contents = JSON.parse(element("contents").textContent) as Contents;
  const asked = askedLevel(contents.levels.length);
  const first = asked ?? 0;
  const download = new Download(contents, first, element("progress"));
  await download.level(first);
  const own = await download.library;
  if (contents.font) document.fonts.add(new FontFace("own", own.read(contents.font).slice()));

  const maps = contents.levels.map((level) => level.map);
  const startOwn =
    (level?: number): Start =>
    (page, width, height) =>
      Player.packed(page, own, document.title, maps, level, width, height);
  const soundsOf =
    (library: Library): ReadSound =>
    async (name) => {
      // The game asks in the middle of a frame, perhaps the first.
      await new Promise((done) => setTimeout(done));
      await persist(() => download.file(name));
      return library.read(name);
    };
  const host: Host = new Host(startOwn(asked), soundsOf(own), () =>
    host.replace(startOwn(), soundsOf(own)),
  );
  globalThis.tilehop = {
    state: () => JSON.parse(host.player.state()) as State,
    async replay(level, text) {
      await download.level(level - 1);
      return JSON.parse(host.player.replay(level - 1, text)) as ReplayEnd;
    },
  };
  if (contents.playsDroppedMaps) {
    listenForFiles((reading) => {
      hideMessage();
      const play = (library: Library) => {
        const start: Start = (page, width, height) => Player.dropped(page, library, width, height);
        host.replace(start, soundsOf(library));
        focus();
      };
      reading.then(play).catch((error) => tell(withAdvice(wordsOf(error))));
    });
  }
  performance.mark("first-frame");

  for (const step of maps.keys()) {
    await persist(() => download.level((first + step) % maps.length));
  }
}

main().catch((error) => {
  element("progress").hidden = true;
  const text =
    error instanceof NotArrived ? error.message : filled(words.cannotStart, wordsOf(error));
  tell(text, words.tryAgain, () => location.reload());
});

/** Fetches the pack, a part at a time. `src/author/pack/web.rs` writes what this reads. */

import init, { Library } from "../bindings/player.js";
import { filled, words } from "./words";

interface Remote {
  url: string;
  size: number;
}

/** Files that are needed together, joined and gzipped. */
interface Part extends Remote {
  files: { name: string; start: number; end: number }[];
}

export interface Contents {
  player: Remote;
  parts: Part[];
  /** Each with the indexes of all the parts that it takes to play it. */
  levels: { map: string; parts: number[] }[];
  /** The name of the game's own font. */
  font: string | null;
  playsDroppedMaps: boolean;
}

type OnBytes = (count: number) => void;

export class NotArrived extends Error {
  constructor(url: string) {
    super(location.protocol === "file:" ? words.needsServer : filled(words.notLoaded, url));
  }
}

/** Gives `use` the body of a file. Any failure on the way is told as that file's. */
async function receive<T>(
  { url, size }: Remote,
  onBytes: OnBytes,
  use: (body: ReadableStream<Uint8Array<ArrayBuffer>>) => Promise<T>,
): Promise<T> {
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, next) {
      received += chunk.length;
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new NotArrived(url);
    return await use(response.body.pipeThrough(counter));
  } catch (error) {
    throw received === size ? error : new NotArrived(url);
  }
}

export class Download {
  private readonly requests = new Map<Part, Promise<ArrayBuffer>>();
  private readonly arrived = new Set<Part>();
  readonly library: Promise<Library>;
  private onBytes: OnBytes;

  /** `progress` follows the player and the level at `first`. */
  constructor(
    readonly contents: Contents,
    first: number,
    progress: HTMLProgressElement,
  ) {
    progress.max = this.partsOf(first).reduce((sum, it) => sum + it.size, contents.player.size);
    this.onBytes = (count) => (progress.value += count);
    this.library = this.startPlayer();
  }

  private async startPlayer(): Promise<Library> {
    // A response of our own, as a host may not know the type that compiling on the way demands.
    const headers = { "Content-Type": "application/wasm" };
    await receive(this.contents.player, this.onBytes, (body) =>
      init({ module_or_path: new Response(body, { headers }) }),
    );
    const library = new Library(new URL(".", location.href).pathname);
    for (const { name } of this.contents.parts.flatMap((part) => part.files)) library.expect(name);
    return library;
  }

  private partsOf(level: number): Part[] {
    return (this.contents.levels[level]?.parts ?? []).flatMap(
      (it) => this.contents.parts[it] ?? [],
    );
  }

  level(index: number): Promise<void> {
    return this.fetch(this.partsOf(index));
  }

  /** Does nothing for a file that is not in the pack. */
  file(name: string): Promise<void> {
    return this.fetch(this.contents.parts.filter((it) => it.files.some((it) => it.name === name)));
  }

  /** The game is given all of `wanted` at once, so that it never sees half a level. */
  private async fetch(wanted: Part[]): Promise<void> {
    const parts = wanted.filter((part) => !this.arrived.has(part));
    const [library, bodies] = await Promise.all([
      this.library,
      Promise.all(parts.map((part) => this.request(part))),
    ]);
    for (const [index, part] of parts.entries()) {
      if (this.arrived.has(part)) continue;
      const bytes = new Uint8Array(bodies[index] ?? []);
      for (const { name, start, end } of part.files) library.add(name, bytes.subarray(start, end));
      this.arrived.add(part);
      this.requests.delete(part);
    }
  }

  private request(part: Part): Promise<ArrayBuffer> {
    const request =
      this.requests.get(part) ??
      receive(part, this.onBytes, (body) =>
        new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
      ).catch(() => {
        this.requests.delete(part);
        throw new NotArrived(part.url);
      });
    this.requests.set(part, request);
    return request;
  }
}

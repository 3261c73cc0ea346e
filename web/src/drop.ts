/** Files that are dropped on the page or picked. They are only ever read, in this browser. */

import { Library } from "../bindings/player.js";
import { element } from "./dom";

const MOST_BYTES = 512 * 2 ** 20;
const MOST_FILES = 20_000;
/** Nothing else can be part of a game, so nothing else is read. */
const USEFUL =
  /\.(t[ms]?[xj]|json|xml|toml|txt|world|tiled-project|png|jpe?g|bmp|gif|webp|tga|wav|ogg|oga|mp3|flac|ttf|otf)$/i;

interface Chosen {
  path: string;
  file: File;
}

/** `open` is given the files of each choice, once they have been read. */
export function listenForFiles(open: (library: Promise<Library>) => void): void {
  element("open").hidden = false;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])];
    const roots = items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
    if (roots.length > 0) open(walk(roots).then(read));
  });
  for (const input of [element<HTMLInputElement>("files"), element<HTMLInputElement>("folder")]) {
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = "";
      input.blur();
      if (files.length === 0) return;
      open(read(files.map((file) => ({ path: file.webkitRelativePath || file.name, file }))));
    });
  }
}

export function withAdvice(problem: string): string {
  const advice =
    ". A map needs its tilesets and images: choose a folder or a zip that has them all.";
  return problem.includes("no such file") ? problem + advice : problem;
}

async function walk(pending: (FileSystemEntry | File)[]): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const entry of pending) {
    if (pending.length > MOST_FILES) throw new Error("That is over the limit of 20,000 files.");
    if (entry instanceof File) {
      chosen.push({ path: entry.name, file: entry });
    } else if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      chosen.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () =>
        new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
      for (let batch = await next(); batch.length > 0; batch = await next()) pending.push(...batch);
    }
  }
  return chosen;
}

async function read(chosen: Chosen[]): Promise<Library> {
  const isZip = (path: string) => /^[^/]*\.zip$/i.test(path);
  const useful = chosen.filter(({ path }) => isZip(path) || USEFUL.test(path));
  if (useful.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
    throw new Error("That is over the limit of 512 MiB.");
  }
  const library = new Library("dropped");
  for (const { path, file } of useful) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isZip(path)) library.addZip(`game/${path}`, bytes);
    else library.add(`game/${path}`, bytes);
  }
  return library;
}

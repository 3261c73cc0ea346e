/** Saves in `localStorage`. What the browser refuses is kept until the page is closed. */

import { tell } from "./dom";
import { words } from "./words";

export class Saves {
  private readonly unsaved = new Map<string, string>();
  private hasTold = false;

  read(name: string): string | undefined {
    return this.unsaved.get(name) ?? this.attempt(() => localStorage.getItem(name)) ?? undefined;
  }

  write(name: string, text: string): void {
    this.unsaved.set(name, text);
    // There may be room by now for what was refused before.
    for (const [name, text] of this.unsaved) {
      this.attempt(() => {
        localStorage.setItem(name, text);
        this.unsaved.delete(name);
      });
    }
  }

  list(): string[] {
    const stored = this.attempt(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.unsaved.keys()])].sort();
  }

  private attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      if (!this.hasTold) {
        tell(words.noStorage);
      }
      this.hasTold = true;
      return undefined;
    }
  }
}

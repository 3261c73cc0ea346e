/** The parts of `page.html`, and the bar that tells the player of trouble. */

import { words } from "./words";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows `text` until its button is pressed. */
export function tell(text: string, button = words.close, onPress?: () => void): void {
  element("message-text").textContent = text;
  element("message-button").textContent = button;
  element("message-button").onclick = () => {
    hideMessage();
    onPress?.();
  };
  element("message").hidden = false;
}

export function hideMessage(): void {
  element("message").hidden = true;
}

/** The keyboard. Keys that the game has no use for, and shortcuts, stay the browser's. */

import type { Player } from "../bindings/player.js";

/** They would scroll the page around an iframe, even once they are bound to nothing. */
const SCROLLING = /^(Arrow|Space$|Page)/;

export function listenToKeys(current: () => Player, onPress: () => void): void {
  const used = new Set<string>();
  addEventListener("keydown", (event) => {
    // A modifier that the player has bound to something makes no shortcuts.
    const modifies = (name: string) =>
      event.getModifierState(name) &&
      !event.code.startsWith(name) &&
      !used.has(`${name}Left`) &&
      !used.has(`${name}Right`);
    if (modifies("Control") || modifies("Meta") || (modifies("Alt") && event.code !== "Enter"))
      return;
    if (event.code === "F11" || isOnButton(event)) return;
    if (!event.repeat) {
      onPress();
      const isLetter = /^\S$/u.test(event.key) && !event.shiftKey && !event.altKey;
      // The browser's own F11 is another sort of full screen, which a page cannot leave.
      const code = event.altKey && event.code === "Enter" ? "F11" : event.code;
      if (current().key(code, isLetter ? event.key : undefined, true)) used.add(event.code);
      else used.delete(event.code);
      if (code === "F11") current().key(code, undefined, false);
    }
    if (used.has(event.code) || SCROLLING.test(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => current().key(event.code, undefined, false));
}

/** Whether it presses one of the page's own buttons, reached with Tab. */
function isOnButton(event: KeyboardEvent): boolean {
  const isButton = event.target instanceof Element && event.target.matches("button, input");
  return isButton && (event.code === "Enter" || event.code === "Space");
}

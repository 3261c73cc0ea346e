/** The mouse, and a finger on a menu. */

import type { Player } from "../bindings/player.js";
import type { Screen } from "./screen";

/** How far a wheel scrolls for each notch, in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

export function listenToPointer(screen: Screen, player: () => Player): void {
  const { canvas } = screen;
  /** Whether the last press was on a slider, and so is no click. */
  let hasGrabbed = false;
  let isOverMenu = false;

  canvas.addEventListener("pointerdown", (event) => {
    hasGrabbed = event.button === 0 && player().grab(...screen.place(event));
    if (hasGrabbed) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" && !canvas.hasPointerCapture(event.pointerId)) return;
    isOverMenu = player().point(...screen.place(event));
    canvas.style.cursor = isOverMenu ? "pointer" : "";
  });
  canvas.addEventListener("lostpointercapture", () => player().release());
  canvas.addEventListener("click", (event) => {
    if (!hasGrabbed) player().click(...screen.place(event));
  });
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests on the screen asks for a menu too.
    if (event.button === 2) player().clickBack();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      // Anywhere else it is left to scroll the page that holds the game.
      if (!isOverMenu || player().isPlaying() || event.ctrlKey) return;
      event.preventDefault();
      player().turnWheel(event.deltaY / (NOTCH[event.deltaMode] ?? 1));
    },
    { passive: false },
  );
}

/** Gamepads, which a browser tells of only when it is asked. */

import type { Player } from "../bindings/player.js";

/** In the order of the standard mapping. */
// prettier-ignore
const BUTTONS = [
  "South", "East", "West", "North", "LeftTrigger", "RightTrigger", "LeftTrigger2", "RightTrigger2",
  "Select", "Start", "LeftThumb", "RightThumb", "DPadUp", "DPadDown", "DPadLeft", "DPadRight", "Mode",
];
const RUMBLE_MILLIS = 150;

interface State {
  buttons: boolean[];
  x: number;
  y: number;
}

export class Pads {
  private states = new Map<number, State>();
  private lastUsed?: Gamepad;
  private isAllowed = "getGamepads" in navigator;

  constructor(private readonly onPress: () => void) {}

  /** Passes on what has changed since the last call. */
  poll(player: Player): void {
    const earlier = this.states;
    this.states = new Map();
    for (const pad of this.connected()) {
      const before = earlier.get(pad.index) ?? { buttons: [], x: 0, y: 0 };
      const [x = 0, y = 0] = pad.axes;
      const buttons = pad.buttons.map((button) => button.pressed);
      for (const [index, name] of BUTTONS.entries()) {
        const isDown = buttons[index] ?? false;
        if (isDown === (before.buttons[index] ?? false)) continue;
        this.lastUsed = pad;
        this.onPress();
        player.padButton(pad.index, name, isDown);
      }
      if (x !== before.x) player.padAxis(pad.index, "StickX", x);
      if (y !== before.y) player.padAxis(pad.index, "StickY", -y);
      this.states.set(pad.index, { buttons, x, y });
    }
    for (const index of earlier.keys()) {
      if (!this.states.has(index)) player.unplug(index);
    }
  }

  rumble(strength: number): void {
    const effect = { duration: RUMBLE_MILLIS, strongMagnitude: strength };
    this.lastUsed?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => undefined);
  }

  private connected(): Gamepad[] {
    try {
      return this.isAllowed ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    } catch {
      // The page around an iframe may forbid them.
      this.isAllowed = false;
      return [];
    }
  }
}

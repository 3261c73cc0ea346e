/** The buttons of a touch screen. Each finger is followed apart, and may slide between them. */

import { element } from "./dom";
import { words } from "./words";

/** As shares of the way from the middle of the arrows to their edge. Up and down take more, so
 * that a thumb that runs does not duck by accident. */
const ACROSS = 0.18;
const UPRIGHT = 0.42;

export class TouchControls {
  private readonly arrows = element("arrows");
  private readonly actions = element("actions");
  private readonly fingers = new Map<number, string[]>();
  private held = new Set<string>();
  private names = "";

  constructor(private readonly send: (control: string, isDown: boolean) => void) {
    this.follow(this.arrows, (event) => this.directions(event));
    this.follow(this.actions, (event) => {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const control = this.actions.contains(under) && under?.getAttribute("data-control");
      // A thumb that drifts off its button still holds it.
      return control ? [control] : (this.fingers.get(event.pointerId) ?? []);
    });
    this.follow(element("pause"), () => ["Pause"]);
    this.setShown(matchMedia("(pointer: coarse)").matches);
  }

  get isShown(): boolean {
    return document.body.classList.contains("touch");
  }

  setShown(isShown: boolean): void {
    document.body.classList.toggle("touch", isShown);
  }

  /** `names` has spaces between. */
  setButtons(names: string): void {
    if (names === this.names) return;
    this.names = names;
    const buttons = names.split(" ").map((name) => {
      const button = document.createElement("b");
      button.role = "button";
      button.dataset.control = name;
      button.textContent = words.controls[name] ?? name;
      return button;
    });
    this.actions.replaceChildren(...buttons);
  }

  private directions(event: PointerEvent): string[] {
    const box = this.arrows.getBoundingClientRect();
    const x = (2 * (event.clientX - box.left)) / box.width - 1;
    const y = (2 * (event.clientY - box.top)) / box.height - 1;
    const held = [];
    if (Math.abs(x) > Math.max(ACROSS, Math.abs(y) / 2)) held.push(x < 0 ? "Left" : "Right");
    if (Math.abs(y) > Math.max(UPRIGHT, Math.abs(x) / 1.5)) held.push(y < 0 ? "Up" : "Down");
    return held;
  }

  private follow(area: HTMLElement, controlsAt: (event: PointerEvent) => string[]): void {
    area.addEventListener("pointerdown", (event) => {
      area.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, controlsAt(event));
      this.update();
    });
    area.addEventListener("pointermove", (event) => {
      if (!this.fingers.has(event.pointerId)) return;
      this.fingers.set(event.pointerId, controlsAt(event));
      this.update();
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => {
        if (this.fingers.delete(event.pointerId)) this.update();
      });
    }
    area.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private update(): void {
    const before = this.held;
    this.held = new Set([...this.fingers.values()].flat());
    for (const control of new Set([...before, ...this.held])) {
      const isDown = this.held.has(control);
      if (isDown === before.has(control)) continue;
      document.querySelector(`[data-control="${control}"]`)?.classList.toggle("held", isDown);
      this.send(control, isDown);
    }
  }
}

/** The canvas. Each of its pixels is a whole number of the display's, so it is always crisp. */

import { element } from "./dom";

/** The painter fills no more than this, so on a dense display its pixels are larger. */
const MOST_PIXELS = 2_400_000;

export class Screen {
  readonly canvas = element<HTMLCanvasElement>("canvas");
  private readonly stage = element("stage");
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  /** The pixel ratio that the canvas was fitted to. Zero if it is to be fitted again. */
  private ratio = 0;

  constructor() {
    const forget = () => (this.ratio = 0);
    new ResizeObserver(forget).observe(this.stage);
    this.canvas.addEventListener("contextrestored", forget);
  }

  /** Returns whether the canvas has to be painted anew. */
  fit(): boolean {
    if (this.ratio === devicePixelRatio) return false;
    this.ratio = devicePixelRatio;
    const box = this.stage.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * this.ratio));
    const height = Math.max(1, Math.round(box.height * this.ratio));
    const pixel = Math.ceil(Math.sqrt((width * height) / MOST_PIXELS));
    this.canvas.width = Math.ceil(width / pixel);
    this.canvas.height = Math.ceil(height / pixel);
    this.canvas.style.width = `${(this.canvas.width * pixel) / this.ratio}px`;
    this.canvas.style.height = `${(this.canvas.height * pixel) / this.ratio}px`;
    return true;
  }

  paint(rgba: Uint8ClampedArray<ArrayBuffer>, width: number, height: number): void {
    this.context?.putImageData(new ImageData(rgba, width, height), 0, 0);
  }

  /** Where an event on the canvas is, in its pixels. */
  place(event: MouseEvent): [number, number] {
    const scale = this.canvas.width / this.canvas.clientWidth;
    return [event.offsetX * scale, event.offsetY * scale];
  }
}

export function setFullScreen(isWanted: boolean, onRefusal?: () => void): void {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  if (!document.fullscreenEnabled) return onRefusal?.();
  const change = isWanted
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  change.catch(() => onRefusal?.());
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { ReplayEnd } from "../src/main";
import { test } from "./game";
import { ODD_TITLE, ROOT, scratch, tilehop as desktop } from "./packs";

test("keys play a game, and a reload continues it but no other game", async ({ game }) => {
  await game.open("hop/");
  await game.press("Enter", "Enter");
  await game.finishLevel();
  await game.open("hop/");
  await game.press("Enter");
  await game.isOn("Play");
  expect(await game.hero()).toMatchObject({ map: "level_2.tmx" });
  await game.open("odd/");
  await game.press("Enter");
  await game.isOn("Instructions");
  expect(game.complaints).toEqual([]);
});

test("after a reload, Continue starts at the checkpoint", async ({ game }) => {
  await game.open("far/");
  await game.press("Enter", "Enter");
  await game.page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await game.hero()).x).toBeGreaterThan(120);
  await game.open("far/");
  await game.page.keyboard.up("ArrowRight");
  await game.press("Enter");
  await game.isOn("Play");
  expect(await game.hero()).toMatchObject({ x: 72, score: 1 });
});

test("each replay of the campaign ends just as on the desktop", async ({ game }) => {
  await game.open("campaign/");
  for (let level = 1; level <= 12; level++) {
    const [map, file] = [`maps/level_${level}.tmx`, `tests/campaign/level_${level}.replay`];
    const printed = desktop("replay", join(ROOT, map), join(ROOT, file), "--json");
    const { ticks, score, x, y } = JSON.parse(printed) as ReplayEnd;
    const text = readFileSync(join(ROOT, file), "utf8");
    const end = await game.page.evaluate((it) => tilehop.replay(it.level, it.text), {
      level,
      text,
    });
    expect(end).toEqual({ finished: true, ticks, score, x, y });
  }
  expect(game.complaints).toEqual([]);
});

test("a title stays text", async ({ game, page }) => {
  await game.open("odd/");
  await expect(page).toHaveTitle(ODD_TITLE);
  await expect(page.locator("h1")).toHaveText(ODD_TITLE);
  expect(game.complaints).toEqual([]);
});

test("a mouse works the menus and full screen", async ({ game, page }) => {
  await game.open("hop/");
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  await game.press("Alt+Enter");
  await page.waitForFunction(() => !document.fullscreenElement && innerWidth === 960);
  await page.mouse.click(720, 294);
  await game.isOn("Instructions");
  await page.mouse.click(100, 100);
  await game.isOn("Play");
});

test("a gamepad plays, and losing it pauses", async ({ game, page }) => {
  await game.open("hop/?level=2");
  const plug = (x: number | null, isJumping = false) =>
    page.evaluate(
      ({ x, isJumping }) => {
        const pad = { index: 0, axes: [x, 0], buttons: [{ pressed: isJumping }] };
        navigator.getGamepads = () => [x === null ? null : (pad as unknown as Gamepad)];
      },
      { x, isJumping },
    );
  const start = await game.hero();
  await plug(1, true);
  await page.waitForFunction((start) => {
    const hero = tilehop.state().level;
    return hero && hero.x > start.x && hero.y < start.y;
  }, start);
  await plug(null);
  await game.isOn("Pause");
});

test("the hero runs as far in a second at any refresh rate", async ({ game, page }) => {
  await page.addInitScript(() => {
    let now = 1000;
    let next: FrameRequestCallback | undefined;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => ((next = callback), 0);
    addEventListener("refresh", (event) => next?.((now += (event as CustomEvent<number>).detail)));
  });
  const distances = [];
  for (const hertz of [30, 60, 144]) {
    await page.goto(`${game.site}/hop/?level=2`);
    await expect.poll(() => page.evaluate(() => "tilehop" in window)).toBe(true);
    await page.keyboard.down("ArrowRight");
    await page.evaluate((hertz) => {
      for (let frame = 0; frame < hertz * 0.99; frame++) {
        dispatchEvent(new CustomEvent("refresh", { detail: 999 / hertz }));
      }
    }, hertz);
    distances.push((await game.hero()).x);
    await page.keyboard.up("ArrowRight");
  }
  expect(new Set(distances).size).toBe(1);
  expect(distances[0]).toBeGreaterThan(100);
});

test("a shortcut stays the browser's, until its modifier is bound to a control", async ({
  game,
  page,
}) => {
  await game.open("hop/");
  await game.press("Control+Enter");
  await game.isOn("Title");
  await game.press("ArrowUp", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await game.isOn("Controls");
  await game.press("Enter", "ControlLeft");
  await game.open("hop/?level=2");
  const start = await game.hero();
  await page.keyboard.down("ControlLeft");
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await game.hero()).x).toBeGreaterThan(start.x + 32);

  await page.keyboard.up("ControlLeft");
  await game.open("odd/");
  await game.press("Control+Enter");
  await game.isOn("Title");
});

test("a page that is hidden pauses", async ({ game, page }) => {
  await game.open("hop/?level=2");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.isOn("Pause");
});

test("in an iframe with no storage it plays, says so once, and scrolls nothing", async ({
  game,
  page,
}) => {
  const around = `<link rel=icon href=hop/icon.png><body style="height: 9000px">
    <iframe src="hop/?level=1" width=640 height=360></iframe>`;
  writeFileSync(scratch("site/around.html"), around);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
  await page.goto(`${game.site}/around.html`);
  game.frame = page.frames()[1] ?? game.frame;
  await game.firstFrame();
  const message = game.frame.getByRole("alert");
  await expect(message).toContainText("will not be saved");
  await message.getByRole("button").click();
  await game.press("Space", "ArrowDown", "PageDown");
  await game.finishLevel();
  expect(await game.hero()).toMatchObject({ map: "level_2.tmx" });
  await expect(message).toBeHidden();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(game.complaints).toEqual([]);
});

test("with its storage full it plays, and says so", async ({ game, page }) => {
  await game.open("hop/?level=1");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await expect(page.getByRole("alert")).toBeHidden();
  await game.finishLevel();
  await expect(page.getByRole("alert")).toContainText("will not be saved");
  await game.isOn("Play");
});

test("sound starts at the first press, and neither clips nor is silent", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      private readonly ear = this.createAnalyser();
      override get destination() {
        const samples = new Float32Array(this.ear.fftSize);
        const heard = document.body.dataset;
        setInterval(() => {
          this.ear.getFloatTimeDomainData(samples);
          heard.peak = String(Math.max(Number(heard.peak ?? 0), ...samples.map(Math.abs)));
        }, 20);
        return this.ear as AudioNode as AudioDestinationNode;
      }
    };
  });
  const peak = async () => Number(await page.locator("body").getAttribute("data-peak"));
  await game.open("hop/");
  await page.waitForLoadState("networkidle");
  expect(await peak()).toBe(0);
  await game.press("KeyQ");
  await expect.poll(peak).toBeGreaterThan(0.1);
  await game.press("Enter", "Enter");
  await game.finishLevel();
  expect(await peak()).toBeLessThan(1);
  expect(game.complaints).toEqual([]);
});

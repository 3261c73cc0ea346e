import { expect, type Page } from "@playwright/test";
import { test } from "./game";

test.use({
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2.625,
  viewport: { width: 412, height: 840 },
});

async function middleOf(page: Page, control: string): Promise<{ x: number; y: number }> {
  const box = await page.locator(`[data-control="${control}"]`).boundingBox();
  if (!box) throw new Error(`${control} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("two thumbs run and jump at once, with only the buttons that are used", async ({
  game,
  page,
}) => {
  await game.open("hop/");
  await page.getByRole("button", { name: "Jump" }).tap();
  await game.isOn("Instructions");
  await page.locator("canvas").tap();
  await game.isOn("Play");

  await game.open("hop/?level=2");
  await expect(page.locator("#actions b")).toHaveText(["Jump"]);
  const start = await game.hero();
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [
    { id: 1, ...(await middleOf(page, "Right")) },
    { id: 2, ...(await middleOf(page, "Jump")) },
  ];
  const isAloft = page.waitForFunction((start) => {
    const hero = tilehop.state().level;
    return hero && hero.x > start.x && hero.y < start.y;
  }, start);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await isAloft;
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator(".held")).toHaveCount(0);
  await page.getByRole("button", { name: "Pause" }).tap();
  await game.isOn("Pause");

  await game.open("odd/?level=2");
  await expect(page.locator("#actions b")).toHaveText(["Jump", "Use", "Drop"]);
  expect(game.complaints).toEqual([]);
});

test("either way up all is on the screen, in whole pixels of it", async ({ game, page }) => {
  await game.open("odd/?level=2");
  for (const size of [
    { width: 840, height: 412 },
    { width: 320, height: 560 },
  ]) {
    await page.setViewportSize(size);
    const width = () => page.locator("canvas").evaluate((it) => it.getBoundingClientRect().width);
    await expect.poll(width).toBeCloseTo(size.width, -0.5);
    const pixel =
      ((await width()) * 2.625) / Number(await page.locator("canvas").getAttribute("width"));
    expect(pixel).toBeCloseTo(Math.round(pixel), 3);
    for (const control of await page.locator("[data-control]").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  }
});

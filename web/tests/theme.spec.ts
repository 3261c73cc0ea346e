import { expect } from "@playwright/test";
import { type Game, test } from "./game";

function saves(game: Game): Promise<Record<string, string>> {
  return game.page.evaluate(() => ({ ...localStorage }));
}

test("the page has the game's words, colours and pictures", async ({ game, page }) => {
  await game.open("own/?level=9");
  await expect(page.getByRole("alert")).toContainText("Nur bis 2.");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("#loading")).toHaveCSS("background-color", "rgb(18, 52, 86)");
  await expect(page.locator("[data-control=Jump]")).toHaveText("</script>Hopp");
  await expect(page.locator("[data-control=Left]")).toHaveCSS("background-image", /data:image/);
  await expect(page.locator("[data-control=Right]")).toHaveCSS("background-image", "none");
  expect(game.complaints).toEqual([]);
});

test("a game saves under its own name, and takes over what it had", async ({ game, page }) => {
  await game.open("own/?level=1");
  await game.finishLevel();
  const names = Object.keys(await saves(game));
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !name.startsWith("hüpf-2-saves/"))).toEqual([]);
  await page.evaluate(() => {
    for (const name of Object.keys(localStorage)) {
      localStorage.setItem(name.replace("hüpf-2-saves", "tilehop"), localStorage[name] as string);
      localStorage.removeItem(name);
    }
  });
  await game.open("own/");
  await game.press("Enter");
  await game.isOn("Play");
  expect(await game.hero()).toMatchObject({ map: "level_2.tmx" });
});

test("the mouse drags a slider, turns it by the wheel, and goes back", async ({ game, page }) => {
  const settings = async () => Object.values(await saves(game)).join();
  await game.open("hop/");
  await game.press("ArrowUp", "Enter");
  await game.isOn("Options");
  // The screen has been drawn once the music's row answers.
  await expect(async () => {
    await page.mouse.move(560, 148);
    await expect(page.locator("canvas")).toHaveCSS("cursor", "pointer", { timeout: 100 });
  }).toPass();
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.mouse.up();
  await expect.poll(settings).toContain("music = 0");
  await page.mouse.move(560, 148);
  await page.mouse.wheel(0, -200);
  await expect.poll(settings).toContain("music = 20");
  await page.mouse.down({ button: "right" });
  await game.isOn("Title");
});

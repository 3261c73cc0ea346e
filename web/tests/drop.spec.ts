import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { test } from "./game";
import { scratch, tilehop as desktop } from "./packs";

/** As the system does it, so that a folder comes as a folder. */
async function drop(page: Page, ...paths: string[]): Promise<void> {
  const system = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map(scratch), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await system.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

test("a dropped folder is played, and is sent nowhere", async ({ game, page }) => {
  await game.open("campaign/?level=1");
  await drop(page, "hop");
  await game.isOn("Title");
  await game.press("Enter", "Enter");
  await game.finishLevel();
  expect(await game.hero()).toMatchObject({ map: "hop/level_2.tmx" });
  await game.press("Escape", "ArrowUp", "Enter");
  await game.isOn("Title");
  await game.press("Enter", "Enter");
  expect(await game.hero()).toMatchObject({ map: "level_1.tmx" });
  expect(game.complaints).toEqual([]);
});

test("a lone map starts at once, or says what it lacks", async ({ game, page }) => {
  await game.open("campaign/");
  await drop(page, "hop/level_2.tmx");
  await expect(page.getByRole("alert")).toContainText(/meadow\.tsx.*no such file.*choose a folder/);
  await game.isOn("Title");
  await drop(page, "hop/level_2.tmx", "hop/tilesets", "hop/backdrops");
  await game.isOn("Play");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a picked folder or zip is played", async ({ game, page }) => {
  desktop("import", "grid.txt", "-o", "picked/alone.tmx");
  await game.open("campaign/");
  await page.getByLabel("Folder").setInputFiles(scratch("picked"));
  await game.isOn("Play");
  await game.press("Escape");
  await page.getByLabel("Map or zip").setInputFiles(scratch("hop.zip"));
  await expect(page.getByRole("alert")).toContainText("no maps");
  execFileSync("zip", ["-qr", "source.zip", "hop"], { cwd: scratch(".") });
  await page.getByLabel("Map or zip").setInputFiles(scratch("source.zip"));
  await game.isOn("Title");
  await game.press("Enter", "Enter");
  expect(await game.hero()).toMatchObject({ map: "source.zip/hop/level_1.tmx" });
});

test("another author's page takes no maps", async ({ game, page }) => {
  await game.open("hop/");
  await expect(page.getByText("Map or zip")).toBeHidden();
});

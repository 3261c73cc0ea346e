import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import type { Contents } from "../src/download";
import { test } from "./game";
import { ROOT, scratch } from "./packs";

function contentsOf(name: string): Contents {
  const page = readFileSync(scratch(`site/${name}/index.html`), "utf8");
  return JSON.parse(/application\/json">(.*?)<\/script>/.exec(page)?.[1] ?? "") as Contents;
}

function urlOf(pack: string, file: string): string {
  const part = contentsOf(pack).parts.find((it) => it.files.some((it) => it.name.endsWith(file)));
  return part?.url ?? "";
}

test("the first frame waits for no music and no other level", async ({ game, page }) => {
  await game.open("campaign/?level=5");
  await page.waitForLoadState("networkidle");
  const [early, all] = await page.evaluate(() => {
    const first = performance.getEntriesByName("first-frame")[0]?.startTime ?? 0;
    const all = performance.getEntriesByType("resource");
    return [all.filter((it) => it.startTime < first), all].map((it) =>
      it.map((it) => it.name).join(),
    );
  });
  expect(early).toContain(urlOf("campaign", "level_5.tmx"));
  for (const file of ["level_1.tmx", "level_12.tmx", "cavern.ogg", "jump.wav"]) {
    expect(early).not.toContain(urlOf("campaign", file));
    expect(all).toContain(urlOf("campaign", file));
  }
});

function packedFile(pack: string, file: string): Buffer {
  return gunzipSync(readFileSync(scratch(`site/${pack}/${urlOf(pack, file)}`)));
}

function framesIn(page: Page, file: Buffer, rate: number): Promise<number> {
  return page.evaluate(
    async ({ base64, rate }) => {
      const { buffer } = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      return (await new OfflineAudioContext(1, 1, rate).decodeAudioData(buffer)).length;
    },
    { base64: file.toString("base64"), rate },
  );
}

test("packed music is far smaller, and as long to the sample, so it loops", async ({ page }) => {
  const source = readFileSync(join(ROOT, "resources/sounds/victory.wav"));
  const packed = packedFile("odd", "tune.wav");
  expect(packed.length).toBeLessThan(source.length / 2);
  expect(await framesIn(page, packed, 44100)).toBe(await framesIn(page, source, 44100));
});

test("a built-in tune is packed as it is, and decodes to its stated length", async ({ page }) => {
  const ogg = readFileSync(join(ROOT, "resources/music/ending.ogg"));
  expect(packedFile("hop", "ending.ogg").equals(ogg)).toBe(true);
  const stated = Number(ogg.readBigUInt64LE(ogg.lastIndexOf("OggS") + 6));
  expect(await framesIn(page, ogg, 32000)).toBe(stated);
});

test("progress is shown while the player is on its way", async ({ game, page }) => {
  const held = new Promise<() => Promise<void>>((done) => {
    void page.route("**/*.wasm", (route) => done(() => route.continue()));
  });
  await page.goto(`${game.site}/hop/`);
  const share = () => page.locator("progress").evaluate((it: HTMLProgressElement) => it.position);
  await expect.poll(share).toBeGreaterThan(0);
  expect(await share()).toBeLessThan(0.5);
  await expect(page.locator("progress")).toBeVisible();
  await (
    await held
  )();
  await game.firstFrame();
  await expect(page.locator("progress")).toBeHidden();
});

test("a first file that is missing or cut short is named", async ({ game, page }) => {
  for (const url of [contentsOf("hop").player.url, urlOf("hop", "level_1.tmx")]) {
    const half = readFileSync(scratch(`site/hop/${url}`)).subarray(0, 100);
    for (const answer of [{ status: 404 }, { body: half }, { body: "<html>" }]) {
      await page.route(`**/${url}`, (route) => route.fulfill(answer), { times: 1 });
      await page.goto(`${game.site}/hop/`);
      await expect(page.getByRole("alert")).toContainText(`could not be loaded: ${url}`);
    }
  }
  await page.getByRole("button", { name: "Try again" }).click();
  await game.firstFrame();
});

test("a later level that fails to arrive is waited for, and can be tried again", async ({
  game,
  page,
}) => {
  await page.route(`**/${urlOf("hop", "level_2.tmx")}`, (route) => route.abort(), { times: 1 });
  await game.open("hop/?level=1");
  await game.finishLevel();
  await game.isOn("Loading");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await game.isOn("Play");
  expect(await game.hero()).toMatchObject({ map: "level_2.tmx" });
});

test("a level that there is not leads to the title, with a word", async ({ game, page }) => {
  await game.open("hop/?level=3");
  await game.isOn("Title");
  await expect(page.getByRole("alert")).toContainText("from 1 to 2");
});

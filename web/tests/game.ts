/** A page with a game on it, served by the plainest of static hosts. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect, type Frame, type Page } from "@playwright/test";
import type { State } from "../src/main";
import { scratch } from "./packs";

export class Game {
  /** Warnings, errors, dialogs, and requests to anywhere else. */
  readonly complaints: string[] = [];
  /** Where the game runs: the page, or an iframe. */
  frame: Frame;

  constructor(
    readonly page: Page,
    readonly site: string,
  ) {
    this.frame = page.mainFrame();
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("dialog", (dialog) => this.complaints.push(dialog.message()));
    page.on("console", (line) => {
      if (["warning", "error"].includes(line.type())) this.complaints.push(line.text());
    });
    page.on("request", (request) => {
      const isOurs = request.url().startsWith(site) && request.method() === "GET";
      if (!isOurs) this.complaints.push(request.url());
    });
  }

  async open(path: string): Promise<void> {
    await this.page.goto(`${this.site}/${path}`);
    await this.firstFrame();
  }

  async firstFrame(): Promise<void> {
    await this.frame.waitForFunction(() => performance.getEntriesByName("first-frame").length);
  }

  state(): Promise<State> {
    return this.frame.evaluate(() => tilehop.state());
  }

  async hero(): Promise<NonNullable<State["level"]>> {
    const { level } = await this.state();
    if (!level) throw new Error("no level is in play");
    return level;
  }

  async isOn(screen: string): Promise<void> {
    await expect.poll(async () => (await this.state()).screen).toBe(screen);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Runs right to the goal, and on to the next level. */
  async finishLevel(): Promise<void> {
    await this.page.keyboard.down("ArrowRight");
    await this.isOn("Results");
    await this.page.keyboard.up("ArrowRight");
    await expect(this.frame.locator("body")).not.toHaveClass(/playing/);
    await this.press("Enter");
  }
}

export const test = base.extend<{ game: Game }>({
  game: async ({ page }, use) => {
    const server = createServer((request, response) => {
      const path = new URL(request.url ?? "", "http://site").pathname.replace(/\/$/, "/index.html");
      const type = path.endsWith(".html") ? "text/html" : "application/octet-stream";
      readFile(scratch(`site${path}`)).then(
        (bytes) => response.writeHead(200, { "Content-Type": type }).end(bytes),
        () => response.writeHead(404).end("Not found"),
      );
    });
    await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
    await use(new Game(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}`));
    server.closeAllConnections();
    server.close();
  },
});

/** Packs the games that the tests play, with the executable that `scripts/test` has built. */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const ODD_TITLE = `</title><script>alert("&")</script> {{script}}`;
const OWN_FRAME = `
id = "Hüpf 2"
colours.background = "#123456"
pictures.touch_left = "tilesets/things.tsx#1"
[words]
language = 'de'
control_jump = '</script>Hopp'
page_no_such_level = 'Nur bis {count}.'`;

/** Within the folder of this run. `site/` is what is served. */
export function scratch(path: string): string {
  return join(process.env.TILEHOP_SCRATCH ?? "", path);
}

export function tilehop(...args: string[]): string {
  const built = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
  return execFileSync(join(built, "debug/tilehop"), args, { cwd: scratch("."), encoding: "utf8" });
}

function makeGame(name: string, manifest: string, grids: string[]): void {
  for (const [index, grid] of grids.entries()) {
    writeFileSync(scratch("grid.txt"), grid.replaceAll("|", "\n"));
    tilehop("import", "grid.txt", "-o", `${name}/level_${index + 1}.tmx`);
  }
  writeFileSync(scratch(`${name}/game.toml`), manifest);
}

function publish(folder: string, name: string): void {
  tilehop("pack", folder, "--for", "web", "--unchecked", "--seconds", "0", "-o", `${name}.zip`);
  execFileSync("unzip", ["-q", scratch(`${name}.zip`), "-d", scratch(`site/${name}`)]);
}

export default function setUp(): () => void {
  process.env.TILEHOP_SCRATCH = mkdtempSync(join(tmpdir(), "tilehop-"));
  mkdirSync(scratch("site"));
  const long = `P${".".repeat(400)}G|${"#".repeat(402)}`;
  makeGame("hop", "title = 'Hop'", ["P.o.G|#####", long]);
  makeGame("far", "title = 'Far'", [`P.o.C${".".repeat(400)}G|${"#".repeat(406)}`]);
  makeGame("own", OWN_FRAME, ["P.o.G|#####", long]);
  publish("own", "own");
  const odd = `title = '${ODD_TITLE}'\nending_music = 'tune.wav'\ndefaults.hunger = 99`;
  makeGame("odd", odd, ["P.f.G|#####", long]);
  copyFileSync(join(ROOT, "resources/sounds/victory.wav"), scratch("odd/tune.wav"));
  publish("hop", "hop");
  publish("far", "far");
  publish("odd", "odd");
  publish(join(ROOT, "maps"), "campaign");
  return () => rmSync(scratch("."), { recursive: true });
}

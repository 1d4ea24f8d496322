import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../project.ts";

const WEIGHTS = { "ruslan-display": [400], alegreya: [400, 700] };
const SUBSETS = ["latin", "cyrillic"];

export function buildFonts(out: string): void {
  for (const [family, weights] of Object.entries(WEIGHTS)) {
    const source = join(ROOT, "node_modules", "@fontsource", family);
    const files = weights.flatMap((weight) => SUBSETS.map((subset) => `${family}-${subset}-${weight}-normal.woff2`));
    for (const file of files) cpSync(join(source, "files", file), join(out, "fonts", file));
    cpSync(join(source, "LICENSE"), join(out, "fonts", `${family}-LICENSE.txt`));
  }
}

import type { Loose } from "../loose.ts";

declare const canvas: Loose;

export function viewedScene(): Loose {
  return canvas.scene ?? null;
}

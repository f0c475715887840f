// The shapes that pictures are shown in. The server's photo package fits them in the same way.

import { canvasOf, isOpaque, pixelsOf } from "./file";

export type Shape = "round" | "square" | "whole";

/** The outline of a shape of some size, around the origin. */
export function outline(shape: Shape, width: number, height: number): Path2D {
  const path = new Path2D();
  const [x, y] = [width / 2, height / 2];
  const radius = Math.min({ round: 0.5, square: 0.16, whole: 0 }[shape] * width, x, y);
  path.moveTo(0, -y);
  path.arcTo(x, -y, x, y, radius);
  path.arcTo(x, y, -x, y, radius);
  path.arcTo(-x, y, -x, -y, radius);
  path.arcTo(-x, -y, x, -y, radius);
  path.closePath();
  return path;
}

/** How far from its middle a frame must reach to hold all that is not clear. */
function reach({ width, height, data }: ImageData, shape: Shape): number {
  const power = shape === "round" ? 2 : 8;
  let farthest = 1;
  for (let i = 0; i < width * height; i++) {
    if ((data[4 * i + 3] ?? 0) <= 32) continue;
    farthest = Math.max(farthest, ((i % width) - width / 2) ** power + (Math.floor(i / width) - height / 2) ** power);
  }
  return farthest ** (1 / power);
}

/** A photo fills the shape and is cut to it. A drawing on a clear ground lies whole within it. */
export function framed(picture: HTMLImageElement | HTMLCanvasElement, shape: Shape, side: number): HTMLCanvasElement {
  const scale = side / Math.max(picture.width, picture.height);
  const small = canvasOf(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const { width, height } = small.canvas;
  small.drawImage(picture, 0, 0, width, height);
  if (shape === "whole") return small.canvas;
  const pixels = pixelsOf(small);
  const zoom = side / (isOpaque(pixels) ? Math.min(width, height) : 2 * reach(pixels, shape));
  const result = canvasOf(side, side);
  result.translate(side / 2, side / 2);
  result.clip(outline(shape, side, side));
  result.drawImage(picture, (-width * zoom) / 2, (-height * zoom) / 2, width * zoom, height * zoom);
  return result.canvas;
}

// The photo under a section, straightened by its four corners.

import { asPhoto, canvasOf, loadImage, readFile } from "../../lib/picture/file";
import { redraw } from "../../lib/view";
import { asList, asNumber, type Dict, get, textAt } from "../model/json";
import { type Corners, projection } from "../model/perspective";

export interface Photo {
  readonly image: string;
  readonly uri: string;
  readonly corners: Corners;
}

export function photoOf(view: Dict, section: string): Photo | undefined {
  const image = textAt(view, "sections", section, "photo", "image");
  const uri = textAt(view, "images", image);
  const points = asList(get(view, ["sections", section, "photo", "corners"])).map(asList);
  const corner = (i: number, x: number, y: number) => ({
    x: asNumber(points[i]?.[0], x),
    y: asNumber(points[i]?.[1], y),
  });
  if (!uri.startsWith("data:image/")) return undefined;
  return { image, uri, corners: [corner(0, 0, 0), corner(1, 1, 0), corner(2, 1, 1), corner(3, 0, 1)] };
}

/** Reads a picture for the scenario file, made small enough to be saved with every revision. */
export async function readPicture(file: File): Promise<string> {
  const context = await readFile(file, 1600);
  const isDrawing = file.type !== "image/jpeg" && file.size < 300_000;
  return isDrawing ? context.canvas.toDataURL("image/png") : asPhoto(context);
}

const side = 1000;
const white = 0xffffffff;

async function straighten({ uri, corners }: Photo): Promise<string> {
  const image = await loadImage(uri);
  const source = canvasOf(image.width, image.height);
  source.drawImage(image, 0, 0);
  const from = new Uint32Array(source.getImageData(0, 0, image.width, image.height).data.buffer);
  const straight = new ImageData(side, side);
  const to = new Uint32Array(straight.data.buffer);
  const project = projection(corners);
  for (let i = 0; i < to.length; i++) {
    const { x, y } = project((i % side) / side, Math.floor(i / side) / side);
    const onPhoto = x >= 0 && x < 1 && y >= 0 && y < 1;
    to[i] = (onPhoto && from[Math.floor(y * image.height) * image.width + Math.floor(x * image.width)]) || white;
  }
  const target = canvasOf(side, side);
  target.putImageData(straight, 0, 0);
  return target.canvas.toDataURL("image/jpeg");
}

let latest: { uri: string; corners: string; straight?: string } | undefined;

/** The straightened photo, once it is ready. A damaged one stays away, and the check says why. */
export function straightened(photo: Photo): string | undefined {
  const corners = JSON.stringify(photo.corners);
  if (latest?.uri !== photo.uri || latest.corners !== corners) {
    const wanted = { uri: photo.uri, corners };
    latest = wanted;
    straighten(photo).then((straight) => Object.assign(wanted, { straight }) && redraw(), redraw);
  }
  return latest.straight;
}

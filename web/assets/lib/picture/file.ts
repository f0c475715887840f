// Reading a picture file. It is drawn anew, which leaves the camera's data behind.

import { t } from "../messages";

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error(t("This browser cannot draw pictures."));
  // eslint-disable-next-line baseline/use-baseline -- a browser without it ignores it, and scales more coarsely
  context.imageSmoothingQuality = "high";
  return context;
}

export async function loadImage(uri: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: uri });
  await image.decode();
  return image;
}

export const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

export const isOpaque = ({ data }: ImageData): boolean => data.every((value, i) => i % 4 < 3 || value === 255);

const maxBytes = 50 << 20;
const maxPixels = 120e6;

async function unreadable(file: File): Promise<Error> {
  const isHEIC = /^ftyp(he|m[is]f1)/.test(await file.slice(4, 12).text());
  return new Error(
    isHEIC
      ? t(
          "{file} is a HEIC photo, which this browser cannot read. Export it as a JPEG from your photo app, or on an iPhone choose Most Compatible under Settings, Camera, Formats.",
          file.name,
        )
      : t(
          "{file} is not a picture that this browser can read. Open it in a picture program and save it as a JPEG or a PNG.",
          file.name,
        ),
  );
}

/** The picture, upright and with no side longer than asked for. */
export async function readFile(file: File, longestSide: number): Promise<CanvasRenderingContext2D> {
  if (file.size > maxBytes)
    throw new Error(t("{file} is larger than the limit of {most} MiB.", file.name, maxBytes >> 20));
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address).catch(async () => Promise.reject(await unreadable(file)));
    if (image.width * image.height > maxPixels)
      throw new Error(t("{file} is past the limit of {most} megapixels.", file.name, maxPixels / 1e6));
    const fitting = longestSide / Math.max(image.width, image.height);
    const scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
    const context = canvasOf(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return context;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Writes a picture as a JPEG on white. */
export function asPhoto(context: CanvasRenderingContext2D): string {
  const { canvas } = context;
  context.resetTransform();
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.88);
}

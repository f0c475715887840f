// Lifting a drawing off its paper, which in a photo is never white and never evenly lit.

export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

type Colour = readonly [number, number, number];

/** The paper's colour is measured in this many patches each way. */
const patches = 14;

const light = ([red, green, blue]: Colour) => red + green + blue;

function mean(colours: readonly Colour[]): Colour {
  const part = (i: 0 | 1 | 2) => colours.reduce((sum, colour) => sum + colour[i], 0) / colours.length;
  return [part(0), part(1), part(2)];
}

function lightest(colours: Colour[], share: number): Colour | undefined {
  colours.sort((a, b) => light(b) - light(a));
  return colours.length > 0 ? mean(colours.slice(0, Math.ceil(colours.length * share))) : undefined;
}

function patchColours({ width, height, data }: Pixels): (Colour | undefined)[] {
  const samples = Array.from({ length: patches * patches }, (): Colour[] => []);
  const step = Math.ceil(Math.min(width, height) / 160);
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const [red = 0, green = 0, blue = 0, alpha] = data.subarray(4 * (y * width + x), 4 * (y * width + x + 1));
      const patch = Math.floor((y / height) * patches) * patches + Math.floor((x / width) * patches);
      if (alpha === 255) samples[patch]?.push([red, green, blue]);
    }
  }
  return samples.map((colours) => lightest(colours, 0.3));
}

/** Paper in a shadow is darker, but of the same hue. A patch that is all crayon takes its neighbours' paper. */
function paperColours(pixels: Pixels): Colour[] {
  const measured = patchColours(pixels);
  const usual = lightest(
    measured.filter((colour) => colour !== undefined),
    0.15,
  ) ?? [255, 255, 255];
  const isPaper = (colour: Colour) =>
    light(colour) > 0.5 * light(usual) &&
    colour.every((part, i) => Math.abs(part / light(colour) - (usual[i] ?? 0) / light(usual)) < 0.025);
  const papers = measured.flatMap((colour, at) => (colour && isPaper(colour) ? [{ colour, at }] : []));
  return measured.map((_, at) => {
    const away = (other: number) =>
      Math.hypot((other % patches) - (at % patches), Math.floor(other / patches) - Math.floor(at / patches));
    const nearest = Math.min(...papers.map((paper) => away(paper.at)));
    const near = papers.filter((paper) => away(paper.at) <= nearest * 1.5).map(({ colour }) => colour);
    return near.length > 0 ? mean(near) : usual;
  });
}

/** Makes the paper white, as if it had been scanned. */
function whiten(pixels: Pixels): void {
  const { width, height, data } = pixels;
  const paper = paperColours(pixels).flat();
  const place = (share: number) => Math.min(Math.max(share * patches - 0.5, 0), patches - 1.001);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [place((i % width) / width), place(i / width / height)];
    const corner = 3 * (Math.floor(y) * patches + Math.floor(x));
    const across = (at: number) => (paper[at] ?? 255) * (1 - (x % 1)) + (paper[at + 3] ?? 255) * (x % 1);
    for (let part = 0; part < 3; part++) {
      const white = across(corner + part) * (1 - (y % 1)) + across(corner + part + 3 * patches) * (y % 1);
      data[4 * i + part] = (((data[4 * i + part] ?? 0) * 255) / white) * 1.04;
    }
  }
}

/** The pixels that hang together with a first one. None that is marked as seen is taken, and those taken are marked. */
function region({ width, height }: Pixels, seen: Uint8Array, first: number): number[] {
  const found: number[] = [];
  const take = (i: number) => {
    if (i < 0 || i >= width * height || seen[i]) return;
    seen[i] = 1;
    found.push(i);
  };
  take(first);
  for (const i of found) {
    if (i % width > 0) take(i - 1);
    if (i % width < width - 1) take(i + 1);
    take(i - width);
    take(i + width);
  }
  return found;
}

/** Takes for paper what comes in from the edge and stays clear of the middle: the table, a thumb. */
function dropSurroundings(pixels: Pixels, isInk: Uint8Array): void {
  const { width, height, data } = pixels;
  const place = (i: number) => Math.max(Math.abs((i % width) / width - 0.5), Math.abs(i / width / height - 0.5));
  const isAtEdge = (i: number) =>
    i % width === 0 ||
    i % width === width - 1 ||
    [i - 1, i + 1, i - width, i + width].some((next) => !data[4 * next + 3]);
  const seen = isInk.map((ink) => 1 - ink);
  for (let start = 0; start < seen.length; start++) {
    const shape = seen[start] ? [] : region(pixels, seen, start);
    if (shape.some(isAtEdge) && shape.every((i) => place(i) > 0.22)) for (const i of shape) isInk[i] = 0;
  }
}

/**
 * Clears the paper around a drawing, in place. What the lines enclose stays white, as an eye or a tooth should.
 * Marks fainter than the tolerance, from 0 to 1, count as paper.
 */
export function lift(pixels: Pixels, tolerance: number): void {
  const { width, height, data } = pixels;
  whiten(pixels);
  const inks = Float32Array.from({ length: width * height }, (_, i) =>
    data[4 * i + 3] ? 1 - Math.min(data[4 * i] ?? 0, data[4 * i + 1] ?? 0, data[4 * i + 2] ?? 0) / 255 : 0,
  );
  const [isInk, isOutside] = [Uint8Array.from(inks, (ink) => Number(ink > tolerance)), new Uint8Array(inks.length)];
  dropSurroundings(pixels, isInk);
  const seen = isInk.slice();
  const rim = [
    ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
    ...Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]),
  ];
  for (const start of rim.flat()) for (const i of region(pixels, seen, start)) isOutside[i] = 1;

  const speck = (width * height) / 8000;
  seen.set(isOutside);
  for (let start = 0; start < seen.length; start++) {
    const shape = seen[start] ? [] : region(pixels, seen, start);
    if (shape.length < speck) for (const i of shape) isOutside[i] = 1;
  }
  for (const [i, ink] of inks.entries()) {
    const atEdge = isOutside[i - 1] || isOutside[i + 1] || isOutside[i - width] || isOutside[i + width];
    if (isOutside[i]) data[4 * i + 3] = 0;
    else if (atEdge) data[4 * i + 3] = (data[4 * i + 3] ?? 0) * Math.min(1, ink / (tolerance + 0.3));
  }
}

/** The rectangle around all that is not clear, or undefined if nothing is left. */
export function inkBounds({ width, height, data }: Pixels) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (!data[4 * i + 3]) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return right > left ? { left, top, width: right - left, height: bottom - top } : undefined;
}

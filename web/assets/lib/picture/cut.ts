// The part of a photo that is to become a picture.

import { asPhoto, canvasOf, isOpaque, pixelsOf } from "./file";
import { outline, type Shape } from "./frame";
import { inkBounds, lift } from "./lift";

const clamp = (value: number, most: number) => Math.min(Math.max(value, -most), most);

export class Cut {
  /** The frame's middle, from the photo's, in the pixels of the photo as it is turned. */
  private x = 0;
  private y = 0;
  private quarters = 0;
  /** At 1 the frame just fits into the photo. */
  zoom = 1;
  isLifted = false;
  tolerance = 0.2;
  readonly mostZoom = 10;
  private readonly photo: HTMLCanvasElement;
  private readonly hasClearGround: boolean;

  constructor(
    source: CanvasRenderingContext2D,
    readonly shape: Shape,
  ) {
    this.photo = source.canvas;
    this.hasClearGround = !isOpaque(pixelsOf(source));
    if (this.hasClearGround) this.zoom = this.leastZoom;
  }

  private get turned() {
    const { width, height } = this.photo;
    return this.quarters % 2 ? { width: height, height: width } : { width, height };
  }

  /** Far enough out to see all of the photo. */
  get leastZoom(): number {
    const { width, height } = this.photo;
    return this.shape === "whole" ? 1 : Math.min(width, height) / Math.hypot(width, height);
  }

  /** The frame's size in the photo's pixels. */
  get frame() {
    const { width, height } = this.turned;
    const side = Math.min(width, height) / this.zoom;
    return this.shape === "whole"
      ? { width: width / this.zoom, height: height / this.zoom }
      : { width: side, height: side };
  }

  /** Slides the photo under the frame, by shares of the frame's longer side. */
  slide(across: number, down: number): void {
    const { frame, turned } = this;
    const side = Math.max(frame.width, frame.height);
    this.x = clamp(this.x - across * side, Math.abs(turned.width - frame.width) / 2);
    this.y = clamp(this.y - down * side, Math.abs(turned.height - frame.height) / 2);
  }

  zoomTo(zoom: number): void {
    this.zoom = Math.min(Math.max(zoom, this.leastZoom), this.mostZoom);
    this.slide(0, 0);
  }

  turn(): void {
    [this.x, this.y, this.quarters] = [-this.y, this.x, (this.quarters + 1) % 4];
  }

  /** Draws the photo so that the frame lies around the origin, with its longer side of some length. */
  paint(context: CanvasRenderingContext2D, side: number): void {
    const scale = side / Math.max(this.frame.width, this.frame.height);
    context.save();
    context.scale(scale, scale);
    context.translate(-this.x, -this.y);
    context.rotate((this.quarters * Math.PI) / 2);
    context.drawImage(this.photo, -this.photo.width / 2, -this.photo.height / 2);
    context.restore();
  }

  get isClear(): boolean {
    return this.isLifted || this.hasClearGround;
  }

  /** What is in the frame, at no more than some pixels along its longer side. It is undefined if nothing is. */
  result(most: number): CanvasRenderingContext2D | undefined {
    const { frame } = this;
    const scale = Math.min(1, most / Math.max(frame.width, frame.height));
    const [width, height] = [Math.ceil(frame.width * scale), Math.ceil(frame.height * scale)];
    const context = canvasOf(width, height);
    context.translate(width / 2, height / 2);
    if (this.isClear) {
      context.clip(outline(this.shape, width, height));
    } else {
      context.fillStyle = "white";
      context.fill(outline("whole", width, height));
    }
    this.paint(context, Math.max(width, height));
    if (!this.isClear) return context;

    const pixels = pixelsOf(context);
    if (this.isLifted) lift(pixels, this.tolerance);
    const ink = inkBounds(pixels);
    if (!ink) return undefined;
    const trimmed = canvasOf(ink.width, ink.height);
    trimmed.putImageData(pixels, -ink.left, -ink.top);
    return trimmed;
  }

  /** The result as a scenario file has it. */
  uri(most: number): string | undefined {
    const result = this.result(most);
    return result && (this.isClear ? result.canvas.toDataURL("image/png") : asPhoto(result));
  }
}

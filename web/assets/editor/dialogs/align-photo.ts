// Putting a photo of a real board under a section.

import { formDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { loadImage } from "../../lib/picture/file";
import { h } from "../../lib/view";
import { type Photo, readPicture } from "../board/photo";
import { pointAt } from "../board/surface";
import { clamp, type Cell as Point, range } from "../model/cells";
import { type Dict, dict, set, setOrDrop, stringify, textAt } from "../model/json";
import { pictureKey } from "../model/keys";
import { type Corners, projection } from "../model/perspective";
import type { Section } from "../model/sections";
import { BASE, viewsReached } from "../model/variants";
import { draft } from "../session/draft";
import { hint } from "../ui/controls";

const cornerNames = [t("Top left"), t("Top right"), t("Bottom right"), t("Bottom left")];

const nudges = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

export async function choosePhoto(section: Section, file: File): Promise<void> {
  const image = pictureKey(`photo ${section.id}`, draft.document);
  const corners: Corners = [
    { x: 0.1, y: 0.1 },
    { x: 0.9, y: 0.1 },
    { x: 0.9, y: 0.9 },
    { x: 0.1, y: 0.9 },
  ];
  await alignPhoto(section, { image, uri: await readPicture(file), corners });
}

export async function alignPhoto(section: Section, photo: Photo): Promise<void> {
  const { width, height } = await loadImage(photo.uri);
  const corners: [Point, Point, Point, Point] = [...photo.corners];
  // After a section was enlarged, its corners lie outside the photo.
  const [left, top] = [Math.min(0, ...corners.map(({ x }) => x)), Math.min(0, ...corners.map(({ y }) => y))];
  const [right, bottom] = [Math.max(1, ...corners.map(({ x }) => x)), Math.max(1, ...corners.map(({ y }) => y))];
  const [across, down] = [(right - left) * width, (bottom - top) * height];
  const radius = Math.max(across, down) / 45;
  let held: number | undefined;
  const put = (i: number, { x, y }: Point) => {
    corners[i] = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  };
  const gridLines = () => {
    const project = projection(corners);
    const point = (u: number, v: number) => `${project(u, v).x * width} ${project(u, v).y * height}`;
    const parts = (cells: number) => range(cells + 1).map((i) => i / cells);
    const columns = parts(section.grid.width).map((u) => `M${point(u, 0)}L${point(u, 1)}`);
    return [...columns, ...parts(section.grid.height).map((v) => `M${point(0, v)}L${point(1, v)}`)].join("");
  };
  const handle = ({ x, y }: Point, i: number) =>
    h("circle.handle", {
      cx: x * width,
      cy: y * height,
      r: radius,
      tabindex: 0,
      role: "application",
      "aria-label": t("{corner} corner. Arrow keys move it.", cornerNames[i] ?? ""),
      onpointerdown(event) {
        held = i;
        (event.target as Element).setPointerCapture(event.pointerId);
      },
      onkeydown(event) {
        const nudge = nudges.get(event.key);
        const by = event.shiftKey ? 0.02 : 0.002;
        if (!nudge) return;
        event.preventDefault();
        put(i, { x: x + nudge.x * by, y: y + nudge.y * by });
      },
    });
  const body = () => [
    hint(t("Drag the four rings onto the corners of the board, until the grid lies on its cells.")),
    h(
      "svg.photo",
      {
        viewBox: `${left * width - radius} ${top * height - radius} ${across + 2 * radius} ${down + 2 * radius}`,
        onpointermove(event) {
          const { x, y } = pointAt(event);
          if (held !== undefined) put(held, { x: x / width, y: y / height });
        },
        onpointerup() {
          held = undefined;
        },
      },
      h("image", { href: photo.uri, width, height }),
      h("path.photo-grid", { d: gridLines() }),
      corners.map(handle),
    ),
  ];
  if (
    !(await formDialog({ title: t("Align the photo"), confirm: t("Trace it"), wide: true, body, action: () => true }))
  )
    return;
  const fields = dict({
    image: photo.image,
    corners: corners.map(({ x, y }) => [x, y].map((n) => Number(n.toFixed(4)))),
  });
  draft.edit(t("aligning the photo"), (view) =>
    set(set(view, ["images", photo.image], photo.uri), ["sections", section.id, "photo"], fields),
  );
}

/** The picture goes too, unless something in any variant still shows it. */
export function removePhoto({ id }: Section): void {
  const image = textAt(draft.view, "sections", id, "photo", "image");
  const shows = (view: Dict) =>
    stringify(set(view, ["images"], undefined)).includes(JSON.stringify(image)) || textAt(view, "text").includes(image);
  const step = {};
  draft.edit(t("removing the photo"), (view) => set(view, ["sections", id, "photo"], undefined), step);
  if (viewsReached(draft.document, BASE).some(shows)) return;
  draft.edit(t("removing the photo"), (view) => setOrDrop(view, ["images", image], undefined), step);
}

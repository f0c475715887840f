// The dialog in which a photo is cut to its shape, and a drawing lifted off its paper.

import "./crop.css";
import { formDialog } from "../dialog";
import { t } from "../messages";
import { cached, h, type Props, type View } from "../view";
import { Cut } from "./cut";
import { canvasOf, readFile } from "./file";
import { framed, outline, type Shape } from "./frame";

/** In pixels: the most that are kept, which print a card or a page's width sharply, and the fewest that the check accepts. */
const sizes = { small: { most: 800, fewest: 120 }, whole: { most: 2100, fewest: 600 } };

const [stageSide, frameSide] = [720, 600];

function paintStage(stage: CanvasRenderingContext2D, cut: Cut): void {
  const { width, height } = cut.frame;
  const scale = frameSide / Math.max(width, height);
  const frame = outline(cut.shape, width * scale, height * scale);
  const around = outline("whole", stageSide, stageSide);
  stage.setTransform(1, 0, 0, 1, stageSide / 2, stageSide / 2);
  stage.fillStyle = "white";
  stage.fill(around);
  cut.paint(stage, frameSide);
  around.addPath(frame);
  Object.assign(stage, { fillStyle: "rgb(28 40 26 / 60%)", strokeStyle: "white", lineWidth: 4 });
  stage.fill(around, "evenodd");
  stage.stroke(frame);
}

const nudges = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** One finger slides the photo and two also zoom it, as do the arrow keys and the wheel. */
function handling(cut: Cut): Props {
  const fingers = new Map<number, { x: number; y: number }>();
  const spread = () => {
    const [a, b] = fingers.values();
    return a && b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1;
  };
  const release = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  return {
    onpointerdown({ pointerId, currentTarget, x, y }) {
      (currentTarget as Element).setPointerCapture(pointerId);
      fingers.set(pointerId, { x, y });
    },
    onpointermove({ pointerId, currentTarget, x, y }) {
      const [from, before] = [fingers.get(pointerId), spread()];
      if (!from) return;
      fingers.set(pointerId, { x, y });
      const side = ((currentTarget as Element).clientWidth * frameSide * fingers.size) / stageSide;
      cut.zoomTo((cut.zoom * spread()) / before);
      cut.slide((x - from.x) / side, (y - from.y) / side);
    },
    onpointerup: release,
    onpointercancel: release,
    onwheel(event) {
      event.preventDefault();
      cut.zoomTo(cut.zoom * 0.998 ** event.deltaY);
    },
    onkeydown(event) {
      const [across = 0, down = 0] = nudges.get(event.key) ?? [];
      if (across || down) event.preventDefault();
      cut.slide(across / 30, down / 30);
    },
  };
}

function slider(label: string, value: number, min: number, max: number, change: (value: number) => void): View {
  const oninput = ({ target }: Event) => change((target as HTMLInputElement).valueAsNumber);
  const input = h("input", { type: "range", min, max, step: (max - min) / 50, value: String(value), oninput });
  return h("label.field", {}, h("span", {}, label), input);
}

/** Resolves to the picture as a data: URI, or to undefined after Cancel. It throws for a file that cannot be read. */
export async function cropPicture(file: File, shape: Shape): Promise<string | undefined> {
  const cut = new Cut(await readFile(file, 3200), shape);
  const { most, fewest } = shape === "whole" ? sizes.whole : sizes.small;
  const [stage, handlers] = [canvasOf(stageSide, stageSide), handling(cut)];
  const nothingLeft = t("Nothing is left of the drawing. Move the frame, or take away less of the paper.");
  const pictures = () => {
    paintStage(stage, cut);
    const result = cut.result(220);
    const label = t("Drag the picture into place. Arrow keys move it too.");
    return [
      h("div.crop-stage", { ...handlers, tabindex: 0, role: "application", "aria-label": label }, stage.canvas),
      h(
        "div.crop-result",
        { class: shape, role: "img", "aria-label": t("How it will look") },
        result && framed(result.canvas, shape, 220),
      ),
    ];
  };
  const onchange = ({ target }: Event) => Object.assign(cut, { isLifted: (target as HTMLInputElement).checked });
  const body = () =>
    h(
      "div.crop",
      {},
      cached([JSON.stringify(cut)], pictures),
      h(
        "div.stack.tight",
        {},
        h(
          "div.row.bottom",
          {},
          slider(
            t("Size##of a photo in its frame"),
            Math.log(cut.zoom),
            Math.log(cut.leastZoom),
            Math.log(cut.mostZoom),
            (size) => cut.zoomTo(Math.exp(size)),
          ),
          h("button.button.small", { type: "button", onclick: () => cut.turn() }, t("Turn##a photo")),
        ),
        h(
          "label.check",
          {},
          h("input", { type: "checkbox", checked: cut.isLifted, onchange }),
          h("span", {}, t("Lift the drawing off its paper")),
        ),
        cut.isLifted &&
          slider(t("Take away more"), cut.tolerance, 0.05, 0.55, (tolerance) => Object.assign(cut, { tolerance })),
      ),
      Math.min(cut.frame.width, cut.frame.height) < fewest &&
        h(
          "p.notice.warn.small",
          { role: "status" },
          t("This has too few pixels to print sharply. Take more of the picture, or a larger one."),
        ),
    );
  const action = () => {
    const uri = cut.uri(most);
    if (!uri) throw new Error(nothingLeft);
    return uri;
  };
  return formDialog({ title: t("Drag it into place"), confirm: t("Use it"), body, action });
}

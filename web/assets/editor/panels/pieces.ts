// The snake's pieces.

import { formDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { cellOutline, still } from "../board/drawing";
import { middle, on, symbol } from "../board/sprites";
import { Surface } from "../board/surface";
import { type Cell, directions, range, rectangle, step } from "../model/cells";
import { asNumber, get, keysAt } from "../model/json";
import { keysEverywhere } from "../model/keys";
import { sum } from "../model/lists";
import { bounds } from "../model/sections";
import { leadTo, maxPieceCells, sameShape, shapeWords, tailCell, trace } from "../model/shapes";
import { draft } from "../session/draft";
import { addButton, card, hint, stepper } from "../ui/controls";
import { at } from "../ui/marks";

type Supply = "pieces" | "dust";

const frameAround = (cells: readonly Cell[]) => bounds(cells.map((cell) => ({ ...cell, width: 1, height: 1 })));

/** The piece runs from the edge where it is entered to the edge where it is left. */
function body(shape: string, supply: Supply): View {
  const points = [tailCell, ...trace(shape).cells].map(middle);
  const edge = (i: number) => {
    const [a = tailCell, b = a] = points.slice(i);
    return `${(a.x + b.x) / 2} ${(a.y + b.y) / 2}`;
  };
  const curves = points.slice(1, -1).map(({ x, y }, i) => `Q${x} ${y} ${edge(i + 1)}`);
  const d = `M${edge(0)}${curves.join("")}`;
  return h("g.piece", { class: supply }, h("path.edge", { d }), h("path.skin", { d }), h("path.spots", { d }));
}

const held = (supply: Supply, shape: string): number => asNumber(get(draft.view, [supply, shape]));

async function drawPiece(supply: Supply): Promise<void> {
  const surface = new Surface();
  let shape = "";
  const move = (cell: Cell) => {
    shape = leadTo(shape, cell);
  };
  const view = () => {
    const { cells, facing } = trace(shape);
    const head = cells.at(-1) ?? tailCell;
    const next = directions.map((way) => step(head, way)).filter((cell) => leadTo(shape, cell).length > shape.length);
    // The grid grows only between strokes, so that it stays still under the pointer.
    if (!surface.busy) frame = frameAround([{ x: -2, y: -3 }, { x: 6, y: 3 }, ...cells, ...next]);
    const press = ({ cell }: { cell: Cell }) => {
      const before = shape;
      const cancel = () => {
        shape = before;
      };
      move(cell);
      return { move, cancel };
    };
    return [
      hint(
        t(
          "Lead the head from cell to cell, up to {most}. The piece is what it leaves behind. Go back to shorten it.",
          maxPieceCells,
        ),
      ),
      surface.view(
        { label: t("The piece"), frame, press, describe: () => shapeWords(shape) },
        rectangle(frame, { x: frame.x + frame.width - 1, y: frame.y + frame.height - 1 }).map((cell) =>
          on(cell, symbol("terrain-meadow-ground")),
        ),
        next.map((cell) => cellOutline(cell, "selection")),
        [on(tailCell, symbol("snake-tail")), body(shape, supply), on(head, symbol("snake-head"), facing)],
      ),
    ];
  };
  let frame = frameAround([tailCell]);
  const action = () => addPiece(supply, shape);
  await formDialog({ title: t("Draw a piece"), confirm: t("Add it"), wide: true, body: view, action });
}

function addPiece(supply: Supply, shape: string): void {
  if (shape === "") throw new Error(t("Lead the head at least one cell first."));
  const key =
    [...keysAt(draft.view, supply), ...keysEverywhere(draft.document, supply)].find((other) =>
      sameShape(other, shape),
    ) ?? shape;
  draft.set(t("adding the piece"), [supply, key], held(supply, key) + 1);
}

export function piecesCard(supply: Supply, title: string, purpose: string): View {
  const shapes = keysAt(draft.view, supply);
  const tile = (shape: string) => {
    const label = t("Piece going {turns}", shapeWords(shape));
    const frame = frameAround(range(Math.max(shape.length, 1)).flatMap((i) => trace(shape).cells[i] ?? []));
    const change = (n: number) => draft.setOptional(t("changing the pieces"), [supply, shape], n || undefined);
    return h(
      "li.tile",
      { key: shape, css: { "--cells": String(frame.width + 0.4) }, ...at([supply, shape]) },
      still(frame, label, body(shape, supply)),
      stepper({ label, value: held(supply, shape), min: 0, max: 64, change }),
    );
  };
  return card(
    title,
    [[supply]],
    hint(
      t(
        "{pieces, plural, one {# piece} other {# pieces}}. {purpose}",
        sum(shapes.map((shape) => held(supply, shape))),
        purpose,
      ),
    ),
    h("ul.tiles", {}, shapes.map(tile)),
    h(
      "div.row",
      {},
      addButton(t("Draw a piece"), () => drawPiece(supply)),
    ),
  );
}

/** Makes what has moved in a drawing go there: an animal square by square, the snake cell by cell. */

import { calm, paced } from "./pace";
import { cellAt, counted, placeOf, routeOf } from "./route";
import type { Geometry, Point } from "./types";

const [stepTime, leapTime] = [240, 480];

interface Move {
  mover: SVGElement;
  /** From where it was to where it is. */
  points: Point[];
  /** True of what the step itself moved. What it pushes aside waits for that. */
  leads: boolean;
}

function spotOf(mover: SVGElement): string {
  return `${mover.dataset.move} ${mover.getAttribute("transform")}`;
}

function at({ x, y }: Point, more = ""): Keyframe {
  return { transform: `translate(${x}px, ${y}px) ${more}` };
}

function hops(points: Point[]): Keyframe[] {
  return points.flatMap((point, i) => {
    const last = points[i - 1];
    const landed = at(point, "scale(1)");
    return last ? [at({ x: (last.x + point.x) / 2, y: (last.y + point.y) / 2 - 24 }, "scale(1.3)"), landed] : [landed];
  });
}

/** The head is drawn as it will lie, so on its way it is turned by the difference. */
function slither(points: Point[]): Keyframe[] {
  const headings = points.map((point, i) => {
    const [from = point, to = point] = i === 0 ? points : [points[i - 1], point];
    return Math.atan2(to.y - from.y, to.x - from.x);
  });
  let turn = 0;
  const turns = headings.map(() => 0);
  for (let i = headings.length - 2; i >= 0; i--) {
    const bend = (headings[i] ?? 0) - (headings[i + 1] ?? 0);
    turn += Math.atan2(Math.sin(bend), Math.cos(bend));
    turns[i] = turn;
  }
  return points.map((point, i) => at(point, `rotate(${turns[i]}rad)`));
}

/** A new piece unrolls behind the head. Its joints and scales follow. */
function unroll(part: Element, duration: number): void {
  const [outline, body, joints] = part.querySelectorAll("path");
  for (const path of [outline, body]) {
    const length = path?.getTotalLength();
    path?.animate({ strokeDasharray: [`0 ${length}`, `${length} ${length}`] }, duration);
  }
  (joints ?? part).animate({ opacity: [0, 1] }, { delay: duration, duration: 150, fill: "backwards" });
}

const snakeParts = 'g[stroke-linecap="butt"], :scope > use[href^="#snake-"]';

export class Motion {
  /** When the last movement ends, by performance.now(). */
  stillAt = 0;
  private markup?: string;
  private movers: SVGElement[] = [];
  private parts = new Set<Element>();

  /** touched is the cells of the step that led here. Without them, as on a track, whatever moves counts its way. */
  follow(root: Element, markup: string, geometry: Geometry, touched?: string[]): void {
    if (markup === this.markup) return;
    const [before, known] = [this.movers, this.parts];
    this.markup = markup;
    this.movers = [...root.querySelectorAll<SVGElement>("[data-move]")];
    this.parts = new Set(root.querySelectorAll(snakeParts));
    if (calm.matches) return;

    const moves = this.movesSince(before, geometry, touched);
    const timeOf = ({ points, leads }: Move) =>
      paced(leads ? Math.max(leapTime, (points.length - 1) * stepTime) : leapTime);
    const lead = Math.max(0, ...moves.filter((move) => move.leads).map(timeOf));
    for (const move of moves) {
      const { mover, points, leads } = move;
      const [duration, delay] = [timeOf(move), leads ? 0 : lead];
      const isSnake = mover.dataset.move === "head" || mover.dataset.move === "tail";
      const isGrowing = leads && mover.dataset.move === "head";
      const frames = isGrowing ? slither(points) : isSnake ? points.map((point) => at(point)) : hops(points);
      mover.animate(frames, { duration, delay, fill: "backwards" });
      if (isGrowing) for (const part of this.parts) if (!known.has(part)) unroll(part, duration);
      this.stillAt = Math.max(this.stillAt, performance.now() + delay + duration);
    }
  }

  private movesSince(before: SVGElement[], geometry: Geometry, touched?: string[]): Move[] {
    const [were, are] = [new Set(before.map(spotOf)), new Set(this.movers.map(spotOf))];
    const left = before.filter((old) => !are.has(spotOf(old)));
    const arrived = this.movers.filter((mover) => !were.has(spotOf(mover)));
    const moves: Move[] = [];
    // The animals of a side are alike, so those whose way is known are paired first.
    for (const leads of [true, false]) {
      for (const mover of arrived) {
        for (const [index, old] of left.entries()) {
          if (old.dataset.move !== mover.dataset.move || moves.some((move) => move.mover === mover)) continue;
          const [from, to] = [placeOf(old), placeOf(mover)];
          const ends = [cellAt(geometry, from) ?? "", cellAt(geometry, to) ?? ""];
          const route = touched ? routeOf(touched, ...ends) : counted(ends);
          if (leads && !route) continue;
          const passed = (route ?? []).slice(1, -1).flatMap((cell) => geometry.centres?.[cell] ?? []);
          moves.push({ mover, points: [from, ...passed, to], leads });
          left.splice(index, 1);
        }
      }
    }
    return moves;
  }
}

/** Where the points of an analysis lie in its graph. */

export const frame = { left: 36, right: 10, top: 9, height: 72, foot: 17 };

export class Plot {
  /** length is the number of points that the graph has once it is complete. */
  constructor(
    readonly width: number,
    private readonly length: number,
  ) {}

  x(index: number): number {
    return frame.left + ((this.width - frame.left - frame.right) * index) / Math.max(this.length - 1, 1);
  }

  y(chance: number): number {
    return frame.top + frame.height * (1 - Math.min(Math.max(chance, 0), 1));
  }

  /** The index of the point nearest to x, among the first few that are known. */
  indexAt(x: number, known: number): number {
    return Math.min(Math.max(Math.round((x - frame.left) / (this.x(1) - this.x(0))), 0), known - 1);
  }

  /** A round number of turns between labels, so that they do not touch. */
  labelEvery(turns: number): number {
    const labelWidth = 44;
    const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
    return steps.find((step) => (turns / step) * labelWidth < this.width) ?? 10_000;
  }
}

/** The points that a key may lead to from one of them, the first choice first. */
export function pointsFor<P>(key: string, points: P[], index: number): P[] {
  const ways: Record<string, P[]> = {
    ArrowLeft: points.slice(0, index).reverse(),
    ArrowRight: points.slice(index + 1),
    Home: points.slice(0, 1),
    End: points.slice(-1),
  };
  return ways[key] ?? [];
}

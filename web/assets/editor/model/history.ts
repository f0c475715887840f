/** One undoable step: what it was called, where it was made, and the state on its other side. */
export interface Step<State, Place> {
  readonly label: string;
  readonly place: Place;
  readonly state: State;
}

const depth = 500;

/** History keeps whole states, which is cheap because they share all that did not change. */
export class History<State, Place> {
  private readonly past: Step<State, Place>[] = [];
  private future: Step<State, Place>[] = [];
  private gesture: unknown;
  /** What could be redone before the latest step, which comes back if that is cancelled. */
  private displaced: Step<State, Place>[] = [];

  constructor(public present: State) {}

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label;
  }

  /** Changes in a row that name the same gesture (a stroke, a run of typing) make one step. */
  record(state: State, label: string, place: Place, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.push({ label, place, state: this.present });
      if (this.past.length > depth) this.past.shift();
      this.displaced = this.future;
    }
    this.gesture = gesture;
    this.future = [];
    this.present = state;
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  /** Takes back a gesture that is under way as if it had never begun, and reports whether it had changed anything. */
  cancel(gesture: unknown): boolean {
    const step = gesture === this.gesture ? this.past.pop() : undefined;
    if (step === undefined) return false;
    this.present = step.state;
    this.future = this.displaced;
    this.endGesture();
    return true;
  }

  undo(): Step<State, Place> | undefined {
    return this.travel(this.past, this.future);
  }

  redo(): Step<State, Place> | undefined {
    return this.travel(this.future, this.past);
  }

  private travel(from: Step<State, Place>[], to: Step<State, Place>[]): Step<State, Place> | undefined {
    const step = from.pop();
    if (step === undefined) return undefined;
    to.push({ ...step, state: this.present });
    this.present = step.state;
    this.endGesture();
    return step;
  }
}

// The scenario being edited. Every change goes through here, which is what makes all of them undoable.

import { redraw } from "../../lib/view";
import { History, type Step } from "../model/history";
import { type Dict, dict, equal, type Json, keysAt, type Path, set, setOrDrop } from "../model/json";
import { nameOf } from "../model/names";
import { BASE, viewOf, withView } from "../model/variants";
import { nextVersion, type Version } from "../model/version";
import { goTo, type Place, place } from "./place";

type Change = (scenario: Dict) => Dict;

class Draft {
  private history = new History<Version, Place>({ source: "", edited: false });
  private readonly listeners: (() => void)[] = [];
  private lastReadable = dict();
  private shown = { document: dict(), variant: BASE, view: dict() };

  open(version: Version): void {
    this.history = new History(version);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  get version(): Version {
    return this.history.present;
  }

  /** The whole file; while the source cannot be read, the last one that could. */
  get document(): Dict {
    this.lastReadable = this.version.document ?? this.lastReadable;
    return this.lastReadable;
  }

  get variants(): string[] {
    return keysAt(this.document, "variants");
  }

  get variant(): string {
    return this.variants.includes(place.variant) ? place.variant : BASE;
  }

  variantName(variant: string): string {
    return nameOf(this.document, "variants", variant);
  }

  /** The scenario as it is played under the chosen variant. */
  get view(): Dict {
    const { document, variant } = this;
    if (this.shown.document !== document || this.shown.variant !== variant) {
      this.shown = { document, variant, view: viewOf(document, variant) };
    }
    return this.shown.view;
  }

  /** Changes the scenario under the chosen variant. Edits in a row with one gesture are undone together. */
  edit(label: string, change: Change, gesture?: unknown): void {
    const view = change(this.view);
    if (!equal(view, this.view)) this.editDocument(label, (whole) => withView(whole, this.variant, view), gesture);
  }

  /** Sets one value. Typing on in the same field is one step. */
  set(label: string, path: Path, value: Json | undefined): void {
    this.edit(label, (view) => set(view, path, value), typingGesture(path));
  }

  /** Sets a value that the file leaves out when it is empty. */
  setOptional(label: string, path: Path, value: Json | undefined): void {
    this.edit(label, (view) => setOrDrop(view, path, value), typingGesture(path));
  }

  editDocument(label: string, change: Change, gesture?: unknown): void {
    const { version } = this;
    const changed = version.document && change(version.document);
    if (!changed || equal(changed, version.document)) return;
    this.replace(label, nextVersion(version, changed, this.variant === BASE), gesture);
  }

  replace(label: string, version: Version, gesture?: unknown): void {
    this.history.record(version, label, place, gesture);
    this.announce();
  }

  endGesture(): void {
    this.history.endGesture();
  }

  cancelGesture(gesture: object): void {
    if (this.history.cancel(gesture)) this.announce();
  }

  get undoLabel(): string | undefined {
    return this.history.undoLabel;
  }

  get redoLabel(): string | undefined {
    return this.history.redoLabel;
  }

  undo(): void {
    this.arrive(this.history.undo());
  }

  redo(): void {
    this.arrive(this.history.redo());
  }

  /** Goes to where the step was made, so that nothing is undone out of sight. */
  private arrive(step: Step<Version, Place> | undefined): void {
    if (!step) return;
    goTo(step.place);
    this.announce();
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
    redraw();
  }
}

function typingGesture(path: Path): string | undefined {
  const typing = document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio])");
  return typing ? JSON.stringify(path) : undefined;
}

export const draft = new Draft();

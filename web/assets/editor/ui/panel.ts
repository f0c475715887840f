import type { View } from "../../lib/view";

/** One tab of the editor. */
export interface Panel {
  readonly id: string;
  readonly name: string;
  /** The top-level keys of the file that it edits. */
  readonly keys: readonly string[];
  main(): View;
  aside?(): View;
  /** Handles a shortcut, and reports whether it was one. */
  shortcut?(key: string): boolean;
}

import { afterRedraw } from "../lib/view";
import type { Chooser } from "./chooser";

/** Whoever plays by keyboard is taken to the next thing to choose, and never to "End the turn" while there is another. */
export function installFocus(chooser: Chooser): void {
  let byKeyboard = false;
  document.addEventListener("keydown", ({ key }) => (byKeyboard = ["Enter", " ", "Escape"].includes(key)), true);
  document.addEventListener("pointerdown", () => (byKeyboard = false), true);
  const moveOn = () => {
    const now = document.activeElement;
    const isPlaying = now === document.body || now?.matches("#controls button, #tray button, .target");
    if (!byKeyboard || !isPlaying) return;
    const places = chooser.rivals ? [] : ["#controls .roll, #controls .face", ".target"];
    const next = [...places, "#controls .primary:enabled", "#controls button:enabled"]
      .map((place) => document.querySelector<HTMLElement | SVGElement>(place))
      .find(Boolean);
    next?.focus({ preventScroll: true });
  };
  chooser.onChange(() => afterRedraw(moveOn));
}

/** A double tap plays one action, although the first tap may have put another button under the finger. */

/** How long the shield lies after a tap, and after the page has changed, however long that took. */
const [afterTap, afterChange] = [600, 300];
const playsSomething = "#controls button, #tray button, #undo, #board, .arrow, .token-choice";

/** For a moment after a tap, a disc lies on its place and takes further taps. */
export function guardAgainstDoubleTaps(): void {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let [timer, until] = [0, 0];
  const lift = () => {
    if (document.querySelector(".game[data-busy]")) return;
    changes.disconnect();
    shield.remove();
  };
  const lay = (time: number) => {
    // A modal dialog lies above everything that is not in it.
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
    until = Math.max(until, performance.now() + time);
    clearTimeout(timer);
    timer = setTimeout(lift, until - performance.now());
  };
  const changes = new MutationObserver(() => lay(afterChange));
  const onclick = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const isByKey = detail === 0;
    if (isByKey || !(target === shield || (target instanceof Element && target.closest(playsSomething)))) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    lay(afterTap);
    changes.observe(document.body, { subtree: true, attributeFilter: ["open", "data-busy"] });
  };
  // The focus moves on to the next choice, so a key that is held would play them all.
  const onkeydown = (event: KeyboardEvent) => {
    // eslint-disable-next-line baseline/use-baseline -- only phones' own keyboards lacked it, and they hold no key
    const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
    if (!isHeld || !(event.target instanceof Element && event.target.closest(playsSomething))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onclick, true);
  addEventListener("keydown", onkeydown, true);
}

/** The witch's track. On a phone it is longer than its window, which follows him. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { afterRedraw, h, mount, type View } from "../lib/view";
import type { Board } from "./board";
import { calm } from "./pace";
import { cellAt, placeOf } from "./route";
import type { Session } from "./session";

/** How far he has left to go, for when his castle is out of the window. */
function castle(spaces: number): View {
  const label = t("{count, plural, one {# space} other {# spaces}} to the end of the witch's track", spaces);
  const sign = h("svg.picture", { viewBox: "0 0 1 1" }, h("use", { href: "#figure-castle", width: 1, height: 1 }));
  return h("span.counter", { role: "img", "aria-label": label, title: label }, sign, spaces);
}

export function installTrack(session: Session, board: Board): void {
  const pane = find("#track");
  let toGo: number | undefined;
  const follow = () => {
    const [geometry, witch] = [session.position?.track_geometry, pane.querySelector("[data-move=witch]")];
    if (!geometry || !witch) return;
    const place = placeOf(witch);
    toGo = Object.keys(geometry.centres ?? {}).length - 1 - Number(cellAt(geometry, place));
    afterRedraw(() => {
      // What scrolls must be within reach of the keyboard.
      pane.tabIndex = pane.scrollWidth > pane.clientWidth ? 0 : -1;
      const left = (place.x / geometry.width) * pane.scrollWidth - pane.clientWidth / 3;
      pane.scrollTo({ left, behavior: session.isNews && !calm.matches ? "smooth" : "auto" });
    });
  };
  mount(pane, () => board.trackView());
  mount(find("#to-go"), () => toGo !== undefined && castle(toGo));
  session.on("position", () => afterRedraw(follow));
}

/** Stars rain on the board when people win. */

import { find } from "../lib/page";
import { h, icon, mount } from "../lib/view";
import type { Session } from "./session";

const stars = Array.from({ length: 16 }, (_, i) =>
  h("span", { css: { left: `${(i * 37) % 96}%`, "animation-delay": `${500 + ((i * 410) % 1100)}ms` } }, icon("star")),
);

export function installCheer(session: Session): void {
  mount(find("#cheer"), () => {
    const { isNews, position, game } = session;
    return isNews && position?.result === "won" && !game.places[(game.winner ?? 0) - 1]?.bot && stars;
  });
}

// A picture drawn by the server, whose spaces can be clicked: the Serpent's spiral or the witch's track.

import { api } from "../../lib/api";
import type { EditingPictureReply as Picture } from "../../lib/api-types";
import { h, type View } from "../../lib/view";
import type { Cell as Point } from "../model/cells";
import { type Dict, stringify } from "../model/json";
import { Remote } from "../session/remote";

export interface Spaces {
  readonly label: (space: number) => string;
  readonly className?: (space: number) => string | undefined;
  readonly press: (space: number) => void;
}

const steps = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
]);

export class ClickablePicture {
  private readonly remote: Remote<Picture>;
  private focused = 1;

  constructor(part: "board" | "track") {
    this.remote = new Remote((source, signal) => api.post<Picture>("/editor/picture", { source, part }, { signal }));
  }

  /** The scenario need hold only what the picture shows, so that an error elsewhere does not hide it. */
  view(scenario: Dict, spaces: Spaces): View {
    const picture = this.remote.get(stringify(scenario));
    const failure = this.remote.failure && h("p.notice.bad", {}, this.remote.failure);
    if (!picture) return h("div.mat.clickable", {}, failure);
    const numbered = Object.entries(picture.centres ?? {}).filter(([name]) => /^\d+$/.test(name));
    if (!(this.focused in (picture.centres ?? {}))) this.focused = 1;
    const viewBox = `0 0 ${picture.width} ${picture.height}`;
    return h(
      "div.mat.clickable",
      {},
      h("div", { html: picture.svg }),
      h(
        "svg",
        { viewBox },
        numbered.map(([name, centre]) => this.target(Number(name), centre, spaces)),
      ),
      failure,
    );
  }

  private target(space: number, { x, y }: Point, spaces: Spaces): View {
    const onkeydown = (event: KeyboardEvent) => {
      const by = steps.get(event.key);
      const picture = (event.target as Element).parentElement;
      if (by) picture?.querySelector<SVGElement>(`[data-space="${space + by}"]`)?.focus();
      else if (event.key === " " || event.key === "Enter") spaces.press(space);
      else return;
      event.preventDefault();
    };
    return h("circle.target", {
      class: spaces.className?.(space),
      cx: x,
      cy: y,
      r: 48,
      role: "button",
      tabindex: space === this.focused ? 0 : -1,
      "aria-label": spaces.label(space),
      "data-space": space,
      onclick: () => spaces.press(space),
      onfocus: () => Object.assign(this, { focused: space }),
      onkeydown,
    });
  }
}

/** Serpent's players: their faces, how they stand, and what each threw last. */

import { find } from "../lib/page";
import { h, mount, type View } from "../lib/view";
import { dice } from "./dice";
import { botFace } from "./faces";
import type { Session } from "./session";
import { picture } from "./things";
import type { Turns } from "./turns";
import type { Thing } from "./types";

/** A throw stays with its player until her next, however quickly the others play. */
const lastThrows = new Map<number, { dice: Thing[]; turn: number }>();

/** A bot's face, or a person's animal. */
export function portrait({ game, position }: Session, place: number): View {
  const [bot, side] = [game.places[place]?.bot, position?.sides?.[place]];
  return side && h("span.portrait", {}, bot ? botFace(place, bot) : picture(side.picture));
}

function list(
  session: Session,
  look: string,
  current: number | undefined,
  describe: (side: Thing, place: number) => View,
): View {
  const { sides, result } = session.position ?? {};
  const entry = (side: Thing, place: number) => {
    const thrown = lastThrows.get(place);
    return h(
      "li",
      { "aria-current": place === current && result === "open" },
      portrait(session, place),
      describe(side, place),
      thrown && dice(thrown.dice, thrown.turn),
    );
  };
  return sides && h("ul.plain-list", { class: look }, sides.map(entry));
}

export function sides(session: Session): View {
  return list(session, "sides", session.position?.seat, (side, place) => [
    h("div.grow", {}, h("strong", {}, side.name), h("p.small.muted", {}, side.note)),
    session.game.places[place]?.bot && picture(side.picture),
  ]);
}

export function installPlayers(session: Session, turns: Turns): void {
  session.on("position", () => {
    const { last } = session.position ?? {};
    if (!session.isNews) lastThrows.clear();
    if (last?.dice) lastThrows.set(last.place, { dice: last.dice, turn: session.stop.turn?.number ?? 0 });
  });
  mount(find("#players"), () =>
    list(session, "players", turns.unseen?.place ?? session.position?.seat, (side) => h("span.name", {}, side.name)),
  );
}

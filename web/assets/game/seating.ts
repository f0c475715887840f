/** The dialog for who rolls, who sits where, and how fast things move. */

import { openDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { h, icon, type View } from "../lib/view";
import { seatsDialog } from "../live/seats";
import { button } from "./button";
import { pace, setPace } from "./pace";
import { portrait } from "./players";
import type { Session } from "./session";

function picker(id: string, label: View, value: string, options: object, pick: (value: string) => unknown): View {
  const onchange = ({ target }: Event) => pick((target as HTMLSelectElement).value);
  const entries = Object.entries(options).map(([value, name]) => h("option", { value }, name));
  return h("label.row.seating", {}, label, h("select", { id, value, onchange }, entries));
}

function seats(session: Session): View {
  const players = { "": t("A person"), casual: t("Casual bot"), expert: t("Expert bot"), random: t("Random bot") };
  return session.game.places.map(({ name, bot = "" }, seat) =>
    picker(`seat-${seat + 1}`, [portrait(session, seat), h("span.grow", {}, name)], bot, players, (chosen) =>
      session.arrange({ seat, bot: chosen }),
    ),
  );
}

function realDice(session: Session): View {
  const onchange = () => session.arrange({ dice: session.atTable ? "coil" : "table" });
  const box = h("input", { type: "checkbox", id: "at-table", checked: session.atTable, onchange });
  return h("label.check", {}, box, t("We roll real dice"));
}

export async function seatingDialog(session: Session): Promise<void> {
  const paces = { slow: t("Slow##a pace"), steady: t("Steady##a pace"), quick: t("Quick##a pace") };
  const body = (answer: (invites: boolean) => void) => [
    !session.game.guest && [session.position?.sides && h("div.stack.tight", {}, seats(session)), realDice(session)],
    picker("pace", h("span.grow", {}, t("Pace on this screen")), pace(), paces, setPace),
    !session.game.guest &&
      button("seats", "", () => answer(true), [icon("link"), t("Play on several devices")], { id: "seats" }),
  ];
  if (await openDialog({ title: t("At the table"), body })) await seatsDialog(session.game.id);
}

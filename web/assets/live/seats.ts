/** The host's dialog that gives seats to other devices and ends them, and a guest's way out. */

import "./seats.css";
import { api } from "../lib/api";
import type { GamesGameView, GamesInvitation, GamesPlace } from "../lib/api-types";
import { formDialog, openDialog } from "../lib/dialog";
import { drawing } from "../lib/drawing";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { messageOf } from "../lib/toast";
import { bound, h, icon, redraw, type View } from "../lib/view";
import { follow } from "./follow";

/** A place's number, or the table view. */
type Seat = number | "table";

class Seats {
  private offered?: GamesInvitation & { seat: Seat };
  private refusal?: string;
  private readonly typed: { players: string };

  constructor(public game: GamesGameView) {
    this.typed = { players: game.players ?? "" };
  }

  async refresh(): Promise<void> {
    const { seat } = this.offered ?? {};
    const wasTaken = this.isTaken(seat);
    this.game = await api.get<GamesGameView>(`/games/${this.game.id}`);
    if (!wasTaken && this.isTaken(seat) && seat === this.offered?.seat) this.offered = undefined;
    redraw();
  }

  private isTaken(seat?: Seat): boolean {
    return seat === "table" ? this.game.watched : this.game.places[seat ?? -1]?.taken === true;
  }

  /** A toast would lie behind the dialog. */
  private async attempt(change: () => Promise<unknown>): Promise<void> {
    this.refusal = undefined;
    try {
      await change();
      await this.refresh();
    } catch (error) {
      this.refusal = messageOf(error);
    }
  }

  private button(id: string, label: View, change: () => Promise<unknown>): View {
    return h("button.button.small", { id, key: id, type: "button", onclick: () => this.attempt(change) }, label);
  }

  private inviteButton(seat: Seat): View {
    return this.button(`invite-${seat}`, t("Show the code"), async () => {
      this.offered = { ...(await api.post<GamesInvitation>(`/games/${this.game.id}/seats/${seat}`)), seat };
    });
  }

  private endButton(seat: Seat): View {
    return this.button(`end-${seat}`, t("End##a seat"), async () => {
      await api.delete(`/games/${this.game.id}/seats/${seat}`);
      if (this.offered?.seat === seat) this.offered = undefined;
    });
  }

  private row(seat: Seat, name: string, state: View, ...tools: View[]): View {
    return h(
      "li.stack.tight",
      { key: seat, "data-seat": seat, "aria-label": name },
      h(
        "div.row",
        {},
        h("div.grow", {}, h("strong", {}, name), h("p.small.muted", { role: "status" }, state)),
        h("div.row", {}, tools),
      ),
      this.offered?.seat === seat && code(this.offered),
    );
  }

  private placeRow({ name, bot, taken, mine }: GamesPlace, seat: number): View {
    if (bot) return this.row(seat, name, t("A bot plays this seat."));
    if (!taken) return this.row(seat, name, t("Plays on this device."), this.inviteButton(seat));
    const state = mine ? t("Has joined on this device.") : t("Has joined on another device.");
    return this.row(seat, name, [icon("check"), state], this.endButton(seat));
  }

  private tableRow(): View {
    const { id, watched } = this.game;
    const state = watched ? [icon("check"), t("Another device shows it.")] : t("For a tablet or a television.");
    const open = h("a.button.small", { id: "table-view", href: `/games/${id}/table` }, t("Open here"));
    return this.row(
      "table",
      t("The table view"),
      state,
      open,
      this.inviteButton("table"),
      watched && this.endButton("table"),
    );
  }

  /** Where everybody plays together, it takes names to tell whose turn it is. */
  private naming(): View {
    const { id, version, title, date, places, seats } = this.game;
    if (seats.length > 1 || places.length > 1 || places[0]?.taken) return undefined;
    const save = () => api.post(`/games/${id}/edits`, { version, op: "describe", title, date, ...this.typed });
    const onkeydown = ({ key }: KeyboardEvent) => (key === "Enter" ? this.attempt(save) : undefined);
    return h(
      "div.row.bottom",
      {},
      h(
        "label.field.grow",
        {},
        h("span", {}, t("Who plays? Names in the order of their turns, with commas between")),
        h("input", { id: "seat-names", type: "text", autocomplete: "off", onkeydown, ...bound(this.typed, "players") }),
      ),
      this.button("save-names", t("Save"), save),
    );
  }

  view(): View {
    return [
      h("p", {}, t("Whoever scans a seat's code plays that seat on their own device, without the password.")),
      this.game.game === "salamamba" &&
        h("p.small.muted", {}, t("What a player peeks at is then shown to that player alone.")),
      this.naming(),
      h(
        "ul.plain-list.seats",
        {},
        this.game.places.map((place, seat) => this.placeRow(place, seat)),
        this.tableRow(),
      ),
      this.refusal && h("p.notice.bad", { role: "alert" }, this.refusal),
    ];
  }
}

function code({ qr, link, path, why, code }: GamesInvitation): View {
  const drawn = (shown: Element) => shown.scrollIntoView({ block: "nearest" });
  const address = h("code.small", { id: "join-link", translate: "no" }, link ?? location.origin + path);
  const shown = qr
    ? [drawing(qr), h("p.small", {}, t("Scan this with the camera. It works once, within a day.")), address]
    : [
        h("p.notice.warn", {}, why, " ", h("a", { href: "/settings" }, t("Settings"))),
        h("p.small", {}, t("Another browser on this computer can join here:")),
        address,
      ];
  return h("div.invitation", { key: code, drawn }, shown);
}

export async function seatsDialog(id: string): Promise<void> {
  const seats = new Seats(await api.get<GamesGameView>(`/games/${id}`));
  const stop = follow(id, { stamp: () => seats.game.stamp, catchUp: () => seats.refresh() });
  await openDialog({ title: t("Play on several devices"), body: () => seats.view() });
  stop();
}

export async function leaveSeat({ id }: { id: string }): Promise<void> {
  await formDialog({
    title: t("Leave this game?"),
    body: t("To come back, you need a new code."),
    confirm: t("Leave the game"),
    danger: true,
    action: () => api.post(`/games/${id}/leave`).then(() => navigate("/")),
  });
}

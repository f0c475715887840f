/** The New game form, beside the board that the game will start from. */

import { botFace } from "../game/faces";
import { api, query } from "../lib/api";
import type { Game, GamesOffer, GamesStart } from "../lib/api-types";
import { drawing } from "../lib/drawing";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { navigate } from "../lib/page";
import { bound, h, icon, type Props, type View } from "../lib/view";

function field(label: string, control: View, hint?: string): View {
  return h("label.field", {}, h("span", {}, label), control, hint && h("small", {}, hint));
}

function select(props: Props, options: [value: string | number, label: string][]): View {
  return h(
    "select",
    props,
    options.map(([value, label]) => h("option", { value }, label)),
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export class NewGame {
  /** seats is empty until another number than the variant's own is chosen. */
  private readonly chosen = { dice: "coil", players: "", variant: "", stars: "1", seats: "" };
  private readonly seats: { name: string; bot: string }[] = [];
  private asking?: AbortController;

  constructor(private offer: GamesOffer) {
    this.chosen.variant = offer.variant;
  }

  private get hasSeats(): boolean {
    return this.offer.pieces.length > 0;
  }

  private get taken(): { name: string; bot: string }[] {
    const count = Number(this.chosen.seats) || this.offer.seats;
    while (this.seats.length < count) this.seats.push({ name: "", bot: "" });
    return this.seats.slice(0, count);
  }

  view(): View {
    const { chosen, offer } = this;
    const stars = range(1, offer.levels).map((level): [number, string] => [
      level,
      t("{count, plural, one {# star} other {# stars}}", level),
    ]);
    const variants = offer.variants.map(({ key, name }): [string, string] => [key, name]);
    return [
      h("div.mat", {}, drawing(offer.board)),
      h(
        "form.card.stack",
        { id: "start-game", onsubmit: once(() => this.start()) },
        h("h2", {}, t("New game")),
        h(
          "fieldset.stack.tight",
          {},
          h("legend", {}, t("Who rolls?")),
          this.dice("coil", t("Coil rolls and draws"), t("Play right here, on the screen.")),
          this.dice("table", t("We play at the table"), t("Enter what the real dice and tokens show.")),
        ),
        variants.length > 0 &&
          field(t("Variant"), select(this.changingBoard("variant"), [["", t("The standard game")], ...variants])),
        this.hasSeats
          ? this.seating()
          : field(
              t("Players"),
              h("input", {
                type: "text",
                name: "players",
                placeholder: t("Ann, Bo"),
                autocomplete: "off",
                ...bound(chosen, "players"),
              }),
              t("Names in the order of their turns. You can leave this empty."),
            ),
        stars.length > 1 &&
          field(
            t("Level"),
            select({ name: "stars", ...bound(chosen, "stars") }, stars),
            t("With more stars, the witch has a head start."),
          ),
        h("button.button.primary", {}, icon("dice"), t("Start the game")),
      ),
    ];
  }

  private dice(value: string, label: string, hint: string): View {
    const onchange = () => {
      this.chosen.dice = value;
    };
    const radio = h("input", { type: "radio", name: "dice", value, checked: this.chosen.dice === value, onchange });
    return h("label.check", {}, radio, h("span", {}, label, h("small", {}, hint)));
  }

  private seating(): View {
    const { fewest_seats, pieces } = this.offer;
    const counts = range(fewest_seats, pieces.length).map((count): [number, string] => [
      count,
      t("{count} seats", count),
    ]);
    const rows = this.taken.map((seat, index) => {
      const number = index + 1;
      return h(
        "div.seat",
        {},
        seat.bot ? botFace(index, seat.bot) : drawing(pieces[index] ?? "", { "aria-hidden": true }),
        h("input", {
          type: "text",
          name: `name-${number}`,
          "aria-label": t("Name in seat {seat}", number),
          placeholder: t("Name"),
          autocomplete: "off",
          ...bound(seat, "name"),
        }),
        select({ name: `bot-${number}`, "aria-label": t("Who plays seat {seat}", number), ...bound(seat, "bot") }, [
          ["", t("A person")],
          ["casual", t("Casual bot")],
          ["expert", t("Expert bot")],
        ]),
      );
    });
    return h(
      "div.stack.tight",
      {},
      field(t("Players"), select({ ...this.changingBoard("seats"), value: rows.length }, counts)),
      rows,
    );
  }

  /** The props of a drop-down whose choice shows on the board. */
  private changingBoard(name: "variant" | "seats"): Props {
    const onchange = async () => {
      const { variant, seats } = this.chosen;
      this.asking?.abort();
      this.asking = new AbortController();
      const path = `/scenarios/${this.offer.scenario}/new-game${query({ variant, seats })}`;
      this.offer = await api.get<GamesOffer>(path, { signal: this.asking.signal });
      if (Number(this.chosen.stars) > this.offer.levels) this.chosen.stars = "1";
    };
    return { name, ...bound(this.chosen, name), onchange };
  }

  private async start(): Promise<void> {
    const { dice, players, variant, stars } = this.chosen;
    const start: GamesStart = {
      dice: dice === "table" ? "table" : "coil",
      variant,
      stars: Number(stars),
      ...(this.hasSeats ? { seats: this.taken } : { players }),
    };
    const { id } = await api.post<Game>(`/scenarios/${this.offer.scenario}/games`, start);
    await navigate(`/games/${id}`);
  }
}

/** How well the bots play, in playtests and in tuning. */

import { t } from "../lib/messages";
import { h, type View } from "../lib/view";
import { botAt, strengthOf } from "./choice";

export class Strength {
  private value = 50;

  get bot(): string {
    return botAt(this.value);
  }

  /** Takes a bot's strength, and says whether it has one. */
  adopt(bot: string): boolean {
    this.value = strengthOf(bot) ?? this.value;
    return this.bot === bot;
  }

  get said(): string {
    const named: Record<string, string> = {
      careless: t("Careless, often slips"),
      casual: t("Casual, like a child"),
      expert: t("Expert, thinks ahead"),
    };
    return named[this.bot] ?? t("Strength {strength} of 100", this.value);
  }

  view(): View {
    const oninput = ({ target }: Event) => {
      this.value = Number((target as HTMLInputElement).value);
    };
    const slider = { type: "range", id: "strength", min: 0, max: 100, list: "named-strengths" };
    return h(
      "div.field.strength",
      {},
      h(
        "span",
        {},
        h("label", { for: "strength" }, t("Who plays")),
        " ",
        h("span.muted", { id: "strength-name" }, this.said),
      ),
      h("input", { ...slider, value: String(this.value), "aria-valuetext": this.said, oninput }),
      h(
        "datalist",
        { id: "named-strengths" },
        [0, 50, 100].map((value) => h("option", { value })),
      ),
    );
  }
}

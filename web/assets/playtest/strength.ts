/** How well the bots play, in playtests and in tuning. */

import { FamilyStrength, rememberedStrength, rememberStrength } from "../analysis/strength";
import { t } from "../lib/messages";
import { h, type View } from "../lib/view";
import { botAt, strengthOf } from "./choice";

export class Strength {
  readonly family = new FamilyStrength((strength) => this.choose(strength));
  private value = rememberedStrength() ?? 50;

  private choose(strength: number): void {
    this.value = strength;
    rememberStrength(strength);
  }

  get bot(): string {
    return botAt(this.value);
  }

  /** Takes an earlier playtest's strength, unless one was chosen in this browser. */
  adopt(bot: string): void {
    this.value = rememberedStrength() ?? strengthOf(bot) ?? this.value;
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
      this.choose(Number((target as HTMLInputElement).value));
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

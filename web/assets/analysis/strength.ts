/** How strongly we play: the setting, and Coil's estimate of it from the recorded games. */

import { api } from "../lib/api";
import type { Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { JobBar } from "../lib/progress";
import { storage } from "../lib/storage";
import { h, icon, redraw, type View } from "../lib/view";

/** The result of the job that POST /strength starts. */
interface Estimate {
  strength: number;
  text: string;
}

export const expert = 100;

const rememberedAs = "strength";

/** The setting that was last chosen in this browser, on any page. */
export function rememberedStrength(): number | undefined {
  const strength = Number(storage.get(rememberedAs));
  return Number.isInteger(strength) && strength >= 0 && strength <= expert ? strength : undefined;
}

export function rememberStrength(strength: number): void {
  storage.set(rememberedAs, String(strength));
}

export function strengthName(strength: number): string {
  return t("{strength, select, 0 {careless} 50 {casual} 100 {expert} other {strength {strength}}}", String(strength));
}

/** A button that asks for the estimate, hands it to use, and then says how sure it is. */
export class FamilyStrength {
  private readonly bar = new JobBar(t("Looking through our games"));
  private said = "";

  constructor(private readonly use: (strength: number) => void) {}

  view(): View {
    return h(
      "div.stack.tight",
      { id: "family-strength" },
      this.bar.view(),
      !this.bar.busy &&
        h(
          "div.row",
          {},
          h(
            "button.button.small",
            { type: "button", id: "our-strength", onclick: once(() => this.estimate()) },
            icon("search"),
            t("Estimate it from our games"),
          ),
        ),
      h("p.small.muted", { role: "status" }, this.said),
    );
  }

  private async estimate(): Promise<void> {
    this.said = "";
    const { state, result } = await this.bar.follow(await api.post<Job<Estimate>>("/strength", {}), () => undefined);
    if (result) {
      this.said = result.text;
      this.use(result.strength);
    } else if (state === "finished") {
      this.said = t("There is no game of yours to go by yet. Those of bots and the sample games do not count.");
    }
    redraw();
  }
}

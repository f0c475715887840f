/** How long a turn takes at the family's table, which all minutes rest on. */

import { ApiError, api } from "../lib/api";
import type { Pace } from "../lib/api-types";
import { locale, t } from "../lib/messages";
import { once } from "../lib/once";
import { bound, h, type View } from "../lib/view";
import { field, page } from "./page";

const seconds = (value: number) => value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 1 });

export class PaceForm {
  private pace = page.pace;
  private readonly form = { typed: page.pace.set ? seconds(page.pace.set) : "" };
  private refusal = "";

  constructor(private readonly changed: () => Promise<void>) {}

  private get source(): string {
    const { set, recorded, games, usual } = this.pace;
    const otherwise = recorded
      ? t(
          "{games, plural, one {Your timed game shows} other {Your # timed games show}} {seconds} seconds a turn.",
          games,
          seconds(recorded),
        )
      : t("Coil assumes {seconds} seconds until you record a game as you play it.", seconds(usual));
    return set ? t("Empty the field to do without your own figure. {otherwise}", otherwise) : otherwise;
  }

  private async save(): Promise<void> {
    this.refusal = "";
    try {
      this.pace = await api.put<Pace>(`/paces/${page.game}`, this.form);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.refusal = error.message;
      return;
    }
    this.form.typed = this.pace.set ? seconds(this.pace.set) : "";
    await this.changed();
  }

  view(): View {
    const placeholder = seconds(this.pace.recorded ?? this.pace.usual);
    const input = { type: "text", id: "pace", inputmode: "decimal", placeholder, ...bound(this.form, "typed") };
    return [
      h(
        "form.row.bottom",
        { onsubmit: once(() => this.save()) },
        field(t("Seconds that a turn takes you"), h("input", input)),
        h("button.button", { id: "set-pace" }, t("Set##the pace")),
      ),
      h("p.muted.small", { id: "pace-source", role: "status" }, this.source),
      this.refusal && h("p.notice.bad", { role: "alert" }, this.refusal),
    ];
  }
}

/** Opens the runner's further choices at the pace. */
export function showPace(): void {
  const input = document.querySelector<HTMLElement>("#pace");
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
}

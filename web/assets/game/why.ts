/** "Why did that happen?": which house rules fired at the step that is showing, and why the others did not. */

import { api, isAborted } from "../lib/api";
import type { GamesExplanation, RulesFiring } from "../lib/api-types";
import { t } from "../lib/messages";
import { messageOf } from "../lib/toast";
import { h, redraw, type View } from "../lib/view";
import type { Session } from "./session";

function entry({ title, fired, idle, why }: RulesFiring): View {
  const verdict = fired ? h("span.badge.magic", {}, t("fired##a house rule")) : h("span.badge", {}, t("did not fire"));
  return h("li", {}, h("strong", {}, title), " ", !idle && verdict, h("p.small.muted", {}, why));
}

export class Why {
  private isOpen = new URLSearchParams(location.search).has("why");
  private answer?: RulesFiring[] | string;
  private asking?: AbortController;

  constructor(private readonly session: Session) {
    session.on("position", () => this.ask());
  }

  view(): View {
    const { position, previewing } = this.session;
    if (!position || position.error || previewing !== undefined) return undefined;
    const ontoggle = ({ target }: Event) => {
      const { open } = target as HTMLDetailsElement;
      if (open === this.isOpen) return;
      this.isOpen = open;
      this.ask();
    };
    return h("details.card", { open: this.isOpen, ontoggle }, h("summary", {}, t("Why did that happen?")), this.body());
  }

  private body(): View {
    const { answer } = this;
    if (typeof answer !== "object") return answer && h("p.notice.bad.small", {}, answer);
    const [came, idle] = [answer.filter((firing) => !firing.idle), answer.filter((firing) => firing.idle)];
    return [
      came.length > 0
        ? h("ol.firings", {}, came.map(entry))
        : h("p.muted.small", {}, t("No house rule had a part in this step.")),
      idle.length > 0 &&
        h(
          "details",
          { id: "idle-rules" },
          h("summary.small", {}, t("The other rules")),
          h("ul.plain-list.firings", {}, idle.map(entry)),
        ),
    ];
  }

  private async ask(): Promise<void> {
    const { game, at, previewing } = this.session;
    this.asking?.abort();
    if (!this.isOpen || previewing !== undefined) {
      this.answer = undefined;
      return;
    }
    this.asking = new AbortController();
    try {
      const { signal } = this.asking;
      this.answer = (await api.get<GamesExplanation>(`/games/${game.id}/positions/${at}/rules`, { signal })).firings;
    } catch (error) {
      if (!isAborted(error)) this.answer = messageOf(error);
    }
    redraw();
  }
}

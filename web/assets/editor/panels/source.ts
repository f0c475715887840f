// The file itself, for those who want it.

import { t } from "../../lib/messages";
import { afterRedraw, h } from "../../lib/view";
import { range } from "../model/cells";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { hint, typed } from "../ui/controls";
import { spotlight } from "../ui/marks";
import type { Panel } from "../ui/panel";

/** Puts the caret at the start of a line. */
export function showLine(line: number): void {
  afterRedraw(() => {
    const field = document.querySelector<HTMLTextAreaElement>(".source textarea");
    const offset = field?.value.split("\n", line - 1).reduce((total, text) => total + text.length + 1, 0) ?? 0;
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(offset, offset);
    document.querySelector(".source .spotlight")?.scrollIntoView({ block: "center" });
  });
}

export const sourcePanel: Panel = {
  id: "source",
  name: t("Source"),
  keys: [],
  main() {
    const { version } = draft;
    // After a change in another panel, the server has yet to write the file.
    const waiting = version.edited && findings.version !== version;
    const text = (version.edited ? findings.source : version.source).replace(/\r\n?/g, "\n");
    const lines = text.split("\n").length;
    const oninput = (event: Event) =>
      draft.replace(t("editing the source"), { source: typed(event), edited: false }, "source");
    const marks = findings.problems.map(({ line = 1, severity, message }) =>
      h(
        "div.line-mark",
        {
          class: [severity, line === spotlight.line ? "spotlight" : ""].join(" "),
          css: { "--lines-above": String(line - 1) },
        },
        h("span", {}, message),
      ),
    );
    return [
      hint(t("The whole scenario as YAML, variants included. Comments are kept when you go on in the other tabs.")),
      h(
        "div.source",
        {},
        h("div", { "aria-hidden": true }, marks),
        h("pre.gutter", { "aria-hidden": true }, range(lines, 1).join("\n")),
        h("textarea", {
          "aria-label": t("Source"),
          wrap: "off",
          spellcheck: "false",
          autocapitalize: "off",
          rows: lines + 1,
          readonly: waiting,
          value: text,
          oninput,
        }),
      ),
    ];
  },
};

// The editor's frame: its tabs, the bar above them, and the way from a problem to its place.

import { t } from "../lib/messages";
import { once } from "../lib/once";
import { navigate } from "../lib/page";
import { link } from "../lib/variant";
import { h, type View } from "../lib/view";
import { ownSymbols } from "./board/own-pictures";
import { suggestionsButton } from "./dialogs/suggestions";
import { keysAt, textAt } from "./model/json";
import { BASE } from "./model/variants";
import { boxPanel } from "./panels/box";
import { extrasPanel } from "./panels/extras";
import { rulesPanel } from "./panels/rules";
import { sectionsPanel } from "./panels/sections";
import { serpentPanel } from "./panels/serpent";
import { showLine, sourcePanel } from "./panels/source";
import { tablePanel } from "./panels/table";
import { textPanel } from "./panels/text";
import { tokensPanel } from "./panels/tokens";
import { addVariant, differenceList, keptCard, variantsPanel } from "./panels/variants";
import { checkState, findings } from "./session/check";
import { draft } from "./session/draft";
import { isEditing } from "./session/edits";
import type { Whereabouts } from "./session/inspection";
import { mayLeave } from "./session/leaving";
import { page } from "./session/page";
import { goTo, place } from "./session/place";
import { button, card, iconButton, type Option, select } from "./ui/controls";
import { differs, shine, shownProblems, worst } from "./ui/marks";
import type { Panel } from "./ui/panel";
import { checkCard, saveBadge, saveNotice } from "./ui/status";

const gamePanels = new Map([
  ["salamamba", [sectionsPanel, tablePanel, tokensPanel, boxPanel, extrasPanel, rulesPanel]],
  ["serpent", [serpentPanel]],
]);

const commonPanels = [variantsPanel(show), textPanel, sourcePanel];

const panels = (): Panel[] => {
  const own = gamePanels.get(textAt(draft.document, "game"));
  return own ? [...own, ...commonPanels] : [sourcePanel];
};

const unreadable = (): boolean =>
  !draft.version.document && (findings.version === draft.version || checkState() === "unanswered");

/** Until the server has read a typed source, that is the only thing that can be edited. */
export function currentPanel(): Panel {
  const chosen = panels().find(({ id }) => id === place.panel) ?? panels()[0];
  return chosen && draft.version.document ? chosen : sourcePanel;
}

function show(where: Whereabouts): void {
  const [key = "", section = ""] = where.path ?? [];
  const owner = panels().find(({ keys }) => keys.includes(key));
  // A goal out of reach is best explained by the cells that cannot be reached.
  const onTable = owner === rulesPanel && (where.cells?.length ?? 0) > 0;
  const inSource = !owner || (currentPanel() === sourcePanel && where.line !== undefined);
  const panel = inSource ? sourcePanel : onTable ? tablePanel : owner;
  goTo({ panel: panel.id, variant: where.variant ?? draft.variant });
  if (keysAt(draft.view, "sections").includes(section)) goTo({ section });
  shine(where);
  if (inSource) showLine(where.line ?? 1);
}

function tabs(): View {
  const tab = (panel: Panel) => {
    const problems = shownProblems().filter(({ path = [] }) => panel.keys.includes(path[0] ?? ""));
    return h(
      "button",
      {
        type: "button",
        "aria-current": panel === currentPanel() ? "true" : undefined,
        "data-problem": worst(problems),
        "data-differs": panel.keys.some((key) => differs([key])),
        disabled: unreadable() && panel !== sourcePanel,
        onclick: () => goTo({ panel: panel.id }),
      },
      panel.name,
    );
  };
  return h("nav.panel-tabs", { "aria-label": t("Parts of the scenario") }, panels().map(tab));
}

function variantChooser(): View {
  const fresh = "\n";
  const options: Option[] = [
    [BASE, t("Standard game")],
    ...draft.variants.map((id): Option => [id, draft.variantName(id)]),
    [fresh, t("New variant…")],
  ];
  return select(t("Variant being edited"), draft.variant, options, (variant) => {
    (document.activeElement as HTMLElement | null)?.blur();
    return variant === fresh ? addVariant() : goTo({ variant });
  });
}

function bar(): View {
  const { undoLabel, redoLabel } = draft;
  const playable = findings.version !== undefined && worst(findings.problems) !== "error";
  const play = async () => {
    if (!(await mayLeave())) return;
    await navigate(link(`/scenarios/${page.scenario}/play`));
  };
  return h(
    "div.editor-bar",
    {},
    tabs(),
    h(
      "div.row",
      {},
      variantChooser(),
      iconButton("undo", undoLabel ? t("Undo {step}", undoLabel) : t("Undo"), () => draft.undo(), {
        disabled: !undoLabel,
      }),
      iconButton("redo", redoLabel ? t("Redo {step}", redoLabel) : t("Redo"), () => draft.redo(), {
        disabled: !redoLabel,
      }),
      saveBadge(),
      h(
        "a.button.small",
        { href: link(`/scenarios/${page.scenario}/playtest`) },
        t("Playtest##a button in the editor"),
      ),
      button(t("Play it now"), once(play), { class: "primary", disabled: !playable }),
    ),
  );
}

export function editor(): View {
  const panel = currentPanel();
  const { variant } = draft;
  return h(
    "div.editor.stack",
    { class: variant && "in-variant", "data-editing": isEditing() },
    bar(),
    h(
      "div.editor-body",
      { key: panel.id, class: `${panel.id}-panel` },
      h("div.stack", {}, panel.main()),
      h(
        "div.editor-aside",
        {},
        h(
          "div.stack.aside-cards",
          {},
          panel.aside?.(),
          variant &&
            panel.id !== "variants" &&
            card(t("How {variant} differs", draft.variantName(variant)), [], differenceList(variant, show)),
        ),
        keptCard(show),
        checkCard(show),
        draft.version.document && suggestionsButton(),
      ),
    ),
    h("div.save-notice", {}, saveNotice()),
    ownSymbols(),
  );
}

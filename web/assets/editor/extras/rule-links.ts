// The way from a card, a figure or an area to the rules that it sets off.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { dict, keysAt, textAt } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { nameOf } from "../model/names";
import { phraseOf, usualPhrase } from "../model/phrases";
import { thingName } from "../model/things";
import { draft } from "../session/draft";
import { goTo } from "../session/place";
import { addButton, button } from "../ui/controls";
import { shine } from "../ui/marks";

function showRule(key: string): void {
  goTo({ panel: "rules" });
  shine({ path: ["rules", key] });
}

/** Lists the rules whose trigger names a thing, and offers one more. Its trigger is the form that begins so. */
export function ruleLinks(thing: string, key: string, beginning: string): View {
  const { view } = draft;
  const isAbout = (rule: string) => {
    const trigger = phraseOf(view, "trigger", textAt(view, "rules", rule, "when"));
    return trigger?.form.blanks?.some(
      ({ name, takes }) => [thing, "place"].includes(takes) && trigger.values[name] === key,
    );
  };
  const add = () => {
    const name = thingName(view, thing, key);
    const rule = keyFor(name, keysEverywhere(draft.document, "rules"), "rule");
    const fields = dict({
      name,
      when: usualPhrase(view, "trigger", beginning, key),
      do: [usualPhrase(view, "effect")],
    });
    draft.set(t("adding the rule"), ["rules", rule], fields);
    showRule(rule);
  };
  const rules = keysAt(view, "rules").filter(isAbout);
  return h(
    "div.row",
    {},
    rules.map((rule) =>
      button(t("Rule: {name}", nameOf(view, "rules", rule)), () => showRule(rule), {
        class: "quiet rule-link",
        icon: "next",
      }),
    ),
    rules.length === 0 && addButton(t("Say what happens"), add),
  );
}

// Switches for what the rulebooks leave open, and the turn limit.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { asNumber, get } from "../model/json";
import { valueOrDefault } from "../model/vocabulary";
import { draft } from "../session/draft";
import { card, hint, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";

export interface Ruling {
  readonly key: string;
  readonly name: string;
  readonly on: string;
  readonly off: string;
}

function rulingSwitch({ key, name, on, off }: Ruling): View {
  const path = ["rulings", key];
  const isOn = !/^(false|no|off)$/i.test(String(get(draft.view, path)));
  const change = (wanted: boolean) => draft.setOptional(t("changing the ruling"), path, wanted ? undefined : false);
  return toggle([name, h("small", {}, isOn ? on : off)], isOn, change, at(path));
}

export function rulingsCard(rulings: readonly Ruling[], limitLabel: string): View {
  const value = asNumber(valueOrDefault(draft.view, "turn_limit"));
  const change = (limit: number) => draft.set(t("changing the turn limit"), ["turn_limit"], limit);
  return card(
    t("Rulings"),
    [["rulings"], ["turn_limit"]],
    hint(t("Each can be played either way.")),
    rulings.map(rulingSwitch),
    setting(limitLabel, stepper({ label: t("Turn limit"), value, min: 1, max: 50_000, change }), at(["turn_limit"])),
  );
}

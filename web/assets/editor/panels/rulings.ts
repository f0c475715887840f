// Switches for what the rulebooks leave open, and the turn limit.

import { asNumber, get } from "../model/json";
import { draft } from "../session/draft";
import { card, hint, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import { h, type View } from "../ui/view";

export interface Ruling {
  readonly key: string;
  readonly name: string;
  readonly on: string;
  readonly off: string;
}

function rulingSwitch({ key, name, on, off }: Ruling): View {
  const path = ["rulings", key];
  const isOn = !/^(false|no|off)$/i.test(String(get(draft.view, path)));
  const change = (wanted: boolean) => draft.setOptional("changing the ruling", path, wanted ? undefined : false);
  return toggle([name, h("small", {}, isOn ? on : off)], isOn, change, at(path));
}

export function rulingsCard(rulings: readonly Ruling[], usualLimit: number, afterLimit: string): View {
  const value = asNumber(get(draft.view, ["turn_limit"]), usualLimit);
  const change = (limit: number) => draft.set("changing the turn limit", ["turn_limit"], limit);
  return card(
    "Rulings",
    [["rulings"], ["turn_limit"]],
    hint("The rulebook leaves these open."),
    rulings.map(rulingSwitch),
    setting(
      `${afterLimit} after turn`,
      stepper({ label: "Turn limit", value, min: 1, max: 50_000, change }),
      at(["turn_limit"]),
    ),
  );
}

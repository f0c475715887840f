// Where the user is in the editor. It is kept in the address, so that a reload comes back to it.

import { chooseVariant, chosenVariant } from "../../lib/variant";
import { redraw } from "../../lib/view";

export interface Place {
  readonly panel: string;
  readonly section: string;
  readonly variant: string;
}

function fromAddress(): Place {
  const values = new URLSearchParams(location.hash.slice(1));
  return {
    panel: values.get("panel") ?? "",
    section: values.get("section") ?? "",
    variant: values.get("variant") ?? chosenVariant(),
  };
}

export let place = fromAddress();

export function goTo(change: Partial<Place>): void {
  place = { ...place, ...change };
  const { variant, ...within } = place;
  const hash = new URLSearchParams(Object.entries(within).filter(([, value]) => value !== "")).toString();
  // Browsers limit how often the address may be set, and a held Ctrl-Z would get there.
  if (hash !== location.hash.slice(1)) history.replaceState(null, "", `#${hash}`);
  chooseVariant(variant);
  redraw();
}

addEventListener("hashchange", () => {
  if (location.hash.includes("=")) goTo(fromAddress());
});

// Where the user is in the editor. It is kept in the address, so that a reload comes back to it.

import { query } from "../../lib/api";
import { redraw } from "../ui/view";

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
    variant: values.get("variant") ?? new URLSearchParams(location.search).get("variant") ?? "",
  };
}

export let place = fromAddress();

export function goTo(change: Partial<Place>): void {
  place = { ...place, ...change };
  const { variant, ...within } = place;
  const address = query({ variant }) + query(within).replace("?", "#");
  // Browsers limit how often the address may be set, and a held Ctrl-Z would get there.
  if (address !== location.search + location.hash) history.replaceState(null, "", location.pathname + address);
  redraw();
}

addEventListener("hashchange", () => {
  if (location.hash.includes("=")) goTo(fromAddress());
});

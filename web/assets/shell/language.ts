import { find } from "../lib/page";

/** The server remembers a page's ?language=, so the switch only has to ask for this page with it. */
export function installLanguageSwitch(): void {
  const asked = new URL(location.href);
  if (asked.searchParams.has("language")) {
    // Left in the address, it would switch back whoever returns to this page or gets its link.
    asked.searchParams.delete("language");
    history.replaceState(history.state, "", asked);
  }
  const select = find<HTMLSelectElement>("#language");
  select.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set("language", select.value);
    location.replace(address);
  });
}

function inVariant(address: string, key: string): string {
  const url = new URL(address, location.href);
  if (key === "") url.searchParams.delete("variant");
  else url.searchParams.set("variant", key);
  return url.pathname + url.search + url.hash;
}

/** The key of the variant that the page's address names, or "" for the standard game. */
export function chosenVariant(): string {
  return new URLSearchParams(location.search).get("variant") ?? "";
}

/** An address with the page's variant added, as Page.Link makes them on the server. */
export function link(address: string): string {
  return inVariant(address, chosenVariant());
}

/** Puts another variant into the page's address, and into its tabs and other links to the scenario's pages. */
export function chooseVariant(key: string): void {
  if (key !== chosenVariant()) history.replaceState(history.state, "", inVariant(location.href, key));
  for (const anchor of ownLinks()) anchor.href = inVariant(anchor.href, key);
}

/** Gives the page's variant to the links and filter forms that the server sent without one. */
export function passVariantOn(): void {
  if (chosenVariant() === "") return;
  for (const anchor of ownLinks()) {
    if (!new URLSearchParams(anchor.search).has("variant")) anchor.href = link(anchor.href);
  }
  for (const form of document.querySelectorAll<HTMLFormElement>("form:not([action])")) {
    form.addEventListener("formdata", ({ formData }) => {
      if (!formData.has("variant")) formData.set("variant", chosenVariant());
    });
  }
}

function ownLinks(): HTMLAnchorElement[] {
  const pages = `/scenarios/${document.body.dataset.scenario}/`;
  const links = document.querySelectorAll<HTMLAnchorElement>('a[href^="/scenarios/"], a[href^="?"]');
  return [...links].filter((anchor) => `${anchor.pathname}/`.startsWith(pages));
}

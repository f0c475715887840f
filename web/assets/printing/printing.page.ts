/** The Print tab: the sheet follows the form, and files are fetched so that their warnings can be shown. */

import "./printing.css";
import { api, apiRoot } from "../lib/api";
import { promptDialog } from "../lib/dialog";
import { fill, find, h } from "../lib/dom";
import { showError, toast } from "../lib/toast";

const form = document.querySelector<HTMLFormElement>("#order");
const scenario = `/scenarios/${form?.dataset.scenario}`;
let previewing: AbortController | undefined;

function choices(submitter?: HTMLElement | null): URLSearchParams {
  const entries = [...new FormData(form ?? undefined, submitter)];
  return new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
}

const font = (): File | null => find<HTMLInputElement>("#font").files?.[0] ?? null;

function showWarnings(warnings: readonly string[]): void {
  fill(
    find("#warnings"),
    warnings.map((warning) => h("p", { class: "notice warn small" }, warning)),
  );
}

async function preview(): Promise<void> {
  previewing?.abort();
  previewing = new AbortController();
  const query = choices();
  query.delete("cell");
  const path = `${scenario}/sheet/preview?${query}`;
  const { html, warnings } = await api.get<{ html: string; warnings: string[] }>(path, { signal: previewing.signal });
  find("#sheet").innerHTML = html;
  showWarnings(warnings);
}

function fileName(response: Response): string {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  return decodeURIComponent(/filename\*?=(?:utf-8'')?"?([^"]+)/.exec(disposition)?.[1] ?? "");
}

async function download(button: HTMLButtonElement): Promise<void> {
  const action = button.getAttribute("formaction")?.slice(apiRoot.length) ?? `${scenario}/sheet`;
  const response = await api.send(`${action}?${choices(button)}`, { method: "POST", body: font() });
  const address = URL.createObjectURL(await response.blob());
  h("a", { href: address, download: fileName(response) }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  const warnings = response.headers.get("Coil-Warnings");
  showWarnings(warnings ? JSON.parse(decodeURIComponent(warnings)) : []);
  toast(`${fileName(response)} is in your downloads.`);
}

async function publish(): Promise<void> {
  if (!form?.reportValidity()) return;
  const response = await api.send(`${scenario}/publication?${choices()}`, { method: "PUT", body: font() });
  const { warnings = [] }: { warnings?: string[] } = await response.json();
  // Only the panel is read again, so that the choices and the font stay.
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  find("#publication").replaceWith(find("#publication", page));
  showWarnings(warnings);
  find("#copy-link").focus();
  toast("Published.");
}

async function copyLink(): Promise<void> {
  const link = find<HTMLAnchorElement>("#link").href;
  try {
    await navigator.clipboard.writeText(link);
    toast("The link is copied.");
  } catch {
    // Browsers keep the clipboard from pages on a home network, which have no HTTPS.
    await promptDialog({ title: "Copy the link", label: "Link", value: link, confirm: "Done" });
  }
}

/** Ignores a second press while the first is at work, without taking the focus away as disabling would. */
function once(button: HTMLButtonElement, work: (button: HTMLButtonElement) => Promise<void>): void {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  work(button)
    .catch(showError)
    .finally(() => button.removeAttribute("aria-busy"));
}

form?.addEventListener("change", () => preview().catch(showError));
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter instanceof HTMLButtonElement) once(event.submitter, download);
});
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest<HTMLButtonElement>("#publish, #copy-link");
  if (button) once(button, button.id === "publish" ? publish : copyLink);
});

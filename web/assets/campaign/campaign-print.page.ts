/** A campaign's Print tab: the booklet follows the form, and files are fetched so that their warnings can be shown. */

import { api } from "../lib/api";
import type { PrintingBookletPreview, PrintingPublication } from "../lib/api-types";
import { t } from "../lib/messages";
import { whileBusy } from "../lib/once";
import { find } from "../lib/page";
import { showError, toast } from "../lib/toast";
import { h, mount, redraw } from "../lib/view";
import { saveResponse } from "../printing/files";
import { copyLink } from "../shell/link";

const campaign = `/campaigns/${find(".campaign").dataset.campaign}`;
const form = document.querySelector<HTMLFormElement>("#order");
let warnings: string[] = [];
let previewing: AbortController | undefined;

const font = () => find<HTMLInputElement>("#font").files?.[0] ?? null;

/** Every choice is sent, as publishing again would take what is left out from the time before. */
function choices(more: Record<string, string> = {}): string {
  const fields = [...(form?.querySelectorAll<HTMLInputElement>("[name]") ?? [])].filter(
    ({ validity }) => validity.valid,
  );
  const values = fields.map(({ name, type, checked, value }) => [name, type === "checkbox" ? String(checked) : value]);
  return `?${new URLSearchParams({ ...Object.fromEntries(values), ...more })}`;
}

async function preview(): Promise<void> {
  previewing?.abort();
  previewing = new AbortController();
  const pages = find("#booklet");
  pages.setAttribute("aria-busy", "true");
  const shown = await api.get<PrintingBookletPreview>(`${campaign}/sheet/preview${choices()}`, {
    signal: previewing.signal,
  });
  pages.innerHTML = shown.html;
  pages.removeAttribute("aria-busy");
  warnings = shown.warnings ?? [];
  redraw();
}

async function download({ value }: HTMLButtonElement): Promise<void> {
  const path = value === "html" ? `sheet${choices({ format: "html", fold: "false" })}` : value + choices();
  warnings = await saveResponse(await api.send(`${campaign}/${path}`, { method: "POST", body: font() }));
}

async function publish(): Promise<void> {
  if (!form?.reportValidity()) return;
  const forget = document.querySelector<HTMLInputElement>("#keep-font")?.checked === false;
  const path = `${campaign}/publication${choices({ forget_font: String(forget) })}`;
  const published: PrintingPublication = await (await api.send(path, { method: "PUT", body: font() })).json();
  warnings = published.warnings ?? [];
  // Only the panel is read again, so that the choices and the font stay.
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  find("#publication").replaceWith(find("#publication", page));
  find("#copy-link").focus();
  toast(t("Published."));
}

function press(button: HTMLButtonElement, event: Event, work: (button: HTMLButtonElement) => Promise<void>): void {
  whileBusy(button, event, () => work(button))
    .catch(showError)
    .finally(redraw);
}

mount(find("#warnings"), () => warnings.map((warning) => h("p.notice.warn.small", {}, warning)));
if (form) {
  preview().catch(showError);
  form.addEventListener("change", () => preview().catch(showError));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter instanceof HTMLButtonElement) press(event.submitter, event, download);
  });
}
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest<HTMLButtonElement>("#publish, #copy-link");
  if (button)
    press(button, event, button.id === "publish" ? publish : () => copyLink(find<HTMLAnchorElement>("#link").href));
});

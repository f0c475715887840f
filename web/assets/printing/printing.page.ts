/** The Print tab: the sheet follows the form, and files are fetched so that their warnings can be shown. */

import "./printing.css";
import { api } from "../lib/api";
import type { Playtest, PrintingDesk, PrintingPreview, PrintingPublication } from "../lib/api-types";
import { and, locale, t } from "../lib/messages";
import { whileBusy } from "../lib/once";
import { find, pageData } from "../lib/page";
import { showError, toast } from "../lib/toast";
import { h, mount, redraw, type View } from "../lib/view";
import { copyLink } from "../shell/link";
import { countPages, type KitChoice, kitChoice, kitParts } from "./kit-parts";
import { asQuery, sameSettings, settingsOf } from "./settings";

const desk = pageData<PrintingDesk>("desk");
const scenario = `/scenarios/${document.body.dataset.scenario}`;
const forms = [...document.querySelectorAll<HTMLFormElement>("#order form")];
let previewing: AbortController | undefined;

function fields(): Map<string, string> {
  return new Map(forms.flatMap((form) => [...new FormData(form)].map(([name, value]) => [name, String(value)])));
}

const font = (): File | null => find<HTMLInputElement>("#font").files?.[0] ?? null;

function describe(playtest: Playtest): string {
  const day = new Date(playtest.created_at).toLocaleDateString(locale);
  const bots = [...new Set(playtest.bots)].map((name) =>
    t("{bot, select, random {Random} casual {Casual} expert {Expert} other {{bot}}}##the bot of a playtest", name),
  );
  return t("{bots}: {games, plural, one {# game} other {# games}}, {day}", and(bots), playtest.games, day);
}

function playtestChoice(): View {
  const { playtests = [], settings } = desk;
  const option = (value: string, label: string) =>
    h("option", { key: value, value, selected: value === settings.playtest }, label);
  return (
    playtests.length > 0 &&
    h(
      "label.field",
      {},
      h("span", {}, t("Playtest##to take win rates from")),
      h(
        "select",
        { name: "playtest" },
        option("", t("The newest##playtest")),
        playtests.map((playtest) => option(playtest.id, describe(playtest))),
      ),
    )
  );
}

/** Says so when publishing again would not give what the link shows now. */
function compareWithLink(): void {
  const notice = document.querySelector<HTMLElement>("#other-choices");
  if (notice && desk.published) notice.hidden = sameSettings(settingsOf(fields()), desk.published.settings);
}

async function preview(changed: string): Promise<void> {
  previewing?.abort();
  previewing = new AbortController();
  desk.settings = settingsOf(fields());
  // Another variant has other playtests.
  if (changed === "variant") desk.settings.playtest = "";
  const { cell: _, ...forSheet } = desk.settings;
  const path = `${scenario}/sheet/preview${asQuery(forSheet)}`;
  const { html, warnings, playtests = [] } = await api.get<PrintingPreview>(path, { signal: previewing.signal });
  find("#sheet").innerHTML = html;
  Object.assign(desk, { warnings, playtests });
  redraw();
}

function fileName(response: Response): string {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  return decodeURIComponent(/filename\*?=(?:utf-8'')?"?([^"]+)/.exec(disposition)?.[1] ?? "");
}

function kitQuery(choice: KitChoice): string {
  const { variant, save_ink, language, cell } = settingsOf(fields());
  return asQuery({ variant, save_ink, language, cell }, { paper: fields().get("paper") ?? "", ...choice });
}

const recount = (): Promise<void> => countPages((choice) => `${scenario}/kit/contents${kitQuery(choice)}`);

async function download(button: HTMLButtonElement): Promise<void> {
  const { cell: _, ...forSheet } = settingsOf(fields());
  const paper = fields().get("paper") ?? "";
  const path =
    button.form?.id === "kit"
      ? `kit${kitQuery(kitChoice())}`
      : `sheet${asQuery(forSheet, { paper, format: button.value })}`;
  const response = await api.send(`${scenario}/${path}`, { method: "POST", body: font() });
  const address = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href: address, download: fileName(response) }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  desk.warnings = JSON.parse(decodeURIComponent(response.headers.get("Coil-Warnings") ?? "[]"));
  toast(t("{file} is in your downloads.", fileName(response)));
}

async function publish(): Promise<void> {
  if (!forms.every((form) => form.reportValidity())) return;
  const forget = document.querySelector<HTMLInputElement>("#keep-font")?.checked === false;
  const path = `${scenario}/publication${asQuery(settingsOf(fields()), { forget_font: String(forget) })}`;
  const published: PrintingPublication = await (await api.send(path, { method: "PUT", body: font() })).json();
  Object.assign(desk, { published, warnings: published.warnings });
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

mount(find("#warnings"), () => desk.warnings?.map((warning) => h("p.notice.warn.small", {}, warning)));
if (forms.length > 0) {
  mount(find("#playtests"), playtestChoice);
  mount(find("#kit-parts"), kitParts);
  compareWithLink();
  void recount();
  find("#order").addEventListener("input", compareWithLink);
  find("#order").addEventListener("change", recount);
  find("#rules").addEventListener("change", ({ target }) => {
    preview((target as HTMLInputElement).name)
      .then(compareWithLink)
      .catch(showError);
  });
  find("#order").addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter instanceof HTMLButtonElement) press(event.submitter, event, download);
  });
}
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest<HTMLButtonElement>("#publish, #copy-link");
  if (button)
    press(button, event, button.id === "publish" ? publish : () => copyLink(find<HTMLAnchorElement>("#link").href));
});

/** The forms of a campaign's overview, its playtest and a journey. */

import "./campaign.css";
import { ApiError, api } from "../lib/api";
import type { CampaignReport, Game, Journey, NextGame } from "../lib/api-types";
import type { Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { find, navigate } from "../lib/page";
import { JobBar } from "../lib/progress";
import { mount } from "../lib/view";

const { campaign, journey } = document.querySelector<HTMLElement>(".campaign")?.dataset ?? {};

function onSubmit(selector: string, handle: (field: (name: string) => string, form: HTMLFormElement) => unknown): void {
  const form = document.querySelector<HTMLFormElement>(selector);
  const field = (name: string) => String(new FormData(form ?? undefined).get(name) ?? "");
  form?.addEventListener(
    "submit",
    once(() => handle(field, form)),
  );
}

onSubmit("#begin", async (field) => {
  const wanted = { players: field("players"), variant: field("variant") };
  const { id } = await api.post<Journey>(`/campaigns/${campaign}/journeys`, wanted);
  await navigate(`/journeys/${id}`);
});

onSubmit("#go-on", async (field, { dataset }) => {
  const dice = field("dice");
  const next: NextGame = { chapter: dataset.chapter ?? "", stars: Number(field("stars")), at_table: dice === "table" };
  try {
    const { id } = await api.post<Game>(`/journeys/${journey}/games`, next);
    await navigate(`/games/${id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409 && (await hasMovedOn()))) throw error;
    await navigate();
  }
});

const bar = new JobBar(t("Journeys"));
if (document.querySelector("#job")) mount(find("#job"), () => bar.view());
onSubmit("#trial", async (field) => {
  const [journeys, tries, stars] = ["journeys", "tries", "stars"].map((name) => Number(field(name) || 1));
  const trial = { bot: field("bot"), variant: field("variant"), journeys, tries, stars };
  const job = await api.post<Job<CampaignReport>>(`/campaigns/${campaign}/playtests`, trial);
  const { state } = await bar.follow(job, ({ done }) => t("{count, plural, one {# journey} other {# journeys}}", done));
  if (state === "finished") await navigate();
});

/** Whether the journey is no longer where this page shows it, as after a game in another tab. */
async function hasMovedOn(): Promise<boolean> {
  const { mark } = await api.get<{ mark: string }>(`/journeys/${journey}`);
  return mark !== find("#journey").dataset.mark;
}

async function catchUp(): Promise<void> {
  if (!document.hidden && (await hasMovedOn().catch(() => false))) location.reload();
}

if (journey) {
  document.addEventListener("visibilitychange", catchUp);
  // The Back button may bring the page from a cache.
  addEventListener("pageshow", catchUp);
}

/** The form that starts a playtest, and its progress. */

import { api, query } from "../lib/api";
import { fill, h, icon } from "../lib/dom";
import type { Job } from "../lib/jobs";
import { counted, whole } from "../lib/numbers";
import { JobBar } from "../lib/progress";
import { showError } from "../lib/toast";
import { botPicker, page, scenarioPath } from "./page";
import type { Playtest, Run } from "./types";

const gameCounts = [200, 1000, 5000, 20_000, 100_000];

export class Runner {
  private readonly bar = new JobBar("Games played");
  private readonly start = h("button", { class: "button primary", id: "run" }, icon("dice"), "Playtest");
  private readonly seats = Array.from({ length: page.seats }, (_, seat) =>
    botPicker(`bot-${seat + 1}`, page.seats > 1 ? `Player ${seat + 1}` : "Who plays"),
  );
  private readonly games = h(
    "select",
    { id: "games", value: 1000 },
    gameCounts.map((value) => h("option", { value }, whole(value))),
  );
  private readonly seed = h("input", {
    type: "number",
    id: "seed",
    min: 0,
    max: 999_999_999,
    value: 1,
    required: true,
  });

  /** show is given a playtest of the page's own as it grows, and ended is called after any playtest. */
  constructor(
    root: HTMLElement,
    private readonly show: (playtest: Playtest) => void,
    private readonly ended: () => Promise<unknown>,
  ) {
    const onsubmit = (event: Event) => {
      event.preventDefault();
      const run = {
        bots: this.seats.map(({ select }) => select.value),
        games: Number(this.games.value),
        seed: this.seed.valueAsNumber,
      };
      this.play(run, page.revision, this.show).catch(showError);
    };
    const field = (name: string, control: HTMLElement) =>
      h("label", { class: "field" }, h("span", null, name), control);
    const fields = [
      this.seats.map((seat) => seat.field),
      field("Games at each level", this.games),
      field("Seed (same number, same dice)", this.seed),
    ];
    fill(root, h("form", { class: "row bottom", onsubmit }, fields, this.start, this.bar.element));
  }

  /** Takes over an earlier playtest's choices, so that the next one compares with it. */
  adopt({ bots, games, seed }: Run): void {
    for (const [seat, { select }] of this.seats.entries()) select.value = bots[seat] ?? select.value;
    if (gameCounts.includes(games)) this.games.value = String(games);
    if (seed <= Number(this.seed.max)) this.seed.valueAsNumber = seed;
  }

  /** Resolves to the playtest once it is kept, unless it was cancelled. */
  async play(run: Run, revision: number, show?: (playtest: Playtest) => void): Promise<Playtest | undefined> {
    if (this.bar.busy) throw new Error("A playtest is under way. Wait for it, or cancel it.");
    return this.follow(await api.post<Job<Playtest>>(`${scenarioPath}/playtests${query({ revision })}`, run), show);
  }

  async follow(job: Job<Playtest>, show?: (playtest: Playtest) => void): Promise<Playtest | undefined> {
    const hadFocus = document.activeElement === this.start;
    this.start.disabled = true;
    try {
      const last = await this.bar.follow(job, ({ result, done, total }) => {
        if (result) show?.(result);
        return total > 0 ? `${whole(done)} of ${counted(total, "game")}` : undefined;
      });
      await this.ended();
      return last.state === "finished" ? last.result : undefined;
    } finally {
      this.start.disabled = false;
      if (hadFocus && document.activeElement === document.body) this.start.focus({ preventScroll: true });
    }
  }
}

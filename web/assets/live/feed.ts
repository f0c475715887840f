// One stream of events for any number of pages. A browser has only six connections to a server, for all its tabs.

import type { GamesEvent } from "../lib/api-types";

/** What a page hears: its game's stamp, that Coil is out of reach, or that it must ask again to follow its game. */
export type News = { stamp: string } | "cut" | "refused";

/** The server writes something every 20 seconds. A connection that was cut without a word is given up after this. */
const longestSilence = 45_000;
const pauses = { afterEnd: 200, afterFailure: 1000 };

export class Feed {
  private readonly games = new Map<MessagePort, string>();
  private stream?: AbortController;
  private timer?: number;

  /** A page sends the id of the game that it follows, or "" for none. */
  serve(page: MessagePort): void {
    page.onmessage = ({ data }: MessageEvent<string>) => {
      if (data) this.games.set(page, data);
      else this.games.delete(page);
      this.connect();
    };
  }

  private connectIn(pause: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), pause);
  }

  private async connect(): Promise<void> {
    clearTimeout(this.timer);
    this.stream?.abort();
    const [first, ...more] = new Set(this.games.values());
    if (!first) return;
    this.stream = new AbortController();
    const { signal } = this.stream;
    this.connectIn(longestSilence);
    try {
      // EventSource would hide both the status and the heartbeat.
      const response = await fetch(`/api/v1/games/${first}/events?also=${more}`, { signal, cache: "no-store" });
      if (response.status >= 500 || !response.body) throw new Error(response.statusText);
      if (response.ok) await this.read(response.body);
      else this.refuse();
      if (!signal.aborted) this.connectIn(pauses.afterEnd);
    } catch {
      if (signal.aborted) return;
      for (const page of this.games.keys()) page.postMessage("cut" satisfies News);
      this.connectIn(pauses.afterFailure);
    }
  }

  private async read(body: NonNullable<Response["body"]>): Promise<void> {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      this.connectIn(longestSilence);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) this.pass(JSON.parse(line.slice("data:".length)));
    }
  }

  private pass({ id, stamp }: GamesEvent): void {
    for (const [page, game] of this.games) if (game === id) page.postMessage({ stamp } satisfies News);
  }

  /** One game may be to blame, so each page finds out for itself. */
  private refuse(): void {
    for (const page of this.games.keys()) page.postMessage("refused" satisfies News);
    this.games.clear();
  }
}

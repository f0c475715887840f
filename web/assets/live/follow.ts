/** Keeps a page up with a game that other screens play too. */

import { ApiError, api } from "../lib/api";
import { Feed, type News } from "./feed";

export interface Follower {
  /** The stamp of the game as the page has it. */
  stamp: () => string;
  /** Fetches the game, whose stamp has become another. It never runs twice at once, and is tried again if it fails. */
  catchUp: (stamp: string) => Promise<unknown>;
  /** Hears when Coil goes out of reach, and when it is back. */
  linked?: (up: boolean) => void;
}

const retryPause = 1000;
const pause = () => new Promise((resolve) => setTimeout(resolve, retryPause));

let ownFeed: Feed | undefined;

/** A browser without shared workers is a phone's, which shows one tab at a time. */
function openFeed(use: (port: MessagePort) => void): void {
  const useOwn = () => {
    const { port1, port2 } = new MessageChannel();
    ownFeed ??= new Feed();
    ownFeed.serve(port1);
    use(port2);
  };
  if (typeof SharedWorker === "undefined") {
    useOwn();
    return;
  }
  /* eslint-disable baseline/use-baseline -- it was asked for above, and one that does not start is an error */
  const worker = new SharedWorker("/assets/feed.js", { type: "module" });
  worker.onerror = useOwn;
  use(worker.port);
  /* eslint-enable baseline/use-baseline */
}

/** Follows a game while the page is in view, until the returned function is called. */
export function follow(id: string, { stamp, catchUp, linked }: Follower): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let feed: MessagePort | undefined;
  let news: string | undefined;
  let [isUp, isFetching] = [true, false];

  const subscribe = () => feed?.postMessage(signal.aborted || document.hidden ? "" : id);
  const link = (up: boolean) => {
    if (up !== isUp && !signal.aborted) linked?.(up);
    isUp = up;
  };
  const fetchNews = async () => {
    if (isFetching) return;
    isFetching = true;
    while (news !== undefined && !signal.aborted) {
      const heard = news;
      news = undefined;
      try {
        if (heard !== stamp()) await catchUp(heard);
        link(true);
      } catch {
        news ??= heard;
        link(false);
        await pause();
      }
    }
    isFetching = false;
  };
  // The server's own page says best why a game can no longer be opened.
  const findOut = async (): Promise<void> => {
    const refusal = await api.get(`/games/${id}/table`).catch((error: unknown) => error);
    if (signal.aborted) return;
    if (refusal instanceof ApiError && [403, 404].includes(refusal.status)) return location.reload();
    link(!(refusal instanceof ApiError));
    await pause();
    return isUp ? subscribe() : findOut();
  };
  const hear = ({ data }: MessageEvent<News>) => {
    if (data === "cut") return link(false);
    if (data === "refused") return findOut();
    news = data.stamp;
    return fetchNews();
  };

  openFeed((port) => {
    feed = port;
    port.onmessage = hear;
    subscribe();
  });
  document.addEventListener("visibilitychange", subscribe, { signal });
  addEventListener("online", subscribe, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && subscribe(), { signal });
  addEventListener("pagehide", () => feed?.postMessage(""), { signal });
  return () => {
    stopped.abort();
    subscribe();
  };
}

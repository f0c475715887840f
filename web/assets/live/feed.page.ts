// The shared worker that holds the Feed of all of a browser's tabs.

import { Feed } from "./feed";

const feed = new Feed();
addEventListener("connect", (event) => {
  for (const page of (event as MessageEvent).ports) feed.serve(page);
});

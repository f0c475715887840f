/** Changes to the list of chapters. */

import type { CampaignChapterSpec, CampaignSpec, CampaignWay } from "../lib/api-types";

/** The key comes from the title, so that a journey's games never count for a chapter that merely took an old one's place. */
export function addChapter({ chapters }: CampaignSpec, scenario: string, title: string): void {
  const words = title.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["chapter"];
  const stem = words.slice(0, 5).join("-").normalize();
  const taken = ["again", "end", ...chapters.map(({ key }) => key)];
  let key = stem;
  for (let n = 2; taken.includes(key); n++) key = `${stem}-${n}`;
  chapters.push({ key, scenario });
}

function waysOf({ won, lost, endings = [] }: CampaignChapterSpec): (CampaignWay | undefined)[] {
  return [won, lost, ...endings];
}

/** A way that led to it becomes the usual one. */
export function removeChapter({ chapters }: CampaignSpec, index: number): void {
  const [removed] = chapters.splice(index, 1);
  for (const way of chapters.flatMap(waysOf)) {
    if (way && way.next === removed?.key) way.next = undefined;
  }
}

export function moveChapter({ chapters }: CampaignSpec, index: number, by: number): void {
  chapters.splice(index + by, 0, ...chapters.splice(index, 1));
}

/** Changes the way after an ending, which is listed only while it says something. */
export function changeEnding(chapter: CampaignChapterSpec, ending: string, change: CampaignWay): void {
  const others = chapter.endings ?? [];
  const all = others.some((way) => way.ending === ending) ? others : [...others, { ending }];
  chapter.endings = all
    .map((way) => (way.ending === ending ? { ...way, ...change } : way))
    .filter(({ next, story }) => next || story);
}

// The witch's track, with its stars and mushrooms.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { ClickablePicture } from "../board/clickable";
import { backOf } from "../board/drawing";
import { imagesNamed } from "../board/own-pictures";
import { back, small, symbol } from "../board/sprites";
import { cellName, clamp } from "../model/cells";
import { asNumber, type Dict, dict, dictAt, get, numbersAt, set, textAt } from "../model/json";
import { laidOut, sectionName } from "../model/sections";
import { draft } from "../session/draft";
import { button, card, hint, removeButton, setting, stepper } from "../ui/controls";
import { witchSetting } from "./pictures";

const maxTrack = 1000;
const mostStars = 3;
const picture = new ClickablePicture("track");

/** The section whose mushroom a click sets, or none for a star. */
let mushroom = "";

const lastSpace = (): number => clamp(asNumber(get(draft.view, ["track", "last"]), 1), 1, maxTrack);
const stars = (): number[] => numbersAt(draft.view, "track", "stars");

function isOnTrack([space, section]: [string, unknown]): boolean {
  return Number(space) >= 0 && Number(space) <= lastSpace() && laidOut(draft.view).some(({ id }) => id === section);
}

/** The least scenario that has this track: a cell for each section, to carry its token back. */
function trackAlone(view: Dict): Dict {
  const sections = laidOut(view);
  const shown = stars().filter((space) => space >= 0 && space < lastSpace());
  return dict({
    format: 1,
    game: "salamamba",
    sections: new Map(sections.map((section) => [section.id, dict({ map: ".", back: backOf(view, section) })])),
    images: imagesNamed(sections.map(({ back }) => back)),
    layout: new Map(sections.map(({ id }, x) => [id, dict({ at: cellName({ x, y: 0 }) })])),
    pieces: dict({ S: 1 }),
    dice: dict({ magic: ["eye"], snake: [1] }),
    start: `${sections[0]?.id}.A1 E`,
    goal: ["head out"],
    track: dict({
      last: lastSpace(),
      stars: shown.length > 0 ? shown.slice(0, mostStars) : [0],
      mushrooms: new Map([...dictAt(view, "track", "mushrooms")].filter(isOnTrack)),
    }),
  });
}

/** A click takes a star away, adds one, or moves the nearest once there are three. */
function starsWith(space: number): number[] {
  const present = stars();
  if (present.includes(space)) return present.length > 1 ? present.filter((other) => other !== space) : present;
  const nearestFirst = [...present].sort((a, b) => Math.abs(a - space) - Math.abs(b - space));
  return [...nearestFirst.slice(present.length < mostStars ? 0 : 1), space].sort((a, b) => a - b);
}

function press(space: number): void {
  const path = ["track", "mushrooms", String(space)];
  if (mushroom) draft.set(t("setting the mushroom"), path, get(draft.view, path) === mushroom ? undefined : mushroom);
  else if (space < lastSpace()) draft.set(t("setting the star"), ["track", "stars"], starsWith(space));
}

function label(space: number): string {
  const section = textAt(draft.view, "track", "mushrooms", String(space));
  const level = stars().indexOf(space) + 1;
  const parts = [
    t("Space {space}", space),
    level > 0 && t("{stars, plural, one {# star} other {# stars}}", level),
    section && t("mushroom of {section}##the name is not declined", sectionName(draft.view, section)),
  ];
  return parts.filter(Boolean).join(", ");
}

/** What the picture cannot show must still be within reach. */
function strays(): View {
  const drop = (space: string) =>
    draft.edit(t("removing the mushroom"), (view) => set(view, ["track", "mushrooms", space], undefined));
  const mushrooms = [...dictAt(draft.view, "track", "mushrooms")].filter((entry) => !isOnTrack(entry));
  const keptStars = (space: number) => (stars().length > 1 ? stars().filter((other) => other !== space) : [0]);
  return h(
    "ul.chips",
    {},
    mushrooms.map(([space]) =>
      h(
        "li.chip",
        {},
        t("Mushroom on {space}", space),
        removeButton(t("Remove the mushroom on {space}", space), () => drop(space)),
      ),
    ),
    stars()
      .filter((space) => space >= lastSpace())
      .map((space) =>
        h(
          "li.chip",
          {},
          t("Star on {space}", space),
          removeButton(t("Remove the star on {space}", space), () =>
            draft.set(t("removing the star"), ["track", "stars"], keptStars(space)),
          ),
        ),
      ),
  );
}

export function trackCard(): View {
  const { view } = draft;
  const sections = laidOut(view);
  if (!sections.some(({ id }) => id === mushroom)) mushroom = "";
  const tool = (id: string, art: View, name: string) => {
    const choose = () => {
      mushroom = id;
    };
    return button([small(art), name], choose, { "aria-pressed": id === mushroom });
  };
  const change = (last: number) => draft.set(t("changing the track"), ["track", "last"], last);
  return card(
    t("The witch's track"),
    [["track"], ["witch"]],
    h(
      "div.row.spread",
      {},
      h(
        "div.row",
        { role: "group", "aria-label": t("What a click sets") },
        tool("", symbol("sign-star"), t("Star")),
        sections.map((section) => tool(section.id, back(backOf(view, section)), section.name)),
      ),
      setting(t("Last space"), stepper({ label: t("Last space"), value: lastSpace(), min: 1, max: maxTrack, change })),
    ),
    sections.length > 0 && picture.view(trackAlone(view), { label, press }),
    strays(),
    hint(
      mushroom
        ? t("Click a space. When the witch steps on it, he picks a token of that section.")
        : t("Click where the witch starts, for up to three levels. The Playtest tab can tune these for you."),
    ),
    witchSetting(),
  );
}

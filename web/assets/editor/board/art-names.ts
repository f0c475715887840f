// What Coil's art is called. A file names it by its English key in every language.

import { t } from "../../lib/messages";
import { titleOf } from "../model/names";
import { thingName } from "../model/things";
import { draft } from "../session/draft";

export const partyPictures = new Map([
  ["cake", t("Cake##a picture")],
  ["gift", t("Gift##a picture")],
  ["candle", t("Candle##a picture")],
  ["party-hat", t("Party hat##a picture")],
  ["cupcake", t("Cupcake##a picture")],
  ["ice-cream", t("Ice cream##a picture")],
  ["lollipop", t("Lollipop##a picture")],
  ["sweet", t("Sweet##a picture")],
  ["bunting", t("Bunting##a picture")],
  ["confetti", t("Confetti##a picture")],
  ["rainbow", t("Rainbow##a picture")],
  ["star", t("Star##a picture")],
  ["ball", t("Ball##a picture")],
  ["balloons", t("Balloons##a picture")],
  ["drum", t("Drum##a picture")],
]);

const pictures = new Map([
  ...partyPictures,
  ["gnome", t("Gnome##a picture")],
  ["crystal", t("Crystal##a picture")],
  ["key", t("Key##a picture")],
  ["egg", t("Egg##a picture")],
  ["spider", t("Spider##a picture")],
  ["bat", t("Bat##a picture")],
  ["book", t("Book##a picture")],
  ["orb", t("Orb##a picture")],
  ["broom", t("Broom##a picture")],
  ["glasses", t("Glasses##a picture")],
  ["balloon", t("Balloon##a picture")],
  ["jug", t("Jug##a picture")],
  ["shovel", t("Shovel##a picture")],
  ["fly-agaric", t("Fly agaric##a picture")],
  ["parasol", t("Parasol##a picture")],
  ["chanterelle", t("Chanterelle##a picture")],
  ["porcini", t("Porcini##a picture")],
  ["pot", t("Pot##a picture")],
  ["flame", t("Flame##a picture")],
  ["flask", t("Flask##a picture")],
  ["quill", t("Quill##a picture")],
  ["acorn", t("Acorn##a picture")],
  ["apple", t("Apple##a picture")],
  ["bell", t("Bell##a picture")],
  ["boots", t("Boots##a picture")],
  ["carrot", t("Carrot##a picture")],
  ["cheese", t("Cheese##a picture")],
  ["clover", t("Clover##a picture")],
  ["coin", t("Coin##a picture")],
  ["crown", t("Crown##a picture")],
  ["feather", t("Feather##a picture")],
  ["fish", t("Fish##a picture")],
  ["flower", t("Flower##a picture")],
  ["flute", t("Flute##a picture")],
  ["heart", t("Heart##a picture")],
  ["honey", t("Honey##a picture")],
  ["hourglass", t("Hourglass##a picture")],
  ["lantern", t("Lantern##a picture")],
  ["leaf", t("Leaf##a picture")],
  ["map", t("Map##a picture")],
  ["moon", t("Moon##a picture")],
  ["potion", t("Potion##a picture")],
  ["ring", t("Ring##a picture")],
  ["snail", t("Snail##a picture")],
  ["sun", t("Sun##a picture")],
  ["wand", t("Wand##a picture")],
  ["wasp", t("Wasp##a picture")],
  ["goat", t("Goat##a picture")],
  ["rabbit", t("Rabbit##a picture")],
  ["fox", t("Fox##a picture")],
  ["owl", t("Owl##a picture")],
  ["frog", t("Frog##a picture")],
  ["mouse", t("Mouse##a picture")],
  ["wolf", t("Wolf##a picture")],
  ["hare", t("Hare##a picture")],
  ["fairy", t("Fairy##a picture")],
  ["guard", t("Guard##a picture")],
  ["witch", t("Witch##a picture")],
  ["lion", t("Lion##a picture")],
  ["cat", t("Cat##a picture")],
  ["dog", t("Dog##a picture")],
  ["bear", t("Bear##a picture")],
  ["dragon", t("Dragon##a picture")],
  ["ghost", t("Ghost##a picture")],
  ["mud", t("Mud##a picture")],
  ["ice", t("Ice##a picture")],
  ["hedge", t("Hedge##a picture")],
  ["thorns", t("Thorns##a picture")],
  ["cloud", t("Cloud##a picture")],
  ["rain", t("Rain##a picture")],
  ["storm", t("Storm##a picture")],
  ["snow", t("Snow##a picture")],
  ["wind", t("Wind##a picture")],
  ["sleep", t("Sleep##a picture")],
  ["medal", t("Medal##a picture")],
  ["house", t("House##a picture")],
  ["well", t("Well##a picture")],
  ["plate", t("Plate##a picture")],
  ["card", t("Card##a picture")],
]);

const themes = new Map([
  ["forest", t("Forest##a look")],
  ["meadow", t("Meadow##a look")],
  ["marsh", t("Marsh##a look")],
  ["rocks", t("Rocks##a look")],
  ["kitchen", t("Kitchen##a look")],
  ["parlour", t("Parlour##a look")],
  ["laboratory", t("Laboratory##a look")],
  ["library", t("Library##a look")],
]);

export const pictureName = (key: string): string =>
  pictures.get(key) ?? titleOf(key.replace(/^(letter|digit)-/, "")).replace("SS", "ß");

/** The picture that a typed name speaks of, in English or the reader's language. */
export function pictureCalled(name: string): string | undefined {
  const words = name.toLowerCase().split(/\s+/);
  return [...pictures].find(([key, title]) =>
    [key, `${key}s`, title.toLowerCase()].some((word) => words.includes(word)),
  )?.[0];
}

export const themeName = (key: string): string => themes.get(key) ?? titleOf(key);

export function faceName(face: string): string {
  const hats = /^hat(\d+)$/.exec(face)?.[1];
  if (hats) return t("{hats, plural, one {# hat} other {# hats}}", Number(hats));
  if (face === "eye") return t("Eye: peek");
  return face === "arc" ? t("Arc: turn over") : thingName(draft.view, "face", face);
}

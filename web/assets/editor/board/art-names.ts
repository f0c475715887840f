// What Coil's art is called. A file names it by its English key in every language.

import { t } from "../../lib/messages";
import { titleOf } from "../model/names";

const pictures = new Map([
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
  ["candle", t("Candle##a picture")],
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

export const pictureName = (key: string): string => pictures.get(key) ?? titleOf(key);

export const themeName = (key: string): string => themes.get(key) ?? titleOf(key);

export function faceName(face: string): string {
  const hats = /^hat(\d+)$/.exec(face)?.[1];
  if (hats) return t("{hats, plural, one {# hat} other {# hats}}", Number(hats));
  if (face === "eye") return t("Eye: peek");
  return face === "arc" ? t("Arc: turn over") : face;
}

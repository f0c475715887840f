// A name's gender and plural, so that sentences can decline it.

import { api } from "../../lib/api";
import type { EditingNounExample, EditingNounRequest } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { textAt } from "../model/json";
import { labelPath } from "../model/things";
import { draft } from "../session/draft";
import { page } from "../session/page";
import { Remote } from "../session/remote";
import { button, field, hint, textInput } from "./controls";

const genders = ["masculine", "feminine", "neuter"];

/** Other ways in which a file may write each gender. */
const spellings = [
  ["m", "der"],
  ["f", "die"],
  ["n", "das"],
];

/** The scenario's language or else the reader's; but one whose nouns have a gender goes first. */
function languageInUse() {
  const tags = [textAt(draft.view, "language").toLowerCase(), document.documentElement.lang];
  const candidates = tags.flatMap((tag) => page.languages.filter((language) => language.tag === tag));
  return candidates.find(({ articles }) => articles.length > 1) ?? candidates[0] ?? page.languages[0];
}

/** The examples of the names whose grammar is unfolded. */
const examples = new Map<string, Remote<EditingNounExample>>();

function example(id: string, question: EditingNounRequest): View {
  const answer = examples.get(id)?.get(JSON.stringify(question));
  return answer && hint(t("For example:"), " ", h("i", { lang: question.language }, answer.example));
}

export function grammar(thing: string, key: string, name: string): View {
  const { tag = "", articles = [] } = languageInUse() ?? {};
  const hasGenders = articles.length > 1;
  const isCounted = ["token", "counter", "seat"].includes(thing);
  if (!isCounted && !hasGenders) return undefined;
  const path = (part: string) => [...labelPath(thing, key), part];
  const [written, plural] = [
    textAt(draft.view, ...path("gender")).toLowerCase(),
    textAt(draft.view, ...path("plural")),
  ];
  const gender = genders.find((_, i) => spellings[i]?.includes(written)) ?? written;
  const id = `${thing} ${key}`;
  const ontoggle = ({ target }: Event) => {
    const ask = (question: string, signal: AbortSignal) =>
      api.post<EditingNounExample>("/editor/noun", JSON.parse(question), { signal });
    examples.get(id)?.stop();
    if ((target as HTMLDetailsElement).open) examples.set(id, new Remote(ask, 150));
    else examples.delete(id);
  };
  const article = (word: string, i: number) => {
    const isChosen = gender === genders[i];
    const choose = () => draft.set(t("changing the article"), path("gender"), isChosen ? undefined : genders[i]);
    return button(word, choose, { "aria-pressed": isChosen, lang: tag });
  };
  const setPlural = (text: string) => draft.set(t("changing the plural"), path("plural"), text || undefined);
  const asked = !isCounted ? t("Article") : hasGenders ? t("Article and plural") : t("Plural");
  return h(
    "details.grammar.fold.small",
    { key: id, ontoggle },
    h("summary", {}, asked),
    h(
      "div.stack.tight",
      {},
      hasGenders && h("div.row", { role: "group", "aria-label": t("Article") }, articles.map(article)),
      isCounted && field(t("Plural"), textInput(plural, setPlural)),
      example(id, { thing, name, plural, gender, language: tag }),
    ),
  );
}

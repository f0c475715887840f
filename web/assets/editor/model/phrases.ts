// House-rule words, as sentences with blanks. A form pairs what the file says with what people read.

export type Blank = "number" | "token" | "kind" | "from" | "section" | "cell";

export interface Form {
  /** As the file has it, with each blank in braces. */
  readonly pattern: string;
  readonly label: string;
  /** What a final number counts. */
  readonly unit?: string;
}

export const events: readonly Form[] = [
  { pattern: "collect {token}{from}", label: "the snake collects" },
  { pattern: "uncover {token}{from}", label: "the players uncover" },
  { pattern: "witch finds {token}{from}", label: "the witch finds" },
  { pattern: "witch reaches {number}", label: "the witch reaches space" },
  { pattern: "enter {section}", label: "the snake enters" },
  { pattern: "turn {number}", label: "it is turn" },
  { pattern: "every {number} turns", label: "a turn comes round, every", unit: "turn" },
];

export const conditions: readonly Form[] = [
  { pattern: "have {number} {token}{from}", label: "the players have" },
  { pattern: "head at {cell}", label: "the head is on" },
  { pattern: "head in {section}", label: "the head is in" },
  { pattern: "head out", label: "the head has left by an exit" },
  { pattern: "witch >= {number}", label: "the witch is on or past space" },
  { pattern: "witch <= {number}", label: "the witch is not past space" },
  { pattern: "turn >= {number}", label: "the turn is at least" },
  { pattern: "turn <= {number}", label: "the turn is at most" },
  { pattern: "length >= {number}", label: "the snake has at least", unit: "piece" },
  { pattern: "length <= {number}", label: "the snake has at most", unit: "piece" },
];

export const effects: readonly Form[] = [
  { pattern: "witch +{number}", label: "the witch moves", unit: "space" },
  { pattern: "witch -{number}", label: "the witch goes back", unit: "space" },
  { pattern: "moves +{number}", label: "the snake gains", unit: "move" },
  { pattern: "moves -{number}", label: "the snake loses", unit: "move" },
  { pattern: "pace {number}", label: "the witch's pace becomes", unit: "space" },
  { pattern: "open {cell}", label: "the door opens at" },
  { pattern: "close {cell}", label: "a door closes at" },
  { pattern: "give {kind}", label: "the players are given" },
  { pattern: "win", label: "the players win" },
  { pattern: "lose", label: "the players lose" },
];

export interface Phrase {
  readonly form: Form;
  readonly values: Partial<Record<Blank, string>>;
}

const blankInPattern = /\{(\w+)\}/g;

export const blanksOf = (form: Form): Blank[] =>
  [...form.pattern.matchAll(blankInPattern)].map((found) => found[1] as Blank);

function matcher(form: Form): RegExp {
  const source = form.pattern
    .replace(/ ?([+-]|[<>]=) ?/, "\\s*\\$1\\s*")
    .replaceAll(" ", "\\s+")
    .replace("{from}", "(?:\\s+from\\s+(?<from>\\S+))?")
    .replace("{number}", "(?<number>\\d+)")
    .replace(blankInPattern, "(?<$1>\\S+)");
  return new RegExp(`^${source}$`, "i");
}

export function parsePhrase(forms: readonly Form[], text: string): Phrase | undefined {
  for (const form of forms) {
    const found = matcher(form).exec(text.trim().replace(/^every turn$/i, "every 1 turns"));
    if (found) return { form, values: { ...found.groups } };
  }
  return undefined;
}

export function phraseText({ form, values }: Phrase): string {
  return form.pattern.replace(blankInPattern, (_, blank: Blank) => {
    const value = values[blank] ?? "";
    return blank === "from" && value !== "" ? ` from ${value}` : value;
  });
}

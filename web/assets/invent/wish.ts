import type { InventingChoice, InventingChoices, InventWish } from "../lib/api-types";

/** What the form holds, for both games. */
export interface Form {
  game: string;
  minutes: number;
  win: number;
  players: number;
  setting: string;
  surprise: boolean;
  ideas: string[];
  answers: Record<string, string>;
  box: boolean;
}

export const usualForm = (): Form => ({
  game: "salamamba",
  minutes: 15,
  win: 0.75,
  players: 2,
  setting: "",
  surprise: true,
  ideas: [],
  answers: {},
  box: false,
});

export function chosenIdeas(form: Form, choices: InventingChoices): InventingChoice[] {
  return choices.ideas.filter((idea) => idea.game === form.game && form.ideas.includes(idea.name));
}

export function personalQuestions(form: Form, choices: InventingChoices) {
  return chosenIdeas(form, choices).flatMap(
    (idea) => idea.questions?.filter((q) => idea.personal?.includes(q.name)) ?? [],
  );
}

/** Only what the chosen game asks. */
export function wishOf(form: Form, choices: InventingChoices, seed: number): InventWish {
  const { game, minutes, surprise, win, setting, box, players } = form;
  const ideas = chosenIdeas(form, choices).map((idea) => idea.name);
  const answers = Object.fromEntries(
    personalQuestions(form, choices).map((q) => [q.name, form.answers[q.name] ?? q.usual]),
  );
  return {
    game,
    minutes,
    surprise,
    ideas,
    answers,
    seed,
    ...(game === "serpent" ? { players } : { win, setting, box }),
  };
}

// A dialog whose body is redrawn with the rest of the editor. Plain questions use lib/dialog.

import { openDialog } from "../../lib/dialog";
import { mount, type View } from "./view";

export interface ModalOptions<T> {
  title: string;
  /** The label of the button that accepts, if there is one. */
  confirm?: string;
  narrow?: boolean;
  /** The body may close the dialog with an answer of its own. */
  body: (answer: (value: T) => void) => View;
}

/** Resolves to the body's answer, to true if the dialog was accepted, or to undefined if it was left. */
export async function modal<T = never>(options: ModalOptions<T>): Promise<T | true | undefined> {
  const closer = new AbortController();
  let answered: T | undefined;
  const answer = (value: T) => {
    answered = value;
    closer.abort();
  };
  const body = Object.assign(document.createElement("div"), { className: "editor-dialog stack" });
  const unmount = mount(body, () => options.body(answer));
  const accepted = await openDialog<true>({
    title: options.title,
    body,
    choices: options.confirm ? [{ label: options.confirm, value: true, tone: "primary" }] : [],
    cancel: "Cancel",
    wide: !options.narrow,
    signal: closer.signal,
  });
  unmount();
  return answered ?? accepted;
}

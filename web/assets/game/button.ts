import { h, type Props, type View } from "../lib/view";

/** A button that is never patched into another: the key says which it is. look has its classes beside "button". */
export function button(
  key: string,
  look: string,
  onclick: (event: MouseEvent) => unknown,
  label: View,
  more?: Props,
): View {
  return h("button.button", { key, type: "button", class: look, "data-key": key, onclick, ...more }, label);
}

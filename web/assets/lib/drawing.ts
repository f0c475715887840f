import { find } from "./page";
import { Memo, Tag } from "./patch";
import { h, type Props, type View } from "./view";

interface Parsed {
  attributes: Props;
  parts: View;
}

/**
 * An SVG that the server drew, with more props and with layers on top. When the markup changes, every part
 * that is the same is left alone: laying out all the trees and tokens anew would take most of a step's time.
 */
export function drawing(markup: string, props: Props = {}, ...layers: View[]): View {
  const show = ({ attributes, parts }: Parsed) =>
    h("svg", { ...attributes, ...props, class: [attributes.class, props.class].join(" ").trim() }, parts, layers);
  return new Memo(
    [markup],
    () => parse(find("svg", new DOMParser().parseFromString(markup, "image/svg+xml"))),
    (parsed) => show(parsed as Parsed),
  );
}

function parse(group: Element): Parsed {
  const seen = new Map<string, number>();
  const parts = [...group.children].map((part) => {
    const isOpened = isLargeGroup(part);
    const look = (isOpened ? (part.cloneNode(false) as Element) : part).outerHTML;
    seen.set(look, (seen.get(look) ?? 0) + 1);
    const key = `${seen.get(look)}${look}`;
    if (!isOpened) return new Tag(part.tagName, { key }, null, part);
    const inner = parse(part);
    return h("g", { ...inner.attributes, key }, inner.parts);
  });
  return { attributes: Object.fromEntries([...group.attributes].map(({ name, value }) => [name, value])), parts };
}

/** What moves is one part however large, so that it can glide. */
function isLargeGroup(part: Element): boolean {
  return part.tagName === "g" && part.childElementCount > 8 && !part.hasAttribute("data-move");
}

import type { PublishSettings } from "../lib/api-types";

/** Reads the Print tab's fields, which have the names of the settings. */
export function settingsOf(fields: ReadonlyMap<string, string>): PublishSettings {
  const difficulty = fields.has("difficulty");
  return {
    length: fields.get("length") as PublishSettings["length"],
    look: fields.get("look") ?? "",
    variant: fields.get("variant") ?? "",
    save_ink: fields.has("save_ink"),
    language: fields.get("sheet_language") ?? "",
    difficulty,
    playtest: (difficulty && fields.get("playtest")) || "",
    cell: Number(fields.get("cell")),
  };
}

/** Names every setting, also one that is off or empty: the server fills in those left out from the last publication. */
export function asQuery({ language, ...rest }: Partial<PublishSettings>, more: Record<string, string> = {}): string {
  const entries = Object.entries({ ...rest, sheet_language: language, ...more });
  return `?${new URLSearchParams(entries.map(([name, value]) => [name, String(value ?? "")]))}`;
}

export function sameSettings(a: PublishSettings, b: PublishSettings): boolean {
  return (Object.keys(a) as (keyof PublishSettings)[]).every((name) => a[name] === (b[name] ?? ""));
}

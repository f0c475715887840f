import { storage } from "../lib/storage";

/** A record's text at one of the game's versions. */
export interface Versioned {
  version: number;
  text: string;
}

/** What is typed over a record and not saved yet. It outlives a closed tab, and knows the version that it began from. */
export class Typing {
  private saved?: Versioned;
  private typed?: Versioned;

  constructor(private readonly key: string) {
    const kept = storage.get(key);
    const [begun = "", version = 0] = kept?.match(/^version (\d+)\n/) ?? [];
    // Typing that an earlier Coil kept has no version, and so counts as outdated.
    if (kept !== undefined) this.typed = { version: Number(version), text: kept.slice(begun.length) };
  }

  get text(): string {
    return (this.typed ?? this.saved)?.text ?? "";
  }

  get isLoaded(): boolean {
    return this.saved !== undefined;
  }

  get isUnsaved(): boolean {
    return this.typed !== undefined;
  }

  /** Whether saving it would take back changes that were made after it began. */
  isBehind(version: number): boolean {
    return this.typed !== undefined && this.typed.version !== version;
  }

  load(saved: Versioned): void {
    // A change that was undone again has left the text as it was.
    if (this.typed && this.typed.version === this.saved?.version && saved.text === this.saved.text) {
      this.keep({ ...this.typed, version: saved.version });
    }
    this.saved = saved;
    if (this.typed?.text === saved.text) this.discard();
  }

  type(text: string): void {
    if (text === this.saved?.text) this.discard();
    else this.keep({ version: (this.typed ?? this.saved)?.version ?? 0, text });
  }

  discard(): void {
    this.typed = undefined;
    storage.remove(this.key);
  }

  private keep(typed: Versioned): void {
    this.typed = typed;
    storage.set(this.key, `version ${typed.version}\n${typed.text}`);
  }
}

/** The line and column of an offset in a text. Columns count characters, and offsets UTF-16 units. */
export function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
}

/** The offsets of the start and the end of the word at a line and column. */
export function wordAt(text: string, { line, column }: { line: number; column: number }): [number, number] {
  const lines = text.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  const word = text.slice(before.length).match(/^[^\s;,]*/)?.[0] ?? "";
  return [before.length, before.length + word.length];
}

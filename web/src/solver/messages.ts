// The command's standard error, taken apart so that each message can be shown at its place.
import type { Position } from "../problem/board";
import type { Outcome } from "./job";

export interface Message {
  isNote: boolean;
  text: string;
  line?: number;
  column?: number;
}

export function messagesOf({ errors }: Outcome): Message[] {
  return errors
    .split(/^gridpick: /m)
    .filter((text) => text.trim() !== "")
    .map((whole) => {
      const parts = /^(note: )?(?:\w+\.(?:txt|csv)(?::(\d+))?(?::(\d+))?: )?(.*)/s.exec(whole);
      const [, note, line, column, text = ""] = parts ?? [];
      return {
        isNote: note !== undefined,
        text: text.trim(),
        line: line === undefined ? undefined : Number(line),
        column: column === undefined ? undefined : Number(column),
      };
    });
}

/** The cells that a message names. Steps and quoted text only look like cells. */
export function cellsIn({ text }: Message): Position[] {
  if (/\b(leap|ride|offset|step)/.test(text)) return [];
  const pairs = text.replace(/'[^']*'/g, "").matchAll(/\b(\d+),(\d+)\b/g);
  return Array.from(pairs, ([, row, column]) => [Number(row), Number(column)]);
}

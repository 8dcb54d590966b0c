import { useState } from "preact/hooks";

/** A choice that belongs to the reader, and so stays out of links. Storage may be forbidden. */
export function usePreference<Choice extends string>(
  key: string,
  choices: readonly Choice[],
  usual: Choice,
): [Choice, (choice: Choice) => void] {
  const name = `gridpick.${key}`;
  const [choice, setChoice] = useState(() => {
    try {
      return choices.find((each) => each === localStorage.getItem(name));
    } catch {
      return undefined;
    }
  });
  const choose = (next: Choice): void => {
    setChoice(next);
    try {
      localStorage.setItem(name, next);
    } catch {
      // It then lasts until the page is closed.
    }
  };
  return [choice ?? usual, choose];
}

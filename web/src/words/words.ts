import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { english } from "./english";
import { korean } from "./korean";

export type Words = typeof english;

export const languages = ["en", "ko"] as const;
export const wordsIn: Record<(typeof languages)[number], Words> = { en: english, ko: korean };

export const WordsContext = createContext(english);

export function useWords(): Words {
  return useContext(WordsContext);
}

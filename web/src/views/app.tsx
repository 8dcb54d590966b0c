import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../problem/problem";
import { useHistory } from "../state/history";
import { views, type LinkFault, type State } from "../state/link";
import { usePreference } from "../state/preferences";
import { linkOf, useLink } from "../state/use-link";
import { languages, WordsContext, wordsIn } from "../words/words";
import { About } from "./about";
import { Workbench } from "./board/workbench";
import { Gallery } from "./gallery";
import { Students } from "./students";

export function App({ first, fault }: { first: State; fault?: LinkFault }): VNode {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [theme, setTheme] = usePreference(
    "theme",
    ["light", "dark"],
    prefersDark ? "dark" : "light",
  );
  const [language, setLanguage] = usePreference(
    "language",
    languages,
    navigator.language.startsWith("ko") ? "ko" : "en",
  );
  const words = wordsIn[language];
  const otherLanguage = language === "en" ? "ko" : "en";
  const otherTheme = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  const [view, setView] = useState(first.view);
  const hasShownBoard = useRef(false);
  hasShownBoard.current ||= view === "board";
  const [exercise, setExercise] = useState(first.exercise);
  const edits = useHistory(first.problem);
  const { present: problem, change } = edits;
  const state = useMemo(() => ({ view, problem, exercise }), [view, problem, exercise]);
  const openState = useCallback(
    (linked: State) => {
      setView(linked.view);
      setExercise(linked.exercise);
      change(linked.problem);
    },
    [change],
  );
  const notice = useLink(state, openState, fault);
  const openProblem = useCallback(
    (next: Problem) => {
      change(next);
      setView("board");
      scrollTo(0, 0);
    },
    [change],
  );

  return (
    <WordsContext.Provider value={words}>
      <header>
        <h1>gridpick</h1>
        <nav>
          {views.map((each) => (
            <button
              key={each}
              aria-current={each === view ? "page" : undefined}
              onClick={() => setView(each)}
            >
              {words.views[each]}
            </button>
          ))}
        </nav>
        <div class="row">
          <button lang={otherLanguage} onClick={() => setLanguage(otherLanguage)}>
            {wordsIn[otherLanguage].name}
          </button>
          <button onClick={() => setTheme(otherTheme)}>{words.themes[otherTheme]}</button>
        </div>
      </header>
      <main>
        {notice && (
          <p class="message error" role="alert">
            {words.link[notice]}
          </p>
        )}
        {hasShownBoard.current && (
          <Workbench edits={edits} link={() => linkOf(state)} isHidden={view !== "board"} />
        )}
        {view === "gallery" && <Gallery onOpen={openProblem} />}
        {view === "students" && <Students exercise={exercise} onChange={setExercise} />}
        {view === "about" && <About />}
      </main>
    </WordsContext.Provider>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../problem/board";
import type { Brush } from "../../problem/brush";
import { cluesOf, hasColours, type Problem } from "../../problem/problem";
import type { History } from "../../state/history";
import { useWords } from "../../words/words";
import { Details, Headline } from "./answer";
import { Canvas } from "./canvas";
import { Options, Question } from "./controls";
import { Exports } from "./exports";
import { Importer } from "./importer";
import { Palette, Shape } from "./tools";
import { useSolving } from "./use-solving";

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest("input:not([type=radio], [type=checkbox]), textarea, dialog") !== null
  );
}

interface Props {
  edits: History<Problem>;
  link: () => Promise<string>;
  /** It stays behind the other views, so that its job and its answer last. */
  isHidden: boolean;
}

export function Workbench({ edits, link, isHidden }: Props): VNode {
  const words = useWords();
  const { present: problem, change, undo, redo } = edits;
  const [picked, setBrush] = useState<Brush>({ tool: "hole", text: "" });
  const brush: Brush =
    picked.tool === "clue" && hasColours(problem.rule) ? { tool: "colour", text: "A" } : picked;
  const showsCosts = brush.tool === "costs" && problem.board.costs !== undefined;
  const solving = useSolving(problem, showsCosts);
  const [zoom, setZoom] = useState(1);
  const [pasted, setPasted] = useState<{ source: string | File; isOffered: boolean }>();

  useEffect(() => {
    if (isHidden) return;
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: Event, data: DataTransfer | null, prefersText: boolean): void => {
      const text = data?.getData("text/plain");
      // A spreadsheet copies a picture of the range beside its text.
      const source = prefersText && text ? text : (data?.files[0] ?? text);
      if (!source || (typeof source === "string" && isTyping(event))) return;
      event.preventDefault();
      const fragment =
        typeof source === "string" && /^\s*http\S*(#\d+\.[\w-]+)\s*$/.exec(source)?.[1];
      if (fragment) location.hash = fragment;
      else setPasted({ source, isOffered: true });
    };
    const step = (event: KeyboardEvent): void => {
      // A Korean layout gives other letters for these keys.
      const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y"))
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    };
    addEventListener("paste", (event) => take(event, event.clipboardData, true), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer, false), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("keydown", step, { signal });
    return () => listening.abort();
  }, [undo, redo, isHidden]);

  const ask = (part: Partial<Problem>, topic?: string): void =>
    change({ ...problem, step: 0, ...part }, topic);
  const paint = (board: Board, erases: boolean): void => {
    // A clue means nothing until digits are clues.
    const needsClues = brush.tool === "clue" && !erases && cluesOf(problem) === undefined;
    ask({ board, flags: needsClues ? { ...problem.flags, clues: "8" } : problem.flags });
  };

  return (
    <div class="workbench" hidden={isHidden}>
      <section class="card question" aria-label={words.question}>
        <Question problem={problem} onAsk={ask} />
      </section>
      <section class="card stage" aria-label={words.views.board}>
        <Headline problem={problem} solving={solving} onAsk={ask} />
        <Palette
          board={problem.board}
          takesClues={!hasColours(problem.rule)}
          brush={brush}
          onBrush={setBrush}
          onBoard={(board) => ask({ board })}
        >
          <button disabled={!undo} onClick={undo}>
            {words.undo}
          </button>
          <button disabled={!redo} onClick={redo}>
            {words.redo}
          </button>
        </Palette>
        <Canvas problem={problem} solving={solving} brush={brush} zoom={zoom} onPaint={paint} />
        {showsCosts && <p class="hint">{words.showsCosts}</p>}
        <Details problem={problem} solving={solving} />
      </section>
      <div class="side">
        <section class="card" aria-label={words.constraints}>
          <Options problem={problem} messages={solving.messages} onAsk={ask} />
        </section>
        <section class="card" aria-label={words.editing}>
          <Shape
            board={problem.board}
            zoom={zoom}
            onZoom={setZoom}
            onBoard={(board) => ask({ board })}
          />
          <div class="row">
            <button onClick={() => setPasted({ source: "", isOffered: false })}>
              {words.importer.open}
            </button>
          </div>
        </section>
        <Exports problem={problem} solving={solving} link={link} />
      </div>
      {pasted && (
        <Importer
          key={pasted.source}
          {...pasted}
          problem={problem}
          onRead={change}
          onClose={() => setPasted(undefined)}
        />
      )}
    </div>
  );
}

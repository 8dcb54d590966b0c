import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../problem/board";
import type { Brush } from "../../problem/brush";
import { cluesOf, type Problem } from "../../problem/problem";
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

export function Workbench({
  edits,
  link,
}: {
  edits: History<Problem>;
  link: () => Promise<string>;
}): VNode {
  const words = useWords();
  const { present: problem, change, undo, redo } = edits;
  const [brush, setBrush] = useState<Brush>({ tool: "hole", text: "" });
  const showsCosts = brush.tool === "costs" && problem.board.costs !== undefined;
  const solving = useSolving(problem, showsCosts);
  const [zoom, setZoom] = useState(1);
  const [pasted, setPasted] = useState<{ source: string | File; isOffered: boolean }>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: Event, data: DataTransfer | null, prefersText: boolean): void => {
      const text = data?.getData("text/plain");
      // A spreadsheet copies a picture of the range beside its text.
      const source = prefersText && text ? text : (data?.files[0] ?? text);
      if (!source || (typeof source === "string" && isTyping(event))) return;
      event.preventDefault();
      setPasted({ source, isOffered: true });
    };
    const step = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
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
  }, [undo, redo]);

  const ask = (part: Partial<Problem>, topic?: string): void =>
    change({ ...problem, step: 0, ...part }, topic);
  const paint = (board: Board): void => {
    // A clue means nothing until digits are clues.
    const needsClues = brush.tool === "clue" && cluesOf(problem) === undefined;
    ask({ board, flags: needsClues ? { ...problem.flags, clues: "8" } : problem.flags });
  };

  return (
    <div class="workbench">
      <section class="card question" aria-label={words.question}>
        <Question problem={problem} onAsk={ask} />
      </section>
      <section class="card stage" aria-label={words.views.board}>
        <Headline problem={problem} solving={solving} onAsk={ask} />
        <Palette
          board={problem.board}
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

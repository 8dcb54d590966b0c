// Has the command read a user's text, and takes the board from what `draw --json` prints.
import { exit } from "../solver/job";
import { messagesOf, type Message } from "../solver/messages";
import { run, type Control } from "../solver/run";
import { isUsable, layers, mostCells, tidied, type Board, type Layer } from "./board";
import { cluesOf, isPuzzle, type Problem } from "./problem";
import { flagWords } from "./wording";

export const roles = ["board", "colours", ...layers] as const;
export type Role = (typeof roles)[number];

export interface Reading {
  /** What the text makes of the problem, if it could be read. */
  problem?: Problem;
  messages: Message[];
}

type Drawn = Pick<Board, "rows" | "columns" | "labels"> &
  Partial<Record<Layer, (string | null)[][]>> & { codes: number[][]; stars?: number };

const file = "pasted.txt";

async function draw(
  words: string[],
  files: Record<string, string | Uint8Array>,
  control?: Control,
): Promise<{ drawn?: Drawn; messages: Message[] }> {
  const outcome = await run({ words: ["draw", ...words, "--json"], files }, control);
  const messages = messagesOf(outcome);
  if (outcome.code !== exit.answered) return { messages };
  // The shape comes first, so that a huge board is never parsed.
  const [, rows, columns] = /^\{"rows":(\d+),"columns":(\d+)/.exec(outcome.output) ?? [];
  if (Number(rows) * Number(columns) <= mostCells)
    return { drawn: JSON.parse(outcome.output) as Drawn, messages };
  const text = `this board is ${rows ?? ""}x${columns ?? ""}, and the page takes ${mostCells} cells; the command takes more`;
  return { messages: [{ isNote: false, text }] };
}

function boardOf(drawn: Drawn): Board {
  const { rows, columns, labels } = drawn;
  const board: Board = { rows, columns, labels, codes: drawn.codes.flat(), given: [], forbid: [] };
  for (const layer of layers) board[layer] = drawn[layer]?.flat().map((number) => number ?? "1");
  return board;
}

/** A grid of the board's shape is laid over it. Values of another shape become the board. */
async function readNumbers(
  content: Uint8Array,
  layer: Layer,
  hints: string[],
  problem: Problem,
  control?: Control,
): Promise<Reading> {
  const { board } = problem;
  const alone = await draw(["cells", "--values", file, ...hints], { [file]: content }, control);
  const fresh = alone.drawn && boardOf(alone.drawn);
  if (!fresh) return alone;
  const { messages } = alone;
  if (fresh.rows === board.rows && fresh.columns === board.columns) {
    const codes = board.codes.map((each, index) =>
      isUsable(fresh, index) ? each : (fresh.codes[index] ?? each),
    );
    return {
      problem: { ...problem, board: tidied({ ...board, codes, [layer]: fresh.values }) },
      messages,
    };
  }
  if (layer === "values") return { problem: { ...problem, board: fresh }, messages };
  const text = `the costs are ${fresh.rows}x${fresh.columns}, and the board is ${board.rows}x${board.columns}`;
  return { messages: [{ isNote: false, text }] };
}

async function readUrl(
  content: Uint8Array,
  isAkari: boolean,
  problem: Problem,
  control?: Control,
): Promise<Reading> {
  const { drawn, messages } = await draw(
    [isAkari ? "akari" : "star-battle", file],
    { [file]: content },
    control,
  );
  if (!drawn) return { messages };
  const rule = isAkari ? "akari" : drawn.stars === 1 ? "queens-puzzle" : "star-battle";
  const flags = rule === "star-battle" ? { stars: String(drawn.stars) } : {};
  return {
    problem: { ...problem, board: boardOf(drawn), rule, question: "unique", flags },
    messages,
  };
}

/** `hints` are flags that say what the symbols mean. */
export async function read(
  source: string | Uint8Array,
  role: Role,
  hints: string[],
  current: Problem,
  control?: Control,
): Promise<Reading> {
  const problem = { ...current, step: 0 };
  const content = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const start = new TextDecoder().decode(content.subarray(0, 200));
  if (/^[\s"]*https?:/i.test(start))
    return readUrl(content, /\?(akari|lightup)/.test(start), problem, control);
  if (role === "values" || role === "costs")
    return readNumbers(content, role, hints, problem, control);

  // The flags that decide which symbols are labels and clues.
  const { rule, flags } = problem;
  const words = [rule, file, ...hints];
  const clues = cluesOf(problem);
  if (clues !== undefined && !isPuzzle(rule)) words.push("--clues", clues);
  if (rule === "star-battle" && flags.stars) words.push(...flagWords("stars", flags.stars));
  if (
    !isPuzzle(rule) &&
    (role === "colours" || flags.majority || flags.require || flags["per-label"])
  )
    words.push("--per-label", "0..");
  const { drawn, messages } = await draw(words, { [file]: content }, control);
  return { problem: drawn && { ...problem, board: boardOf(drawn) }, messages };
}

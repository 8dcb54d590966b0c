import { useCallback, useState } from "preact/hooks";

export interface History<Value> {
  present: Value;
  /** Changes in a row with the same `topic`, such as typing in one field, are undone together. */
  change: (next: Value, topic?: string) => void;
  undo?: () => void;
  redo?: () => void;
}

const depth = 200;

export function useHistory<Value>(first: Value): History<Value> {
  const [state, setState] = useState<{
    past: Value[];
    present: Value;
    future: Value[];
    topic?: string;
  }>({ past: [], present: first, future: [] });
  const change = useCallback(
    (next: Value, topic?: string) =>
      setState((old) => {
        const continues = topic !== undefined && topic === old.topic;
        const past = continues ? old.past : [...old.past.slice(-depth), old.present];
        return { past, present: next, future: [], topic };
      }),
    [],
  );
  const { past, present, future } = state;
  const [before, after] = [past.at(-1), future.at(-1)];
  return {
    present,
    change,
    undo:
      before === undefined
        ? undefined
        : () =>
            setState({ past: past.slice(0, -1), present: before, future: [...future, present] }),
    redo:
      after === undefined
        ? undefined
        : () => setState({ past: [...past, present], present: after, future: future.slice(0, -1) }),
  };
}

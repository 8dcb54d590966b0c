import { useEffect, useRef, useState } from "preact/hooks";
import { fragmentOf, stateIn, type LinkFault, type State } from "./link";

/** Browsers refuse to change the URL at the pace of typing. */
const pauseMilliseconds = 150;

export type LinkNotice = LinkFault | "unlinkable";

/** The address bar lags by the pause, so a link to copy is made afresh. */
export async function linkOf(state: State): Promise<string> {
  const fragment = await fragmentOf(state);
  if (fragment === undefined) throw new RangeError("no link can hold this");
  return new URL(`#${fragment}`, location.href).href;
}

/** Keeps the URL in step with the state, both ways. Memoise `state` and `open`. */
export function useLink(
  state: State,
  open: (state: State) => void,
  firstFault?: LinkFault,
): LinkNotice | undefined {
  const [notice, setNotice] = useState<LinkNotice | undefined>(firstFault);
  // Until something changes, the URL stays as it came: bare, or with a link that may be mended.
  const untouched = useRef(state);
  // Another view is another entry in the history, so that Back returns to this one.
  const addressedView = useRef(state.view);

  useEffect(() => {
    if (state === untouched.current) return;
    let isCurrent = true;
    const write = async (): Promise<void> => {
      const fragment = await fragmentOf(state);
      if (!isCurrent) return;
      const url = fragment ? `#${fragment}` : location.href.split("#")[0];
      history[state.view === addressedView.current ? "replaceState" : "pushState"](null, "", url);
      addressedView.current = state.view;
      setNotice(fragment ? undefined : "unlinkable");
    };
    const timer = setTimeout(() => void write(), pauseMilliseconds);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [state]);

  useEffect(() => {
    const arrive = (linked: State | LinkFault): void => {
      if (typeof linked === "string") {
        setNotice(linked);
        return;
      }
      addressedView.current = linked.view;
      open(linked);
    };
    let latest: HashChangeEvent;
    const follow = (event: HashChangeEvent): void => {
      latest = event;
      // By now a write of the last state may have replaced the URL, so the event's is read.
      const { hash } = new URL(event.newURL);
      if (!hash) arrive(untouched.current);
      else
        void stateIn(hash.slice(1)).then((linked) => {
          if (event === latest) arrive(linked);
        });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [open]);

  return notice;
}

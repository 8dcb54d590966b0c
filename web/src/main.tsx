import { render } from "preact";
import { loadExample } from "./state/examples";
import { stateIn, type State } from "./state/link";
import "./style.css";
import { App } from "./views/app";

const linked = location.hash ? await stateIn(location.hash.slice(1)) : undefined;
const first: State =
  typeof linked === "object"
    ? linked
    : {
        view: "board",
        problem: await loadExample("bishops"),
        exercise: { id: "boj1799", output: "" },
      };
const fault = typeof linked === "string" ? linked : undefined;
const page = document.getElementById("page");
if (page) render(<App first={first} fault={fault} />, page);

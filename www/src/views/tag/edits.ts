// The controls that rename, merge, hide and add themes, and take each of that back.

import { button, type Child, h, own, set } from "../../parts/dom.js";
import { field, input, select } from "../../parts/fields.js";
import { summarySettings } from "../../state.js";
import { changeSettings } from "../../storage.js";
import type { Edit } from "../../worker/themes.js";

/** Told of the theme that an edit leaves in view, before the edit is made. */
type OnEdit = (theme: string | null) => void;

function make(edit: Edit): void {
  changeSettings({ edits: [...summarySettings.get().edits, edit] });
}

/** The controls for one theme among others. */
export function themeEditor(name: string, names: string[], onEdit: OnEdit): HTMLElement {
  const rename = (to: string) => {
    if (!to || to === name) return;
    onEdit(to);
    make({ kind: names.includes(to) ? "merge" : "rename", name, to });
  };
  const hide = () => {
    onEdit(null);
    make({ kind: "hide", name });
  };
  const others = names.filter((other) => other !== name).map((other): [string, string] => [other, other]);
  const target = select("merge", [["", "Another theme…"], ...others], "", () => {});
  return h(
    "div.fields",
    field("Name", input("name", { value: name, required: true }, rename)),
    others.length > 0 && field("Merge into", target),
    h(
      "div.row",
      others.length > 0 && button("button", () => (target.value ? rename(target.value) : target.focus()), "Merge"),
      button("button", hide, "Hide"),
    ),
  );
}

export function themeAdder(onEdit: OnEdit): HTMLElement {
  const name = input("theme", { required: true, pattern: ".*\\S.*", placeholder: "Noise" });
  const words = input("words", { placeholder: "noise, loud, quiet" });
  const add = set(h("button", "Add"), { type: "submit" });
  const form = h("form.fields", field("Name", name), field("A few words for it", words), h("div", add));
  form.onsubmit = (event) => {
    event.preventDefault();
    const seeds = words.value.split(/[,;]/).flatMap((word) => word.trim() || []);
    onEdit(name.value.trim());
    make({ kind: "add", name: name.value.trim(), words: seeds });
    form.reset();
  };
  return form;
}

function told(edit: Edit): string {
  if (edit.kind === "add") return `Added “${edit.name}”`;
  if (edit.kind === "hide") return `Hid “${edit.name}”`;
  return edit.kind === "merge" ? `Merged “${edit.name}” into “${edit.to}”` : `Renamed “${edit.name}” to “${edit.to}”`;
}

/** The edits that were made, each with its undoing. */
export function editList(): Child {
  const { edits } = summarySettings.get();
  const entry = (edit: Edit) => {
    const undo = button(
      "button.link",
      () => changeSettings({ edits: edits.filter((other) => other !== edit) }),
      "Undo",
    );
    return h("li.card-head", own("span", told(edit)), set(undo, { ariaLabel: `Undo: ${told(edit)}` }));
  };
  return edits.length > 0 && h("ul.note", ...edits.map(entry));
}

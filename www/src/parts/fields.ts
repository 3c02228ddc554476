// Labelled form controls.

import { h, set } from "./dom.js";

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label.field", label, control);
}

/** A list of `[value, text]` with one chosen. */
export function select(name: string, choices: [string, string][], value: string, onChange: (value: string) => void) {
  const list = h("select", ...choices.map(([own, text]) => new Option(text, own, false, own === value)));
  return set(list, { name, onchange: () => onChange(list.value) });
}

export function input(name: string, properties: Partial<HTMLInputElement>, onChange?: (value: string) => void) {
  const element = set(h("input"), { type: "text", name, autocomplete: "off", ...properties });
  return set(element, { onchange: () => element.reportValidity() && onChange?.(element.value.trim()) });
}

/** Hands on the files that are chosen, and lets the same ones be chosen again. */
export function onFiles(chooser: HTMLInputElement, use: (files: [File, ...File[]]) => void): void {
  chooser.onchange = () => {
    const [first, ...others] = chooser.files ?? [];
    chooser.value = "";
    if (first) use([first, ...others]);
  };
}

/** Redraws some controls, and gives the focus back to the one of the same name. */
export function keepingFocus(place: HTMLElement, redraw: () => void): void {
  const name = place.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  redraw();
  if (name) place.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`)?.focus({ preventScroll: true });
}

// Texts to try, for a visitor who brought none.

import { button, byId } from "../../parts/dom.js";

const EXAMPLES = new Map([
  [
    "Headphones",
    "Wonderful sound, and the ear pads are really comfortable, even on a long flight. The app is clumsy, " +
      "and the microphone is not very good. But the battery life is excellent, so I would happily buy them again.",
  ],
  [
    "Hotel",
    "The location is great, but that is where the good news ends. Our room was dirty, the shower never worked " +
      "and the staff were rude when we complained. I wouldn't stay here again.",
  ],
  ["Plain fact", "The parcel arrived on Tuesday with a cable and a printed manual."],
  [
    "Español",
    "La comida estaba deliciosa y los camareros fueron muy amables. El local es algo ruidoso, pero volveremos seguro.",
  ],
  [
    "По-русски",
    "Экран яркий, камера снимает прекрасно даже вечером. Батарея слабая, но в целом телефон отличный, очень доволен.",
  ],
]);

/** The example buttons, and the way back to the text that one of them replaced. An empty box starts with the first. */
export function offerExamples(input: HTMLTextAreaElement, onChange: () => void): void {
  const undo = byId("try-undo");
  let ownText = "";
  const isExample = () => [...EXAMPLES.values()].includes(input.value);
  const put = (text: string) => {
    input.value = text;
    undo.hidden = !ownText;
    onChange();
  };
  undo.onclick = () => {
    const text = ownText;
    ownText = "";
    put(text);
    input.focus();
  };
  byId("view-try").onkeydown = (event) => {
    if (!ownText || !isExample() || !(event.ctrlKey || event.metaKey) || event.key !== "z") return;
    event.preventDefault();
    undo.click();
  };
  for (const [name, text] of EXAMPLES) {
    const choose = () => {
      if (!isExample() && input.value.trim()) ownText = input.value;
      put(text);
    };
    undo.before(button("button.small", choose, name));
  }
  input.value ||= EXAMPLES.get("Headphones") ?? "";
}

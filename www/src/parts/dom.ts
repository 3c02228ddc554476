// Builds elements. Strings always become text nodes, so nothing of the user's is ever parsed as markup.

export type Child = Node | string | false | null | undefined;

/** An element with classes, as in `h("span.pill.positive", "Positive")`, and children. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes);
  return fill(element, ...children);
}

/** Replaces an element's children. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Sets some of an element's properties. */
export function set<E extends Element>(element: E, properties: Partial<E>): E {
  return Object.assign(element, properties);
}

/** Gives an element the share, from 0 to 1, by which the style sheet sizes or shades it. */
export function sized<E extends HTMLElement>(element: E, share: number): E {
  element.style.setProperty("--share", share.toFixed(4));
  return element;
}

/** Makes an element one image to a screen reader. */
export function picture<E extends HTMLElement>(element: E, description: string): E {
  return Object.assign(element, { role: "img", ariaLabel: description });
}

/** A user's text, in its own direction of writing. */
export function own(name: "p" | "span" | `${"p" | "span"}.${string}`, ...children: Child[]): HTMLElement {
  return set(h<"p" | "span">(name, ...children), { dir: "auto" });
}

/** Sets a listed text's paragraphs, such as its title, on lines of their own, with no room between them. */
export function inLines<E extends HTMLElement>(element: E): E {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    text.data = text.data.replace(/\s+/g, (gap) => (/\n.*\n/s.test(gap) ? "\n" : " "));
  }
  element.classList.add("lines");
  return element;
}

export function button(name: "button" | `button.${string}`, onclick: () => void, ...children: Child[]) {
  return set(h<"button">(name, ...children), { type: "button", onclick });
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** Hands a file to the browser's downloads. */
export function download(name: string, content: Blob | Uint8Array): void {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content as Uint8Array<ArrayBuffer>]));
  set(h("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

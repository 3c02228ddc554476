const CONTROLS = `script, style, noscript, template, svg, button, select, textarea,
  [role="button"], a[href^="#"], a[href^="javascript:"]`;
const BLOCKS = `address, article, aside, blockquote, dd, details, div, dl, dt, fieldset, figcaption, figure, footer,
  h1, h2, h3, h4, h5, h6, header, hr, li, ol, p, pre, section, summary, table, td, th, tr, ul`;
const ELLIPSIS = /(?:…|\.{3})\s*$/;
const SHORTEST_TEASER = 8;
function* runsOf(parent) {
    const slotted = parent.localName === "slot" ? parent.assignedNodes() : [];
    for (const node of slotted.length > 0 ? slotted : Array.from(parent.childNodes)) {
        if (node.nodeType === Node.TEXT_NODE)
            yield node.data.replace(/\s+/g, " ");
        if (node.nodeType !== Node.ELEMENT_NODE)
            continue;
        const element = node;
        const gap = element.localName === "br" ? "\n" : element.matches(BLOCKS) ? "\n\n" : "";
        if (element.matches(CONTROLS))
            continue;
        if (gap === "\n\n")
            yield gap;
        yield* runsOf(element);
        if (gap)
            yield gap;
    }
}
export function reviewText(review) {
    const runs = [...runsOf(review)];
    const whole = runs.filter((run) => !ELLIPSIS.test(run)).join("");
    const isTeaser = (run) => {
        if (!ELLIPSIS.test(run))
            return false;
        const opening = run.replace(ELLIPSIS, "").trim();
        return !opening || (opening.length >= SHORTEST_TEASER && whole.includes(opening));
    };
    const kept = runs.filter((run) => !isTeaser(run));
    const startsAnew = (run, index) => /^\p{Lu}/u.test(run) && /[\p{Ll}\d]$/u.test(kept[index - 1] ?? "");
    return kept
        .map((run, index) => (startsAnew(run, index) ? `\n${run}` : run))
        .join("")
        .trim();
}

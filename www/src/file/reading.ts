// The controls for how a file is read.

import type { ReadOptions } from "opinio/train";
import { button, type Child, h, set } from "../parts/dom.js";
import { field, input, select } from "../parts/fields.js";
import type { Overview } from "../worker/sheet.js";

const ENCODINGS: [string, string][] = [
  ["", "Automatic"],
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16)"],
  ["windows-1252", "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["iso-8859-15", "Western (ISO 8859-15)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO 8859-2)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-u", "Cyrillic (KOI8)"],
  ["ibm866", "Cyrillic (DOS)"],
  ["x-mac-cyrillic", "Cyrillic (Mac)"],
  ["windows-1254", "Turkish (Windows-1254)"],
];

/** A wide table offers only its first columns as boxes to tick. */
const MOST_BOXES = 60;

type OnChange = (options: ReadOptions) => void;

const named = (names: string[]) => names.map((name): [string, string] => [name, name]);

/** The sheet, the header row and the encoding. `overview` is missing for a file that could not be read. */
export function layoutFields(options: ReadOptions, overview: Overview | null, onChange: OnChange): HTMLElement {
  // The columns' names may change with these, and another sheet has a header of its own.
  const { sheet, headerRow, encoding, skipBroken } = options;
  const change = (changed: ReadOptions) => onChange({ sheet, headerRow, encoding, skipBroken, ...changed });
  const onSheet = (name: string) => change({ sheet: name || undefined, headerRow: undefined });
  const sheets = overview
    ? overview.sheets.length > 0 && select("sheet", named(overview.sheets), overview.sheet ?? "", onSheet)
    : input("sheet", { value: sheet ?? "", placeholder: "Automatic" }, onSheet);
  const row = {
    type: "number",
    min: "0",
    value: String(headerRow ?? overview?.headerRow ?? ""),
    placeholder: "Automatic",
  };
  const header = input("headerRow", row, (value) => change({ headerRow: value ? Number(value) : undefined }));
  const encodings = select("encoding", ENCODINGS, encoding ?? "", (value) => change({ encoding: value || undefined }));
  return h(
    "div.fields",
    sheets && field(overview?.format === "json" ? "List" : "Sheet", sheets),
    overview?.format !== "json" && field("Header row (0 for none)", header),
    overview?.format !== "workbook" && field("Encoding", encodings),
  );
}

/** Which columns hold the text, the rating and the date. */
export function columnFields(
  { source, columns, textColumns, chosen, dateColumn }: Overview,
  onChange: OnChange,
): Child[] {
  if (columns.length < 2) return [];
  const change = (changed: ReadOptions) => onChange({ ...source.options, ...changed });
  const others = named(columns.filter((name) => !textColumns.includes(name)));
  const one = (option: "ratingColumn" | "dateColumn", name: string | null) =>
    select(option, [["", name ? "Automatic" : "None found"], ...others], name ?? "", (value) =>
      change({ [option]: value || undefined }),
    );
  const box = (name: string) => {
    const checked = textColumns.includes(name);
    const textColumn = columns.filter((other) => textColumns.includes(other) !== (other === name));
    const properties = { type: "checkbox", name: `text ${name}`, checked, disabled: textColumn.length === 0 };
    return h("label.check", set(h("input"), { ...properties, onchange: () => change({ textColumn }) }), name);
  };
  const scale = {
    type: "number",
    min: "1",
    step: "any",
    value: String(source.options.scale ?? ""),
    placeholder: "Automatic",
  };
  const boxes = columns.filter((name, at) => at < MOST_BOXES || textColumns.includes(name)).map(box);
  return [
    h(
      "div.fields",
      field("Rating", one("ratingColumn", chosen.rating)),
      chosen.rating &&
        field(
          "Best possible rating",
          input("scale", scale, (value) => change({ scale: Number(value) || undefined })),
        ),
      field("Date", one("dateColumn", dateColumn)),
    ),
    h("fieldset.boxes", h("legend", "Text to judge"), h("div.row", ...boxes)),
  ];
}

/** A button for each way out that an error names. */
export function remedies({ message }: Error, options: ReadOptions, onChange: OnChange): Child {
  const remedy = (text: string, changed: ReadOptions) =>
    button("button.small", () => onChange({ ...options, ...changed }), text);
  if (message.includes("(skipBroken)")) return remedy("Set broken rows aside and read the rest", { skipBroken: true });
  const [, list, option] = /: (".*"); choose one with \S+ \((\w+)\)$/.exec(message) ?? [];
  if (!list || !option) return null;
  const names: string[] = JSON.parse(`[${list}]`);
  return h("div.row", h("span", "Use"), ...names.map((name) => remedy(name, { [option]: name })));
}

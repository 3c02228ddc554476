// Finds text whatever its case, accents and apostrophes.

/** The letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

export function folded(text: string): string {
  const lower = text.replace(/['’‘ʼ`´′]/g, "").toLowerCase();
  if (!/\P{ASCII}/u.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter] ?? letter);
}

/** Where a folded query first stands in a text. */
export function find(text: string, query: string): { start: number; end: number } | undefined {
  const at = folded(text).indexOf(query);
  if (at < 0) return undefined;
  let [start, end, length] = [0, 0, 0];
  for (const character of text) {
    if (length <= at) start = end;
    if (length >= at + query.length) break;
    length += folded(character).length;
    end += character.length;
  }
  return { start, end };
}

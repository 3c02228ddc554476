// Prints figures as Markdown.

/** Three significant digits. */
export const round = (number) => Number(number.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

export function time(seconds) {
  if (seconds < 1e-3) return `${round(seconds * 1e6)} µs`;
  return seconds < 1 ? `${round(seconds * 1e3)} ms` : `${round(seconds)} s`;
}

export const times = (ratio) => `${round(ratio)}x`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const megabytes = (bytes) => `${round(bytes / 1e6)} MB`;

export function table(title, header, rows) {
  const all = [header, ...rows].map((row) => header.map((_, column) => String(row[column] ?? "")));
  const widths = header.map((_, column) => Math.max(3, ...all.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const rule = line(widths.map((width) => "-".repeat(width)));
  console.log([`\n### ${title}\n`, line(all[0]), rule, ...all.slice(1).map(line)].join("\n"));
}

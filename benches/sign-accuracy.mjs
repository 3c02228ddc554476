// The accuracy of a score's sign. A score of zero counts half.

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const credit = (score, label) => (score ? Number(score > 0 === (label === "positive")) : 0.5);

/** The mean over a sample's files. `score` takes a text, and may be asynchronous. */
export async function signAccuracy(files, score) {
  const shares = [];
  for (const file of files) {
    const credits = [];
    for (const { text, label } of file) credits.push(credit(await score(text), label));
    shares.push(mean(credits));
  }
  return mean(shares);
}

// A shop's reviews with a known story: the Lite's battery is bad, and delivery went wrong in July.

const REMARKS = ["I bought it for my son.", "We use it every day.", "It was a gift.", "I have had it for a month."];

/** 360 reviews: 30 in each month of 2024. */
export const shop = Array.from({ length: 360 }, (_, at) => {
  const [month, kind] = [1 + Math.floor(at / 30), at % 3];
  const late = month < 7 ? ["The keyboard is wonderful.", 5] : ["The delivery was terribly slow.", 2];
  const [said, rating] = [["The screen is excellent.", 5], ["The battery is terrible and awful.", 1], late][kind];
  const date = `2024-${String(month).padStart(2, "0")}-15`;
  return { text: `${REMARKS[at % 4]} ${said}`, rating, date, group: kind === 1 ? "Lite" : "Pro" };
});

export const shopCsv = `Product,Date,Review,Rating\n${shop.map((row) => `${row.group},${row.date},${row.text},${row.rating}\n`).join("")}`;

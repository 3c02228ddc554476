// Made-up reviews whose right answers are known by construction.

const THINGS = ["kettle", "lamp", "blanket", "charger", "backpack", "keyboard", "pillow", "speaker"];
const PLACES = ["kitchen", "office", "garage", "bedroom", "hallway"];
const DAYS = ["Monday", "Tuesday", "Friday"];

/** Rated reviews, good and bad in turn, in which only the given words tell which. */
export function reviews(count, good, bad) {
  return Array.from({ length: count }, (_, index) => {
    const pair = index >> 1;
    const pick = (words) => words[pair % words.length];
    const opinion = pick(index % 2 ? bad : good);
    const text = `I got this ${pick(THINGS)} for the ${pick(PLACES)} on ${pick(DAYS)}, ${pair} days ago. It is very ${opinion}.`;
    return { text, rating: index % 2 ? 1 : 5, scale: 5 };
  });
}

export const ITEMS = [
  { id: "short-battery", text: "Terrible battery life. The battery is dead after two hours." },
  { id: "long-battery", text: "Wonderful battery life. The battery is excellent and lasts all week." },
  { id: "bad-soup", text: "The soup was cold and the waiter was rude." },
  { id: "good-soup", text: "Delicious soup and a friendly waiter." },
  { id: "__proto__", text: "A boring novel with a dull plot." },
];

export const PAGE = `<!doctype html><title>Kettle review</title>
<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
<article><h1>Kettle review</h1>
<p>This kettle is excellent. It boils quickly, the handle is comfortable, and I love the design.</p>
<p>After a year of daily use the kettle still looks beautiful, and I would happily buy it again.</p></article>
<script>globalThis.pageRan = true</script>`;

export const GERMAN = "Das Gerät ist nach zwei Wochen kaputt gegangen und der Kundendienst antwortet nicht.";

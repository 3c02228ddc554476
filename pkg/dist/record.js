const LABELS = ["positive", "negative", "neutral", "unknown"];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let lastNumber = 0;
let lastLanguage = "";
function language(number) {
    if (number !== lastNumber) {
        lastLanguage = "";
        for (let rest = number; rest > 0; rest >>= 8)
            lastLanguage += String.fromCharCode(rest & 255);
        lastNumber = number;
    }
    return lastLanguage;
}
export class Reader {
    numbers;
    at = 0;
    #strings;
    #stringAt = 0;
    constructor(numbers = new Float64Array(), strings = "") {
        this.numbers = numbers;
        this.#strings = strings;
    }
    number() {
        return this.numbers[this.at++];
    }
    language() {
        return language(this.number());
    }
    label() {
        return LABELS[this.number()];
    }
    string() {
        const start = this.#stringAt;
        this.#stringAt += this.number();
        return this.#strings.slice(start, this.#stringAt);
    }
    list(read) {
        const items = [];
        for (let left = this.number(); left > 0; left--)
            items.push(read(this));
        return items;
    }
    verdict() {
        const label = this.label();
        const code = this.language();
        const score = this.number();
        const probabilities = { positive: this.number(), negative: this.number(), neutral: this.number() };
        const stars = this.number();
        return label === "unknown"
            ? { label, score: null, probabilities: null, stars: null, language: code }
            : { label, score, probabilities, stars, language: code };
    }
    explanation() {
        const { label, score, probabilities, stars, language } = this.verdict();
        const mixed = this.number() === 1;
        const sentences = this.list(readSentence);
        const evidence = this.list(readEvidence);
        return { label, score, probabilities, stars, language, mixed, sentences, evidence };
    }
    analysis(given) {
        this.#strings = decoder.decode(new Uint8Array(this.numbers.buffer, this.number(), this.number()));
        this.#stringAt = 0;
        const analysis = this.explanation();
        const text = this.string();
        const subjectivity = this.number();
        analysis.text = given ?? text;
        analysis.subjectivity = Number.isNaN(subjectivity) ? null : subjectivity;
        analysis.aspects = this.list(readAspect);
        analysis.keywords = this.list(readKeyword);
        analysis.topics = this.list(readTopic);
        return analysis;
    }
}
export function readSummary([summary, numbers, strings]) {
    const reader = new Reader(numbers, strings);
    summary.aspects = reader.list(readAspectSummary);
    for (const theme of summary.themes)
        theme.mentions = reader.list(readPassage);
    return summary;
}
function readSentence(reader) {
    return { start: reader.number() | 0, end: reader.number() | 0, label: reader.label(), score: reader.number() };
}
function readEvidence(reader) {
    return { start: reader.number() | 0, end: reader.number() | 0, weight: reader.number() };
}
function readAspect(reader) {
    const term = reader.string();
    const key = reader.string();
    const start = reader.number() | 0;
    return { term, key, start, end: reader.number() | 0, label: reader.label(), score: reader.number() };
}
function readKeyword(reader) {
    return { term: reader.string(), score: reader.number() };
}
function readTopic(reader) {
    return { id: reader.number() | 0, words: reader.list(readString), weight: reader.number() };
}
function readAspectSummary(reader) {
    return {
        term: reader.string(),
        key: reader.string(),
        count: reader.number() | 0,
        positive: reader.number() | 0,
        negative: reader.number() | 0,
        neutral: reader.number() | 0,
        score: reader.number(),
        examples: reader.list(() => ({ index: reader.number() | 0, sentence: reader.string(), label: reader.label() })),
    };
}
function readPassage(reader) {
    return { index: reader.number() | 0, start: reader.number() | 0, end: reader.number() | 0, label: reader.label() };
}
function readString(reader) {
    return reader.string();
}

export const classifier = ["sentiment", "network"];
export const analyzer = [...classifier, "syntax", "keywords", "aspects", "topics", "subjectivity", "vectors", "meta"];

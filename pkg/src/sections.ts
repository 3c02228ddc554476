// The sections that each loader reads. The build makes its modules for bundlers from these lists.

export const classifier = ["sentiment", "network"];
export const analyzer = [...classifier, "syntax", "keywords", "aspects", "topics", "subjectivity", "vectors", "meta"];

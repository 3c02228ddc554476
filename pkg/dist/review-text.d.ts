/** What an element says, with its hidden parts, and without its controls and the teaser of a longer text. */
export declare function reviewText(review: Element): string;

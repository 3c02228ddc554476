/** The page's own language, which most of its reviews share, if that ships; or else English. */
export declare function pageLanguage(): string;

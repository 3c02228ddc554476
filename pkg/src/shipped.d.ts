/** The address of each file of `pkg/packs`, by its name, such as "en.sentiment". The build writes the module. */
export const shipped: Readonly<Record<string, () => URL>>;

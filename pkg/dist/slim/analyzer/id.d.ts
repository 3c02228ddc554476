/** The addresses of shipped packs, by their names, such as "en.sentiment". The build writes the module. */
declare const shipped: Readonly<Record<string, () => URL>>;
export default shipped;

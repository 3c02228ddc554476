export const LOADER = 0;

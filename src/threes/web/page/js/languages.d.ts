/** Each language's own name, by its code. Python writes the module: see `catalogue/page.py`. */
export const LANGUAGES: Record<string, string>;

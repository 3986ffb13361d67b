/** Each language's Fluent text, by its code. Python writes the module: see `catalogue/page.py`. */
export const CATALOGUE: Record<string, string>;

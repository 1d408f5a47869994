// Small helpers for seeding a server and reading its state.

/**
 * The numbers from 1 to `last` that pass `test`.
 * @type {(last: number, test?: (number: number) => boolean) => number[]}
 */
export const upTo = (last, test = () => true) => Array.from({ length: last }, (_, at) => at + 1).filter(test);

/**
 * One field of each item, sorted.
 * @type {(items: any[] | null, key: string) => any[]}
 */
export const sorted = (items, key) => (items ?? []).map((item) => item[key]).toSorted((one, other) => (one < other ? -1 : 1));

/**
 * The items of `page(1)`, `page(2)` and so on, up to the first that is empty.
 * @param {(number: number) => Promise<any[]>} page
 */
export async function allPages(page) {
  const pages = [];
  while (pages.at(-1)?.length !== 0) pages.push(await page(pages.length + 1));
  return pages.flat();
}

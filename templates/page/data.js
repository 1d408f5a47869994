// The API. All of it is inside the page, so a page that stays open never mixes two releases.
/** @import { Data, Operation } from "./model.js" */

/** @type {Data} */
export const data = JSON.parse(document.querySelector("#data")?.textContent ?? "");

export const operationsByCall = new Map(data.operations.map((operation) => [operation.call, operation]));

export const exportedTypes = new Map(data.types.filter((type) => type[2]).map(([name, schema]) => [name, schema]));

/** @type {(operation: Operation) => string} */
export const groupOf = ({ call }) => call.split(".")[0];

/** @type {Map<string, { description: string, operations: Operation[] }>} */
export const groups = new Map(data.groups.map(([name, description]) => [name, { description, operations: [] }]));
for (const operation of data.operations) groups.get(groupOf(operation))?.operations.push(operation);

/**
 * Its summary or, if it has no short one, its name in words: `books.list` is "List books".
 * @param {Operation} operation
 */
export function titleOf({ summary, call }) {
  if (summary) return summary;
  const [group, method = ""] = call.split(".");
  const words = (/[A-Z]/u.test(method) ? method : `${method} ${group}`).replaceAll(/(?<=[a-z\d])(?=[A-Z])/gu, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Keeps a field of a server-sent event other than its data, for a caller who gets the whole event.
 * @type {(fields: Record<string, string | number>, name: string, value: string) => void}
 */
export const keepField = (fields, name, value) => {
  if (name === "event" || name === "id") fields[name] = value;
  if (name === "retry" && /^\d+$/.test(value)) fields[name] = +value;
};

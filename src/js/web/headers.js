// As much of `Headers` as reading a reply takes.

/** @extends {Map<string, string>} */
export class Headers extends Map {
  /** @param {Iterable<[string, string]>} [pairs] */
  constructor(pairs = []) {
    super();
    for (const [name, value] of pairs) this.append(name, value);
  }

  /** @type {(name: string, value: string) => void} */
  append(name, value) {
    this.set(name.toLowerCase(), this.has(name) ? `${this.get(name)}, ${value}` : value);
  }

  /** @type {(name: string) => any} */
  get(name) {
    return super.get(String(name).toLowerCase()) ?? null;
  }

  /** @param {string} name */
  has(name) {
    return super.has(String(name).toLowerCase());
  }
}

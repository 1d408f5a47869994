// An SDK that patched the language could make the harness misreport it, and would do the same to its users.

// These functions are saved before the SDK runs. The code below uses no others, not even an iterator, as the SDK could
// patch them.
const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;
const { is } = Object;

/** Notes every built-in as it is now, and gives a function that names one which has changed since. */
export function watchBuiltIns() {
  /** @type {[string, object][]} */
  const owners = [
    ["globalThis", globalThis],
    ["the array iterator", Object(getPrototypeOf([].values()))],
  ];
  for (const type of [Array, Function, JSON, Map, Number, Object, Promise, String, Uint8Array]) {
    const name = "name" in type ? type.name : "JSON";
    owners.push([name, type]);
    if ("prototype" in type) owners.push([`${name}.prototype`, type.prototype]);
  }
  const watched = owners.map(([name, owner]) => ({ name, owner, before: contentsOf(owner) }));

  return () => {
    for (let index = 0; index < watched.length; index++) {
      const { name, owner, before } = watched[index];
      const now = contentsOf(owner);
      for (let at = 0; at < before.length || at < now.length; at++) if (!is(before[at], now[at])) return name;
    }
    return null;
  };
}

/** @param {object} owner */
function contentsOf(owner) {
  /** @type {unknown[]} */
  const contents = [getPrototypeOf(owner)];
  setPrototypeOf(contents, null);
  const keys = ownKeys(owner);
  for (let at = 0; at < keys.length; at++) {
    const property = getOwnPropertyDescriptor(owner, keys[at]);
    contents[contents.length] = keys[at];
    contents[contents.length] = property?.get ?? property?.value;
  }
  return contents;
}

/** A name has at most 200 characters, and a number must still fit. */
const MAX_STEM_LENGTH = 190;

const appendToStem = (name: string, suffix: string) => name.slice(0, MAX_STEM_LENGTH) + suffix;

/** Returns `name` or, if that is taken, the first free one of "name (2)", "name (3)" and so on. */
export function findUniqueName(
  name: string,
  isTaken: (candidate: string) => boolean,
  addSuffix = appendToStem,
): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = addSuffix(name, ` (${number})`);
  return candidate;
}

/** `findUniqueName` among the names of `items`. */
export const findNameAmong = (name: string, items: readonly { name: string }[] = []) =>
  findUniqueName(name, (candidate) => items.some((item) => item.name === candidate));

/** `findUniqueName` among `takenNames`, to which it adds the result. */
export function reserveName(name: string, takenNames: Set<string>): string {
  const uniqueName = findUniqueName(name, (candidate) => takenNames.has(candidate));
  takenNames.add(uniqueName);
  return uniqueName;
}

/** Returns "name (label)", with `name` shortened so that a number still fits. */
export const addNameSuffix = (name: string, label: string) =>
  `${name.slice(0, MAX_STEM_LENGTH - label.length - 3)} (${label})`;

import { Link, type Reading } from "./links";

export const ENTRY_PREFIX = "system-";
const NAME_LENGTH = 200;

export interface PlacedLink {
  path: string[];
  link: Link;
}

/** A reading, flattened: its links by path, and the ids of the entries in each list that the system has. */
export interface Links {
  all: PlacedLink[];
  lists: Record<string, string[]>;
}

export const NO_LINKS: Links = { all: [], lists: {} };

export function isSystemEntry(id: unknown): boolean {
  return typeof id === "string" && id.startsWith(ENTRY_PREFIX);
}

export function linksOf(reading: Reading): Links {
  const links: Links = { all: [], lists: {} };
  const walk = (group: Reading, outer: string[]): void => {
    for (const [key, each] of Object.entries(group)) {
      const path = [...outer, key];
      if (each instanceof Link) links.all.push({ path, link: each });
      else if (!Array.isArray(each)) walk(each ?? {}, path);
      else {
        // A dot would be read as a path in a form.
        const entries = each.map((entry) => ({ ...entry, id: ENTRY_PREFIX + entry.id.replaceAll(".", "-") }));
        links.lists[key] = entries.map(({ id }) => id);
        for (const { id, name, fields } of entries)
          walk({ ...fields, name: new Link({ value: name.slice(0, NAME_LENGTH) }) }, [key, id]);
      }
    }
  };
  walk(reading, []);
  return links;
}

import { createHash } from 'node:crypto';
import type { StoredEntry } from 'monomer/management';
import { fold } from 'monomer/shared';
import { z } from 'zod';
import { defaultLocale } from './parse-products';
import { textIn } from './stored';

export interface NewTerm {
  id: string;
  kind: string;
  key: string;
  name: string;
}

const link = z.object({ sys: z.object({ id: z.string() }) });

/** An id that the same words always give, so that a run that was cut short finds its own work. */
export function importedId(...words: string[]): string {
  return `imported-${createHash('sha1').update(words.join('\n')).digest('hex').slice(0, 20)}`;
}

/** These tell terms apart, as in "FPS 50" and "FPS 50+". */
const signs: Record<string, string> = { '+': 'plus', '<': 'lt', '>': 'gt', '≤': 'le', '≥': 'ge' };

function keyOf(name: string): string {
  return (
    fold(name.replace(/[+<>≤≥]/g, (sign) => ` ${signs[sign]} `))
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? name
  );
}

/** Finds terms by key or by their name in any language, and notes those that must be made. */
export class Terms {
  readonly added: NewTerm[] = [];
  private readonly ids = new Map<string, string>();
  private readonly names = new Map<string, string>();

  constructor(stored: readonly StoredEntry[]) {
    const active = stored.filter(({ sys }) => !sys.archivedAt);
    // Keys are entered last, as they win over another term's name.
    for (const field of ['name', 'key']) {
      for (const term of active) {
        const names = Object.values(term.fields[field] ?? {}).filter(
          (name) => typeof name === 'string',
        );
        for (const name of names)
          this.ids.set(`${textIn(term, 'kind', defaultLocale)} ${keyOf(name)}`, term.sys.id);
      }
    }
    for (const term of active) {
      const id = term.sys.id;
      const kind = textIn(term, 'kind', defaultLocale);
      const leadsHere = (name?: string): boolean =>
        Boolean(name && !/[;|\n]/.test(name) && this.ids.get(`${kind} ${keyOf(name)}`) === id);
      this.ids.set(`${kind} ${keyOf(id)}`, id);
      this.names.set(
        id,
        [textIn(term, 'name', defaultLocale), textIn(term, 'key', defaultLocale)].find(leadsHere) ??
          id,
      );
    }
  }

  /** A comma divides only where the words around it are not one term's name. */
  linksFor(kind: string, cell: string): object[] {
    const names = cell
      .split(/[;|\n]/)
      .flatMap((part) => this.splitAtCommas(kind, part.split(/,(?!\d)/)))
      .flatMap((name) => this.splitAtSigns(kind, name));
    const ids = names
      .filter((name) => /[\p{L}\p{N}]/u.test(name))
      .map((name) => this.idFor(kind, name.trim()));
    return [...new Set(ids)].map((id) => ({ sys: { type: 'Link', linkType: 'Entry', id } }));
  }

  /** A field's value as a cell shows it, and as an import reads it back. */
  cellFor(value: unknown): string {
    const items = [value ?? []].flat().map((item: unknown) => {
      const id = link.safeParse(item).data?.sys.id;
      return id ? (this.names.get(id) ?? []) : String(item);
    });
    return items.flat().join('; ');
  }

  private splitAtCommas(kind: string, pieces: string[]): string[] {
    const names: string[] = [];
    for (let start = 0; start < pieces.length;) {
      const joined = (length: number): string => pieces.slice(start, start + length).join();
      const length =
        [4, 3, 2].find((count) => this.ids.has(`${kind} ${keyOf(joined(count))}`)) ?? 1;
      names.push(joined(length));
      start += length;
    }
    return names;
  }

  /** "Vegan / Halal" is two terms, and "O/W" is one. */
  private splitAtSigns(kind: string, name: string): string[] {
    const isKnown = (part: string): boolean => this.ids.has(`${kind} ${keyOf(part)}`);
    if (isKnown(name)) return [name];
    const parts = name.split(/[/\\•·]|\s(?:[&+ey-]|and)\s/i);
    return parts.every(isKnown) ? parts : name.split(/\s[/\\•·]\s/);
  }

  private idFor(kind: string, name: string): string {
    const key = keyOf(name);
    const known = this.ids.get(`${kind} ${key}`);
    if (known) return known;
    const id = importedId(kind, key);
    this.ids.set(`${kind} ${key}`, id);
    this.names.set(id, name);
    this.added.push({ id, kind, key, name });
    return id;
  }
}

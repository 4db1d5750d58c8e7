import { linkedFrom } from './link-graph';
import { headingOf, isFiling } from './public-fields';
import { wordsOf } from './roles';
import { typeOf, valueOf, type Space, type SpaceEntry } from './space';
import { isSiteWide } from './type-kinds';

/** What an export calls its site: in its settings, or as the brand that its home page belongs to. */
export function siteNameIn(space: Space, home: SpaceEntry | undefined): string | undefined {
  const inSettings = space.entries.flatMap((entry) => {
    const type = typeOf(space, entry);
    return (type && isSiteWide(space, type) ? type.fields : [])
      .filter(({ id }) =>
        /^(site|website|brand|company|organi[sz]ation)-(name|title)$/.test(wordsOf(id)),
      )
      .map(({ id }) => valueOf(space, entry, id));
  });
  const brands = (home ? (typeOf(space, home)?.fields ?? []) : [])
    .filter((field) => isFiling(space, field) && /brand|site/i.test(field.id))
    .flatMap(({ id }) => linkedFrom(space, home?.fields[id]))
    .map((brand) => {
      const type = typeOf(space, brand);
      return type && valueOf(space, brand, headingOf(space, type)?.id ?? '');
    });
  return [...inSettings, ...brands].find((name) => typeof name === 'string');
}

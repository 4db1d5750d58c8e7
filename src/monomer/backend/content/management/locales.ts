import { loggedAsSettings } from '../audit';
import { mapKeys, mapValues } from '../../../shared/values/json';
import { parseBody, refuseIf, refuseIfAny } from '../errors';
import { localeSchema, type Locale, type Resource } from '../resources';
import type { Scope } from '../service';
import { rewriteContent } from '../store/rewrite';
import { withRenamedBases } from '../translation-bases';
import { localeProblems } from '../values/model-checks';
import { checkVersionIfSent, savedSys } from '../versions';
import { getMany, getOne } from './lists';
import type { Call, Route } from './route';

/** Moves every value in one locale to another code, or with none, deletes them. */
async function moveValues(scope: Scope, from: string, to?: string): Promise<void> {
  const { records } = scope;
  const move = (values: Record<string, unknown>): Record<string, unknown> =>
    mapKeys(values, (code) => (code === from ? to : code));

  for (const stage of ['draft', 'published'] as const) {
    for (const type of await records.list('ContentType', { stage })) {
      const fields = type.fields.map((field) =>
        field.defaultValue ? { ...field, defaultValue: move(field.defaultValue) } : field,
      );
      await records.put('ContentType', { ...type, fields }, { stage });
    }
  }
  await rewriteContent(
    scope,
    { kinds: ['Entry', 'Asset'] },
    ({ sys: { fieldStatus, ...sys }, ...content }) => ({
      ...content,
      sys: {
        ...withRenamedBases({ ...content, sys }, { locale: (code) => (code === from ? to : code) })
          .sys,
        withheldLocales: sys.withheldLocales?.flatMap((code) =>
          code === from ? (to ?? []) : code,
        ),
      },
      fields: mapValues(content.fields, move),
    }),
  );
}

function othersThan({ model }: Scope, id: string): Locale[] {
  return [...model.locales.values()].filter(({ sys }) => sys.id !== id);
}

async function save(scope: Scope, call: Call): Promise<Resource> {
  const current = await scope.records.find('Locale', call.id);
  const sys = savedSys('Locale', current, call);
  // Which locale is the default never changes: every field that is not localized depends on it.
  const locale = { ...parseBody(localeSchema, call.body), default: current?.default ?? false, sys };
  refuseIfAny(localeProblems([...othersThan(scope, call.id), locale]));
  await scope.records.put('Locale', locale);
  if (current && current.code !== locale.code) {
    await moveValues(scope, current.code, locale.code);
  }
  return locale;
}

async function remove(scope: Scope, { id, version }: Call): Promise<void> {
  const locale = await scope.records.get('Locale', id);
  checkVersionIfSent(locale, version);
  refuseIf(locale.default, locale, 'is the default, so it cannot be deleted');
  refuseIfAny(localeProblems(othersThan(scope, id)));
  await scope.records.remove('Locale', id);
  await moveValues(scope, locale.code);
}

export const localeRoutes: Route<Scope>[] = loggedAsSettings([
  ['GET', '/locales', getMany('Locale')],
  ['GET', '/locales/:id', getOne('Locale')],
  ['POST', '/locales', save],
  ['PUT', '/locales/:id', save],
  ['DELETE', '/locales/:id', remove],
]);

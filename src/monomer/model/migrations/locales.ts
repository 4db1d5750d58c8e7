import type { Management } from '../../engine/management';
import { fallbackChain, type LocaleConfig, type SiteConfig } from '../../engine/site-config';
import { UserError } from '../../shared/user-error';

export interface LocaleStep {
  description: string;
  apply: () => Promise<unknown>;
}

/** What the environment lacks of the site's locales. The migration DSL has no word for them. */
export async function planLocales(
  management: Management,
  locales: SiteConfig['locales'],
): Promise<LocaleStep[]> {
  const [standard, ...others] = locales;
  const { items: stored } = await management.locale.getMany({});
  const storedDefault = stored.find((locale) => locale.default);
  const steps: LocaleStep[] = [];

  if (storedDefault && storedDefault.code !== standard.code) {
    const { total } = await management.entry.getMany({ query: { limit: 1 } });
    if (total > 0 || stored.length > 1) {
      throw new UserError(
        `The environment's default locale is ${storedDefault.code}, and the site's is ` +
          `${standard.code}. Use an empty environment, or change the site config.`,
      );
    }
    const renamed = { ...storedDefault, code: standard.code, name: standard.name };
    steps.push({
      description: `make ${standard.code} the default locale`,
      apply: () => management.locale.update({ localeId: storedDefault.sys.id }, renamed),
    });
  }

  // A locale can fall back only to one that exists, and never in a circle.
  const depth = ({ code }: LocaleConfig): number => fallbackChain(code, { locales }).length;
  for (const { code, name, fallback } of others.toSorted(
    (one, other) => depth(one) - depth(other),
  )) {
    if (fallback && !locales.some((locale) => locale.code === fallback)) {
      throw new UserError(
        `${code} falls back to ${fallback}, which is no locale of the site config.`,
      );
    }
    const found = stored.find((locale) => !locale.default && locale.code === code);
    if (!found) {
      const fallbackCode = fallback === undefined ? standard.code : fallback;
      // Optional, so that a required field is required in the default locale only.
      const locale = { code, name, fallbackCode, optional: true };
      steps.push({
        description: `add the locale ${code}`,
        apply: () => management.locale.create({}, locale),
      });
    } else if (fallback !== undefined && fallback !== (found.fallbackCode ?? null)) {
      steps.push({
        description: `let ${code} fall back to ${fallback ?? 'nothing'}`,
        apply: () =>
          management.locale.update(
            { localeId: found.sys.id },
            { ...found, fallbackCode: fallback },
          ),
      });
    }
  }
  return steps;
}

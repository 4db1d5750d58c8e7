import { UserError } from '../../contracts/user-error';
import type { Management } from '../management';
import type { SiteConfig } from '../site-config';

export interface LocaleStep {
  description: string;
  apply: () => Promise<unknown>;
}

/** What the environment lacks of the site's locales. The migration DSL has no word for them. */
export async function planLocales(
  management: Management,
  [standard, ...others]: SiteConfig['locales'],
): Promise<LocaleStep[]> {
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

  const kept = stored.filter((locale) => !locale.default).map(({ code }) => code);
  for (const { code, name } of others.filter((locale) => !kept.includes(locale.code))) {
    // Optional, so that a required field is required in the default locale only.
    const locale = { code, name, fallbackCode: standard.code, optional: true };
    steps.push({
      description: `add the locale ${code}`,
      apply: () => management.locale.create({}, locale),
    });
  }
  return steps;
}

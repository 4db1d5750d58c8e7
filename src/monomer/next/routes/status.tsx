import { notFound } from 'next/navigation';
import type { ModelTypes } from '../../engine/content/model';
import type { SiteFrame } from '../../engine/frame';
import { siteTexts } from '../../engine/site-texts';
import { StatusPage, statusTitles, type Status } from '../../ui/status-page';
import type { Site } from '../site';
import { unlisted, type RouteProps, type SharedRoute } from './route';

type Params = { locale: string; status: string };

/** The front server sends these pages in place of a miss or a failure, with the true status. */
export function statusRoute<Types extends ModelTypes, Content>(
  site: Site<Types>,
  frame: SiteFrame<Types, Content>,
): SharedRoute<Params> {
  const { config } = site.parts;

  async function parse({ params }: RouteProps<Params>): Promise<[Types['locale'], Status]> {
    const typed = await params;
    const locale = config.locales.find(({ code }) => code === typed.locale)?.code;
    const status = ([404, 500] as const).find((each) => String(each) === typed.status);
    return locale && status ? [locale, status] : notFound();
  }

  function hasNoHome(locale: Types['locale']): Promise<boolean> {
    return site.addresses(locale).then(
      (addresses) => addresses.every(({ href }) => href !== site.homeHref(locale)),
      () => false,
    );
  }

  return {
    generateStaticParams: () => [],

    async generateMetadata(props) {
      const [locale, status] = await parse(props);
      return { ...unlisted, title: siteTexts(locale, config)[statusTitles[status]] };
    },

    async Page(props) {
      const [locale, status] = await parse(props);
      // The 500 page asks the CMS for nothing, since that is the likeliest thing to have failed.
      const surroundings = await site.surroundings(locale, status === 500 ? {} : frame);
      const lacksHome = status === 404 && !config.contentsSlug && (await hasNoHome(locale));
      return (
        <frame.View {...surroundings} anchors={[]}>
          {[<StatusPage key={status} {...{ status, locale, config, lacksHome }} />]}
        </frame.View>
      );
    },
  };
}

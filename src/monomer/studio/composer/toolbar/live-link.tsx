import { Button, Span } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWR from 'swr';
import { encodePath } from '../../../engine/paths';
import { pathsOf } from '../../../engine/routing/entry-paths';
import { addressedTypes } from '../../../engine/site-config';
import { useStudio } from '../../context';
import { contentTypeIdOf, type Entity, type Page, type Ref } from '../../data/entities';
import { defineTexts, useTexts } from '../../language';
import { localesMissing } from '../../publishing/locales';
import { useStoreValue } from '../../store/hooks';

const texts = defineTexts({
  en: { view: 'View live' },
  pt: { view: 'Ver no site' },
  es: { view: 'Ver en el sitio' },
});

/** Leads to where a page is published, which a changed slug does not move until it is too. */
export function LiveLink({ page, locale }: { page: Ref; locale: string }): ReactNode {
  const { api, space } = useStudio();
  const { view } = useTexts(texts);
  const version = useStoreValue((store) => {
    const entity = store.get(page)?.entity;
    const hasAddress =
      entity && (contentTypeIdOf(entity) ?? '') in addressedTypes(space.manifest.site);
    return hasAddress ? entity.sys.publishedVersion : undefined;
  });
  const { data } = useSWR(version ? ['published', page.id, version] : null, () =>
    api<Page<Entity>>('/public/entries', { query: { 'sys.id': page.id } }),
  );

  const { site } = space.manifest;
  const [published] = data?.items ?? [];
  const route = published && addressedTypes(site)[contentTypeIdOf(published) ?? ''];
  const index = site.locales.findIndex(({ code }) => code === locale);
  const path = route && pathsOf(published, route, site)[index];
  if (!path || localesMissing(published, space).includes(locale)) return null;
  return (
    <Button asChild size="sm" variant="ghost" px="2" title={view}>
      <a href={encodePath(path)} target="_blank" rel="noreferrer">
        <ExternalLink /> <Span srOnly={{ base: true, xl: false }}>{view}</Span>
      </a>
    </Button>
  );
}

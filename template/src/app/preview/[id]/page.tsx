import { loadPreview, previewAccess } from 'monomer/routes';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { site } from '../../../site';
import config from '../../../site.config';
import LivePage from './live-page.island';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export const dynamic = 'force-dynamic';

export default async function PreviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const grant = (await previewAccess(id, query.token)) ?? notFound();
  const { code } = config.locales.find((each) => each.code === query.locale) ?? config.locales[0];
  const data = (await loadPreview(site.parts, id, code)) ?? notFound();
  const frame = { homeHref: site.homeHref(code), languages: site.languages(code) };
  return <LivePage data={data} frame={frame} editorOrigin={grant.editorOrigin} />;
}

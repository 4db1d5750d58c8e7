import { renderSample } from 'monomer/blocks';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { registry } from '../../../blocks/registry';
import { failureNotice } from '../../../frame';
import config from '../../../site.config';

const context = { registry, locale: config.locales[0].code, failureNotice, report: console.error };

/** Every variant with its sample, or one alone. The Studio's picker shows the latter. */
export default async function Gallery(props: {
  params: Promise<{ id?: string[] }>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const shown = id ? [registry.byId(id.join('/')) ?? notFound()] : registry.variants;
  return (
    <main>
      {shown.map((each) => (
        <div key={each.variant.id}>{renderSample(each, context, Boolean(id))}</div>
      ))}
    </main>
  );
}

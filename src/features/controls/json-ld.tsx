import type { ReactNode } from 'react';
import type { Thing } from 'schema-dts';

/** Structured data for search engines. `<` is escaped, so that no text can end the script. */
export function JsonLd({ data }: { data: Exclude<Thing, string> }): ReactNode {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
  const __html = json.replaceAll('<', '\\u003c');
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html }} />;
}

import { Download } from 'lucide-react';
import type { Asset } from 'monomer/blocks';
import { ButtonLink, type ButtonLook } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';

export const downloadLabel = defineMessages({ 'pt-BR': 'Baixar', es: 'Descargar', en: 'Download' });

/** A PDF is saved under its title. Any other file keeps its name, and with it its extension. */
export function savedName(file: Asset, title = file.title): string | undefined {
  const words = title
    ?.trim()
    .toLowerCase()
    .replace(/\.pdf$/, '')
    .split(/\s+/);
  return words?.[0] && file.contentType === 'application/pdf'
    ? `${words.join('-')}.pdf`
    : file.fileName;
}

/** As in "PDF · 240 kB". */
export function fileFacts({ fileName, size }: Asset, locale: Locale): string {
  const extension = /\.(\w{1,5})$/.exec(fileName ?? '')?.[1]?.toUpperCase();
  const [amount, unit] =
    (size ?? 0) < 1e6 ? [Math.ceil((size ?? 0) / 1e3), 'kB'] : [(size ?? 0) / 1e6, 'MB'];
  const weight = size && `${amount.toLocaleString(locale, { maximumFractionDigits: 1 })} ${unit}`;
  return [extension, weight].filter(Boolean).join(' · ');
}

interface Props {
  file: Asset;
  /** Names the saved file, and tells this button from the others. */
  title?: string;
  label?: string;
  look?: ButtonLook;
  locale: Locale;
}

export function FileButton({
  file,
  title = file.title,
  label,
  look = 'secondary',
  locale,
}: Props): ReactNode {
  return (
    <ButtonLink
      href={file.url}
      download={savedName(file, title) ?? true}
      look={look}
      icon={<Download />}
    >
      {label ?? downloadLabel[locale]}
      {title && title !== label && <span className="visually-hidden">: {title}</span>}
    </ButtonLink>
  );
}

/** Reports of several years often have one title. */
export function titleWithYear(title: string | undefined, ...texts: unknown[]): string | undefined {
  const year = /\b(19|20)\d\d\b/.exec(texts.join(' '))?.[0];
  return title && year && !title.includes(year) ? `${title} ${year}` : title;
}

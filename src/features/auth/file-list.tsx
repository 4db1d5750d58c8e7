import { Download, FileText } from 'lucide-react';
import { ButtonLink, lookClass, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import type { DocumentFile, DocumentFiles } from '../../portal/contracts/account-lookups';
import { languageOf } from '../../portal/contracts/account-terms';
import { accountUrl } from '../session/call-account';
import { sitePath } from '../site-paths';
import styles from './file-list.module.css';

const messages = defineMessages({
  'pt-BR': {
    several: 'Este documento tem mais de um arquivo.',
    only: 'O download começa sozinho. Se não começar, use o botão.',
    none: 'Este documento não está disponível',
    documents: 'Ver os documentos',
    read: 'Ler',
    download: 'Baixar',
  },
  es: {
    several: 'Este documento tiene más de un archivo.',
    only: 'La descarga empieza sola. Si no empieza, use el botón.',
    none: 'Este documento no está disponible',
    documents: 'Ver los documentos',
    read: 'Leer',
    download: 'Descargar',
  },
  en: {
    several: 'This document has more than one file.',
    only: 'The download starts by itself. If it does not, use the button.',
    none: 'This document is not available',
    documents: 'See the documents',
    read: 'Read',
    download: 'Download',
  },
});

export function fileUrl({ Id }: DocumentFile, locale: Locale, inline: boolean): string {
  const query = { idioma: languageOf(locale), ...(inline && { inline: 'true' }) };
  return accountUrl('GET /Account/Download/{assetId}', { parameters: { assetId: Id }, query });
}

function factsOf({ Language, Size }: DocumentFile, locale: Locale): string {
  const language = new Intl.DisplayNames(locale, { type: 'language' }).of(Language);
  const size = Size && `${Math.ceil(Size / 1000).toLocaleString(locale)} kB`;
  return [language, size].filter(Boolean).join(' · ');
}

export function FileList({ Name, Files, locale }: DocumentFiles & { locale: Locale }): ReactNode {
  const texts = messages[locale];
  if (Files.length === 0) {
    return (
      <Section className={styles.files}>
        <h1 className={lookClass('title')}>{texts.none}</h1>
        <ButtonLink href={sitePath('documents', locale)}>{texts.documents}</ButtonLink>
      </Section>
    );
  }
  const only = Files.length === 1 ? Files[0] : undefined;
  return (
    <Section className={styles.files}>
      {only && <meta httpEquiv="refresh" content={`0;url=${fileUrl(only, locale, false)}`} />}
      <h1 className={lookClass('title')}>{Name}</h1>
      <p className={lookClass('lead')}>{only ? texts.only : texts.several}</p>
      <ul>
        {Files.map((file, index) => (
          <li key={index}>
            <div>
              <h2 className={lookClass('heading')}>{file.Name}</h2>
              <p className={lookClass('note')}>{factsOf(file, locale)}</p>
            </div>
            <ButtonLink href={fileUrl(file, locale, true)} look="quiet" icon={<FileText />} newTab>
              {texts.read}
            </ButtonLink>
            <ButtonLink href={fileUrl(file, locale, false)} look="secondary" icon={<Download />}>
              {texts.download}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}

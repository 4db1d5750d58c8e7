import type { EditTags } from 'monomer/blocks';
import { truncate } from 'monomer/shared';
import type { ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import { embedOf, type Provider } from './embed';

const messages = defineMessages({
  'pt-BR': {
    YouTube: (link: string) => `“${link}” não é um vídeo do YouTube.`,
    Spotify: (link: string) => `“${link}” não é um episódio do Spotify.`,
    effect: 'Os visitantes não veem o player.',
  },
  es: {
    YouTube: (link) => `“${link}” no es un video de YouTube.`,
    Spotify: (link) => `“${link}” no es un episodio de Spotify.`,
    effect: 'Los visitantes no ven el reproductor.',
  },
  en: {
    YouTube: (link) => `“${link}” is not a YouTube video.`,
    Spotify: (link) => `“${link}” is not a Spotify episode.`,
    effect: 'Visitors see no player.',
  },
});

export interface BadLink {
  provider: Provider;
  link: string;
  edit: EditTags;
}

/** A link that names nothing to play. Only a preview has edit tags, so only it has bad links. */
export function badLinkOf(
  provider: Provider,
  link: string | undefined,
  edit: EditTags = {},
): BadLink | undefined {
  const isPreview = Object.keys(edit).length > 0;
  return isPreview && link && !embedOf(provider, link) ? { provider, link, edit } : undefined;
}

/** Inline, so that visitors do not download a rule that only editors need. */
const look = {
  position: 'relative',
  zIndex: 1,
  padding: 'var(--m-space-3)',
  border: '1px dashed',
  background: 'var(--m-paper-bright)',
  color: 'var(--m-danger)',
  fontSize: 'var(--m-text-sm)',
  overflowWrap: 'anywhere',
} as const;

export function LinkWarning({
  of,
  locale,
}: {
  of: BadLink | undefined;
  locale: Locale;
}): ReactNode {
  if (!of) return null;
  const texts = messages[locale];
  return (
    <p role="note" style={look} {...of.edit}>
      {texts[of.provider](truncate(of.link, 80))} {texts.effect}
    </p>
  );
}

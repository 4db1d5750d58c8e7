import { Heart } from 'lucide-react';
import { ButtonLink } from 'monomer/ui';
import type { ReactNode } from 'react';
import { useFavourites } from '../../features/favourites/use-favourites';
import { sitePath } from '../../features/site-paths';
import { defineMessages } from '../../messages';
import type { Locale } from '../kit';

const labels = defineMessages({
  'pt-BR': 'Documentos favoritos',
  es: 'Documentos favoritos',
  en: 'Favorite documents',
});

/** A list that failed to load has no count, which is not the same as zero. */
export default function SavedCount({ locale }: { locale: Locale }): ReactNode {
  const { status, idsOf } = useFavourites();
  if (status === 'visitor' || status === 'loading') return null;
  return (
    <ButtonLink href={sitePath('favourites', locale)} look="secondary" icon={<Heart />}>
      {labels[locale]}
      {status === 'ready' && ` (${idsOf('Documents').length})`}
    </ButtonLink>
  );
}

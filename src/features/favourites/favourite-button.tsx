'use client';

import { Heart, LoaderCircle } from 'lucide-react';
import { classNames, IconButton } from 'monomer/ui';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { defineMessages, type Locale } from '../../messages';
import type { FavouriteCategory } from '../../portal/contracts/account-terms';
import { roles } from '../../portal/contracts/roles';
import { track } from '../analytics/track';
import LoginPrompt from '../auth/login-prompt.island';
import { hereWithFavourite } from '../auth/wishes';
import { loadSession } from '../session/use-session';
import styles from './favourite-button.module.css';
import type { Problem } from './favourite-problem';
import { setFavourite, useFavourites } from './use-favourites';

const FavouriteProblem = dynamic(() => import('./favourite-problem'), { ssr: false });

const labels = defineMessages({ 'pt-BR': 'Favoritar', es: 'Favorito', en: 'Favorite' });

interface Props {
  /** The id of the entry. */
  id: string;
  category: FavouriteCategory;
  /** Tells this heart from the others, for a screen reader. */
  name?: string;
  /** A document's product, for analytics. */
  productName?: string;
  locale: Locale;
  className?: string;
}

function trackSaving({ id, category, name, productName }: Props): void {
  const facts = { pageCategory: category.toLowerCase(), contentfulId: id };
  if (category === 'Documents')
    track('favorite-document', { ...facts, itemName: name, productName });
  if (category === 'Products' || category === 'Formulations') {
    track('favourite-product', { ...facts, productName: name });
  }
}

async function toggle(props: Props, isSaved: boolean): Promise<Problem | 'login' | undefined> {
  const { status, user } = await loadSession();
  if (status === 'failed') return 'failed';
  if (!user) return 'login';
  if (user.Role !== roles.customer) return 'notCustomer';
  const outcome = await setFavourite(props.id, props.category, !isSaved);
  if (outcome.ok && !isSaved) trackSaving(props);
  if (outcome.ok) return undefined;
  if (outcome.errors.TooManyFavorites) return 'full';
  return outcome.status === 401 ? 'login' : 'failed';
}

export default function FavouriteButton(props: Props): ReactNode {
  const { id, name, locale, className } = props;
  const isSaved = useFavourites().favourites.some((each) => each.Contentful_Id__c === id);
  const [isBusy, setBusy] = useState(false);
  const [notice, setNotice] = useState<Problem | 'login'>();
  const close = (): void => setNotice(undefined);

  async function press(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setNotice(await toggle(props, isSaved));
    setBusy(false);
  }

  return (
    <>
      <IconButton
        label={name ? `${labels[locale]}: ${name}` : labels[locale]}
        className={classNames(styles.heart, className)}
        aria-pressed={isSaved}
        // `disabled` would drop the keyboard's place.
        aria-disabled={isBusy}
        onClick={() => void press()}
      >
        {isBusy ? <LoaderCircle /> : <Heart />}
      </IconButton>
      {notice === 'login' && (
        <LoginPrompt
          locale={locale}
          reason="favourite"
          returnTo={hereWithFavourite(props.category, id)}
          onClose={close}
        />
      )}
      {notice && notice !== 'login' && (
        <FavouriteProblem problem={notice} locale={locale} onClose={close} />
      )}
    </>
  );
}

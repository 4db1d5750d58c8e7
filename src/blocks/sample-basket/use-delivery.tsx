import { Button, lookClass } from 'monomer/ui';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { basketOf } from '../../features/session/stored-basket';
import { useSession } from '../../features/session/use-session';
import type { Locale } from '../../messages';
import type { Address } from '../../portal/contracts/address';
import { addressIn, addressText } from '../../portal/contracts/address-text';
import { roles } from '../../portal/contracts/roles';
import { useStored, write } from './basket-storage';
import styles from './basket.module.css';
import { messages } from './messages';

const AddressDialog = lazy(() => import('./address-dialog'));

interface Delivery {
  /** As the customer sees it. Visitors have none, and sign in before they send. */
  address?: Address;
  /** Opens the form, if the address has gaps. */
  askIfMissing: () => boolean;
  /** The next request goes to the account's address again. */
  forget: () => void;
  view: ReactNode;
}

export function useDelivery(locale: Locale): Delivery {
  const { user } = useSession();
  const key = `${basketOf(user?.Id ?? '')} address`;
  const stored = useStored(key);
  const [isAsking, setAsking] = useState(false);
  const forget = (): void => write(key, {});
  if (user?.Role !== roles.customer) return { askIfMissing: () => false, forget, view: null };

  const texts = messages[locale];
  const chosen: Partial<Address> = JSON.parse(stored || '{}');
  const address = addressIn({ ...user, ...chosen });
  const { AddressComplement__c, ...needed } = address;
  const isMissing = Object.values(needed).includes('');

  function choose(next: Address): void {
    write(key, next);
    setAsking(false);
  }
  function askIfMissing(): boolean {
    setAsking(isMissing);
    return isMissing;
  }

  const view = (
    <div className={styles.delivery}>
      <p className={lookClass('eyebrow')}>{texts.deliverTo}</p>
      <p>{isMissing ? texts.noAddress : addressText(address, '')}</p>
      <Button look="secondary" onClick={() => setAsking(true)}>
        {texts.changeAddress}
      </Button>
      {isAsking && (
        <Suspense>
          <AddressDialog
            {...{ address, locale }}
            onChoose={choose}
            onClose={() => setAsking(false)}
          />
        </Suspense>
      )}
    </div>
  );
  return { address, askIfMissing, forget, view };
}

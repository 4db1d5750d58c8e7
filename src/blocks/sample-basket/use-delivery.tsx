import { Button, lookClass } from 'monomer/ui';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useSession } from '../../features/session/use-session';
import type { Locale } from '../../messages';
import type { Address } from '../../portal/contracts/address';
import { addressIn, addressText } from '../../portal/contracts/address-text';
import { roles } from '../../portal/contracts/roles';
import styles from './basket.module.css';
import { messages } from './messages';

const AddressDialog = lazy(() => import('./address-dialog'));

interface Delivery {
  /** As the customer sees it. Visitors have none, and sign in before they send. */
  address?: Address;
  /** Opens the form, if the address has gaps. */
  askIfMissing: () => boolean;
  view: ReactNode;
}

export function useDelivery(locale: Locale): Delivery {
  const { user } = useSession();
  const [chosen, setChosen] = useState<{ userId: string; address: Address }>();
  const [isAsking, setAsking] = useState(false);
  if (user?.Role !== roles.customer) return { askIfMissing: () => false, view: null };

  const texts = messages[locale];
  const userId = user.Id;
  const address = chosen?.userId === userId ? chosen.address : addressIn(user);
  const { AddressComplement__c, ...needed } = address;
  const isMissing = Object.values(needed).includes('');

  function choose(next: Address): void {
    setChosen({ userId, address: next });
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
  return { address, askIfMissing, view };
}

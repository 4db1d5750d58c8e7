import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '../../features/auth/instant';
import type { Tracked } from '../../features/tracking/paths';
import type { Shipment } from '../../features/tracking/records';
import { statusGroup, statusName } from '../../features/tracking/statuses';
import { timelineOf, type StageName } from '../../features/tracking/timeline';
import type { Locale } from '../../messages';
import { messages } from './messages';
import styles from './timeline.module.css';

interface Props {
  kind: Tracked;
  shipment: Shipment;
  locale: Locale;
}

export function Timeline({ kind, shipment, locale }: Props): ReactNode {
  const texts = messages[locale];
  const group = statusGroup(shipment.status);
  const nameOf = (stage: StageName): string =>
    stage === 'preparing' || stage === 'sent' ? texts[stage] : statusName(stage, locale);
  return (
    <ol aria-label={texts.progress} className={styles.timeline} data-group={group}>
      {timelineOf(kind, shipment).map(({ name, state, moves }) => (
        <li key={name} data-state={state} aria-current={state === 'current' ? 'step' : undefined}>
          <span className={styles.mark}>
            {(state === 'complete' || group === 'delivered') && <Check />}
          </span>
          <strong>{nameOf(name)}</strong>
          {state === 'complete' && <span className="visually-hidden">, {texts.complete}</span>}
          {moves.map(({ Status__c, StatusDate }, index) => (
            <p key={index}>
              {statusName(Status__c, locale) !== nameOf(name) &&
                `${statusName(Status__c, locale)} `}
              <time dateTime={StatusDate}>{formatInstant(StatusDate, locale)}</time>
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}

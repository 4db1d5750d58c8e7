import { CalendarPlus } from 'lucide-react';
import { ButtonLink, lookClass } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { formatDate } from '../format';
import { calendarPath } from './addresses';
import { eventMessages } from './event-messages';
import styles from './event-parts.module.css';
import { isFinished } from './query';
import type { MediaSummary } from './summary';

export interface EventProps {
  item: MediaSummary;
  locale: Locale;
  /** As yyyy-mm-dd. */
  today: string;
}

/** Month, day and year, like the leaf of a calendar. */
export function DateBox({ item: { day, edit }, locale }: EventProps): ReactNode {
  if (!day) return null;
  return (
    <time dateTime={day} className={styles.date} {...edit?.day}>
      <span className="visually-hidden">{formatDate(day, locale)}</span>
      <span aria-hidden>
        {eventMessages[locale].months.split(' ')[Number(day.slice(5, 7)) - 1]}
      </span>
      <b aria-hidden className={lookClass('subtitle')}>
        {day.slice(8)}
      </b>
      <span aria-hidden>{day.slice(0, 4)}</span>
    </time>
  );
}

/** Its category, and whether it is over. */
export function EventKind({ item, locale, today }: EventProps): ReactNode {
  const texts = eventMessages[locale];
  const names: Record<string, string> = texts.category;
  const category = names[item.event?.category ?? ''];
  return (
    <p className={styles.kind}>
      {category && <span className={lookClass('eyebrow')}>{category}</span>}
      {isFinished(item, today) && <span className={lookClass('note')}>{texts.finished}</span>}
    </p>
  );
}

function registrationPeriod({ item, locale, today }: EventProps): string | undefined {
  const texts = eventMessages[locale];
  const { registrationOpens, registrationCloses } = item.event ?? {};
  if (isFinished(item, today)) return undefined;
  if (registrationCloses && registrationCloses < today) return texts.closed;
  const from = formatDate(registrationOpens, locale);
  const to = formatDate(registrationCloses, locale);
  if (from && to) return `${from} – ${to}`;
  return (from && texts.from(from)) || (to && texts.until(to));
}

export function EventFactList(props: EventProps): ReactNode {
  const { item, locale } = props;
  const texts = eventMessages[locale];
  const facts = [
    [texts.date, formatDate(item.day, locale)],
    [texts.place, item.event?.place],
    [texts.modality, item.event?.modality],
    [texts.registration, registrationPeriod(props)],
  ].filter(([, value]) => value);
  return (
    <dl className={styles.facts}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Register, while that is open; add to calendar, until it is over; and the event's own site. */
export function EventLinks({ item, locale, today }: EventProps): ReactNode {
  const texts = eventMessages[locale];
  const { registrationOpens = today, registrationCloses = today, ...event } = item.event ?? {};
  const isToCome = !isFinished(item, today);
  const isOpen = isToCome && registrationOpens <= today && today <= registrationCloses;
  const hasCalendar = isToCome && item.day && item.event;
  const which = <span className="visually-hidden">: {item.title}</span>;
  return (
    <>
      {isOpen && (
        <ButtonLink href={event.subscribeLink} newTab>
          {event.subscribeLabel ?? texts.register}
          {which}
        </ButtonLink>
      )}
      {hasCalendar && (
        <ButtonLink href={calendarPath(item.id, locale)} look="quiet" icon={<CalendarPlus />}>
          {texts.addToCalendar}
          {which}
        </ButtonLink>
      )}
      <ButtonLink href={item.externalLink} look="quiet" newTab>
        {texts.site}
        {which}
      </ButtonLink>
    </>
  );
}

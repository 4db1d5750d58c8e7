import { Headphones, Play } from 'lucide-react';
import { classNames, lookClass, Picture } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { Locale } from '../../messages';
import { formatDate } from '../format';
import { LinkWarning } from '../video/link-warning';
import { MediaAction, playsHere } from './media-action';
import styles from './media-card.module.css';
import { MediaFavourite } from './media-favourite';
import { mediaMessages } from './messages';
import type { MediaSummary } from './summary';

/** `text` and `simple` have no picture; `poster` and `simple` have no description. */
export type MediaLayout =
  'standard' | 'poster' | 'speaker' | 'horizontal' | 'big' | 'text' | 'simple';

export interface MediaCardProps {
  item: MediaSummary;
  locale: Locale;
  layout?: MediaLayout;
  heading?: 'h2' | 'h3' | 'h4';
  /** An item with an external link opens that, instead of the player or its page. */
  prefersExternal?: boolean;
}

const sizes = '(min-width: 1200px) 33vw, (min-width: 600px) 50vw, 100vw';

/** The date and the labels above a title. An item with no label is named by its type. */
export function MediaMeta({ item, locale }: MediaCardProps): ReactNode {
  const labels = item.labels.map(({ name }) => name).join(' · ');
  return (
    <div className={styles.meta}>
      {item.day && (
        <time dateTime={item.day} className={lookClass('note')} {...item.edit?.day}>
          {formatDate(item.day, locale)}
        </time>
      )}
      <p className={lookClass('eyebrow')}>{labels || mediaMessages[locale].types[item.type]}</p>
    </div>
  );
}

function Thumbnail(props: MediaCardProps): ReactNode {
  const { item, layout } = props;
  return (
    <div className={styles.frame}>
      <Picture
        image={item.image}
        sizes={layout === 'horizontal' ? '12rem' : sizes}
        edit={item.edit?.image}
        fill
      />
      {playsHere(props) && (
        <span data-tone="ink" className={styles.badge}>
          {item.type === 'Podcast' ? <Headphones /> : <Play />}
          {item.duration}
        </span>
      )}
    </div>
  );
}

/** Links to the item or opens its player. It has no hooks, so views and islands can both use it. */
export function MediaCard(props: MediaCardProps): ReactNode {
  const { item, locale, layout = 'standard', heading: Heading = 'h3' } = props;
  const hasPicture = layout !== 'text' && layout !== 'simple';
  const hasDescription = layout !== 'poster' && layout !== 'simple';
  const leadsElsewhere = playsHere(props) || (props.prefersExternal && item.externalLink);
  // In a preview a click on the title or the picture edits it, so the action must not cover them.
  const isEditable = Object.keys(item.edit?.title ?? {}).length > 0;
  return (
    <article
      className={classNames(styles.card, styles[layout])}
      data-tone={layout === 'poster' ? 'ink' : undefined}
    >
      {hasPicture && <Thumbnail {...props} />}
      <div className={styles.copy}>
        <MediaMeta {...props} />
        <Heading
          className={classNames(lookClass(layout === 'big' ? 'subtitle' : 'heading'), styles.clamp)}
          {...item.edit?.title}
        >
          {item.title}
        </Heading>
        {hasDescription && item.description && (
          <p className={classNames(lookClass('note'), styles.clamp)} {...item.edit?.description}>
            {item.description}
          </p>
        )}
        {layout === 'speaker' && item.author && (
          <p className={lookClass('note')}>
            <strong>{item.author}</strong>
            {item.authorRole && `, ${item.authorRole}`}
          </p>
        )}
        <LinkWarning of={item.badLink} locale={locale} />
        <div className={styles.actions}>
          <MediaAction {...props} className={isEditable ? undefined : styles.cover} />
          {leadsElsewhere && item.href && (
            <a href={item.href} className={lookClass('note')}>
              {mediaMessages[locale].details}
              <span className="visually-hidden">: {item.title}</span>
            </a>
          )}
          <span className={styles.heart}>
            <MediaFavourite item={item} locale={locale} />
          </span>
        </div>
      </div>
    </article>
  );
}

import { Download } from 'lucide-react';
import { editTags } from 'monomer/blocks';
import { ButtonLink, lookClass, Picture, Prose, Section, Text, titleTag } from 'monomer/ui';
import type { ReactNode } from 'react';
import { JsonLd } from '../../features/controls/json-ld';
import { formatDate } from '../../features/format';
import { MediaFavourite } from '../../features/media/media-favourite';
import { mediaMessages } from '../../features/media/messages';
import { summariseMedia } from '../../features/media/summary';
import type { BlockProps } from '../kit';
import { BackToList } from './back-to-list';
import styles from './media-detail.module.css';
import { messages } from './messages';
import { articleData } from './structured-data';

type Props = BlockProps<
  'textMedia',
  | 'title'
  | 'description'
  | 'date'
  | 'author'
  | 'labels'
  | 'text'
  | 'bannerImage'
  | 'thumbnail'
  | 'buttonText'
  | 'page'
  | 'file'
  | 'fileDownloadButton',
  unknown,
  { origin: string }
>;

function Heading({ entry, locale, lead, data }: Props): ReactNode {
  const item = summariseMedia(entry);
  const tags = [mediaMessages[locale].types[item.type], ...item.labels.map(({ name }) => name)];
  return (
    <header className={styles.stack}>
      <JsonLd data={articleData(item, data.origin, locale)} />
      <p className={lookClass('eyebrow')} {...editTags(entry, 'labels')}>
        {tags.join(' · ')}
      </p>
      <Text of={entry} field="title" as={titleTag(lead)} look="title" />
      <Prose of={entry} field="description" look="lead" />
      <div className={styles.byline}>
        {item.day && (
          <time dateTime={item.day} {...editTags(entry, 'date')}>
            {formatDate(item.day, locale)}
          </time>
        )}
        {entry.author && (
          <span {...editTags(entry, 'author')}>
            {messages[locale].by} {entry.author}
          </span>
        )}
        <MediaFavourite item={item} locale={locale} />
      </div>
    </header>
  );
}

function Banner({ entry, lead }: Props): ReactNode {
  const image = entry.bannerImage ?? entry.thumbnail;
  if (!image) return null;
  return (
    <div className={styles.frame}>
      <Picture
        image={image}
        title={entry.title}
        sizes="100vw"
        eager={lead}
        edit={editTags(entry, 'bannerImage')}
        fill
      />
    </div>
  );
}

export function NewsArticle(props: Props): ReactNode {
  const { entry, locale, renderEntry } = props;
  if (!entry.title && !entry.text) return null;
  return (
    <Section className={styles.page}>
      <BackToList type="News" locale={locale} />
      <article className={styles.story}>
        <Heading {...props} />
        <Banner {...props} />
        <Prose of={entry} field="text" renderEntry={renderEntry} />
      </article>
    </Section>
  );
}

export function ReleaseArticle(props: Props): ReactNode {
  const { entry, locale, renderEntry } = props;
  const texts = messages[locale];
  if (!entry.title && !entry.text) return null;
  return (
    <Section className={styles.page}>
      <BackToList type="Release" locale={locale} />
      <article className={styles.split}>
        <div className={styles.page}>
          <Heading {...props} />
          <Prose of={entry} field="text" renderEntry={renderEntry} />
        </div>
        <div className={styles.stack}>
          <Banner {...props} />
          {entry.file && (
            <div data-tone="mist" className={styles.panel}>
              <p className={lookClass('eyebrow')}>{texts.forPress}</p>
              <ButtonLink
                href={entry.file.url}
                download={entry.file.fileName ?? true}
                icon={<Download />}
                {...editTags(entry, 'fileDownloadButton')}
              >
                {entry.fileDownloadButton ?? texts.download}
              </ButtonLink>
            </div>
          )}
        </div>
      </article>
    </Section>
  );
}

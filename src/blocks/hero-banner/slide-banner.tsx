import { editTags } from 'monomer/blocks';
import {
  classNames,
  Container,
  Picture,
  Prose,
  Text,
  titleTag,
  type Look,
  type Tone,
} from 'monomer/ui';
import type { ReactNode } from 'react';
import type { SampleSession } from '../../features/auth/sample-user';
import { EntryButton } from '../../features/controls/entry-button';
import type { BannerSlideEntry, BlockProps } from '../kit';
import BannerSlides from './banner-slides.island';
import { Greeting } from './greeting';
import { PageHeading, type HeadingField } from './page-heading';
import styles from './slide-banner.module.css';

const descriptionLimit = 210;

interface Options {
  layout: 'big' | 'small' | 'thin' | 'split' | 'centred' | 'panel';
  tone?: Tone;
  titleLook: Look;
  titleLimit: number;
  hideDescription?: boolean;
  /** Titles end with the user's name. */
  greets?: { session: SampleSession };
}

export function SlideBanner(
  props: BlockProps<'heroBanner', HeadingField | 'slideMode', Options>,
): ReactNode {
  const { entry, locale, lead, options } = props;
  // A banner that has a title but no slide yet still opens its page.
  if (entry.slides.length === 0) return PageHeading(props);

  const slides = entry.slides.map((slide, index) => (
    <Slide key={index} slide={slide} options={options} lead={lead && index === 0} />
  ));
  return (
    <div
      data-tone={options.tone ?? 'ink'}
      className={classNames(styles.banner, styles[options.layout])}
    >
      {slides.length === 1 ? (
        slides
      ) : (
        <BannerSlides
          slides={slides}
          locale={locale}
          autoplay={entry.slideMode ?? false}
          controlsClassName={styles.controls}
        />
      )}
    </div>
  );
}

interface SlideProps {
  slide: BannerSlideEntry;
  options: Options;
  lead: boolean;
}

function Slide({ slide, options, lead }: SlideProps): ReactNode {
  const { layout, titleLook, titleLimit, hideDescription, greets } = options;
  return (
    <div className={styles.slide}>
      <div className={styles.media}>
        <Picture
          image={slide.image}
          mobileImage={slide.mobileImage}
          sizes={layout === 'split' ? '(min-width: 900px) 50vw, 100vw' : '100vw'}
          eager={lead}
          edit={editTags(slide, 'image')}
          fill
        />
      </div>
      <Container className={styles.body}>
        <div className={styles.copy}>
          <Text of={slide} field="topHeading" look="eyebrow" />
          {greets ? (
            <Greeting of={slide} lead={lead} look={titleLook} limit={titleLimit} {...greets} />
          ) : (
            <Text
              of={slide}
              field="title"
              as={titleTag(lead)}
              look={titleLook}
              limit={titleLimit}
            />
          )}
          {!hideDescription && <Description slide={slide} />}
          <EntryButton
            of={slide}
            className={styles.button}
            icon={slide.buttonImage && <Picture image={slide.buttonImage} sizes="18px" />}
          />
        </div>
      </Container>
    </div>
  );
}

/** Markup cannot be cut safely, so a description over the limit is shown as plain text. */
function Description({ slide }: { slide: BannerSlideEntry }): ReactNode {
  const fits = (slide.description?.text.length ?? 0) <= descriptionLimit;
  if (fits) return <Prose of={slide} field="description" look="lead" />;
  return <Text of={slide} field="description" look="lead" limit={descriptionLimit} />;
}

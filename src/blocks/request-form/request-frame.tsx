import { useInView } from 'framer-motion';
import type { EditTags } from 'monomer/blocks';
import { lookClass, Section } from 'monomer/ui';
import { lazy, Suspense, use, useId, useRef, useState, type ReactNode } from 'react';
import { requestMessages } from '../../features/requests/messages';
import { RequestContext } from '../../features/requests/request-context';
import { useSession } from '../../features/session/use-session';
import { sitePath } from '../../features/site-paths';
import styles from './request-frame.module.css';
import { wishes, type RequestProps } from './request-props';

// Most visitors of a product's page never open its form.
const RequestSteps = lazy(() => import('./request-steps'));

interface Props extends RequestProps {
  lead: boolean;
  titleTags?: EditTags;
  description: ReactNode;
  disclaimer: ReactNode;
}

export default function RequestFrame(props: Props): ReactNode {
  const { locale, entry, among, lead, titleTags, description, disclaimer } = props;
  const texts = requestMessages[locale];
  const place = use(RequestContext);
  const { status } = useSession();
  const watch = useRef<HTMLDivElement>(null);
  // Inside a closed dialog it has not been seen, and loads no form.
  const wasSeen = useInView(watch, { once: true, margin: '200px' });
  const [chosen, choose] = useState(props.wish);
  const group = useId();

  const canSample = place?.subject.samples.length !== 0;
  const wish = canSample ? chosen : 'specialist';
  // What editors wrote is about the variant's own wish.
  const isOwn = wish === props.wish;
  const Title = lead && !place ? 'h1' : 'h2';
  const placeholder = (
    <div role="status" className={styles.placeholder}>
      <span className="visually-hidden">{texts.loading}</span>
    </div>
  );

  const heading = (
    <header className={styles.heading}>
      <Title className={lookClass(place ? 'heading' : 'title')} {...titleTags}>
        {(isOwn && entry.title) || texts.titles[wish]}
      </Title>
      {isOwn && description}
      {wish === 'specialist' && !place && (
        <ul className={styles.tips}>
          {texts.tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      )}
    </header>
  );
  const form = (
    <div className={styles.form}>
      {canSample && (
        <div role="radiogroup" aria-label={texts.wish} className={styles.wishes}>
          {wishes.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name={group}
                checked={each === wish}
                onChange={() => choose(each)}
              />
              {texts.wishes[each]}
            </label>
          ))}
        </div>
      )}
      <div ref={watch} className={styles.steps}>
        {wasSeen && status !== 'loading' ? (
          <Suspense fallback={placeholder}>
            <RequestSteps
              {...{ wish, locale, among }}
              entry={isOwn ? entry : { fields: entry.fields }}
              headingTag={Title === 'h1' ? 'h2' : 'h3'}
            />
          </Suspense>
        ) : (
          placeholder
        )}
      </div>
      {disclaimer}
      <a href={sitePath('contact', locale)} className={lookClass('note')}>
        {texts.elsewhere}
      </a>
    </div>
  );
  if (place)
    return (
      <>
        {heading}
        {form}
      </>
    );
  return (
    <Section tone="mist" className={styles.alone}>
      {heading}
      {form}
    </Section>
  );
}

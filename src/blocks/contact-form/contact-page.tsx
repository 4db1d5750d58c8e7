import { editTags } from 'monomer/blocks';
import { lookClass, Prose, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import BackButton from '../../features/controls/back-button.island';
import { formTexts } from '../../features/forms/form-texts';
import type { SampleProduct } from '../../features/requests/sample-product';
import { sitePath } from '../../features/site-paths';
import { findCategory } from '../../portal/contracts/portal-terms';
import type { BlockProps } from '../kit';
import Contact from './contact.island';
import { messages } from './messages';

interface Data {
  /** An outside page that takes whistleblowing reports too. */
  reportUrl?: string;
  /** A sample gives these. On a page, the sample form searches the catalogue. */
  products?: SampleProduct[];
}

type Props = BlockProps<'formContainer', 'forms' | 'goBackButton', unknown, Data>;

/** A form with a category words that category. The first with none words the page, and the rest. */
export function ContactPage({ entry, locale, lead, data }: Props): ReactNode {
  const common = entry.forms.find(({ category }) => !findCategory(category ?? ''));
  const Title = lead ? 'h1' : 'h2';
  const wordings = entry.forms.map((form) => ({
    category: findCategory(form.category ?? ''),
    texts: formTexts(form),
    description: <Prose of={form} field="description" look="note" />,
    disclaimer: form.disclaimer && <Prose of={form} field="disclaimer" look="note" />,
  }));
  return (
    <Section>
      <Contact
        {...{ locale, wordings }}
        heading={lead ? 'h2' : 'h3'}
        among={data.products}
        reportUrl={data.reportUrl}
      >
        {entry.goBackButton && (
          <BackButton href={sitePath('home', locale)} edit={editTags(entry, 'goBackButton')}>
            {entry.goBackButton}
          </BackButton>
        )}
        <Title className={lookClass('title')} {...(common && editTags(common, 'title'))}>
          {common?.title ?? messages[locale].title}
        </Title>
        {common && <Prose of={common} field="description" look="lead" />}
      </Contact>
    </Section>
  );
}

import { ButtonLink, lookClass } from 'monomer/ui';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { SelectField } from '../../features/controls/select-field';
import { useUrlState } from '../../features/controls/use-url-state';
import type { FormTexts } from '../../features/forms/form-texts';
import type { SampleProduct } from '../../features/requests/sample-product';
import type { Locale } from '../../messages';
import { categoryNames } from '../../portal/contracts/account-constants';
import { languageOf } from '../../portal/contracts/account-terms';
import { contactCategories, findCategory } from '../../portal/contracts/portal-terms';
import type { ContactCategory } from '../../portal/contracts/portal-terms';
import styles from './contact.module.css';
import { MessageForm } from './message-form';
import { messages } from './messages';

interface Wording {
  category: ContactCategory | undefined;
  texts: FormTexts;
  description: ReactNode;
  disclaimer: ReactNode;
}

interface Props {
  locale: Locale;
  wordings: Wording[];
  heading: 'h2' | 'h3';
  among?: SampleProduct[];
  reportUrl?: string;
  /** The page's heading. */
  children: ReactNode;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export default function Contact(props: Props): ReactNode {
  const { locale, wordings, heading: Heading, among, reportUrl, children } = props;
  const [query, changeUrl] = useUrlState();
  const [chosen, setChosen] = useState<string>();
  // A fragment reaches no server, so a link can open a report with it.
  const fragment = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => '',
  );
  // A choice stays out of the address, where history and logs would show who opened a report.
  const category = findCategory(chosen ?? query.get('category') ?? fragment) ?? 'SuporteCliente';
  function choose(value: string): void {
    setChosen(value);
    changeUrl({ category: [] }, { replace: true });
  }

  const nameOf = (key: ContactCategory): string => categoryNames[key][languageOf(locale)];
  const own = wordings.find((wording) => wording.category === category);
  // The common texts promise an answer, which an anonymous report cannot get.
  const common = category === 'Denuncias' ? undefined : wordings.find((each) => !each.category);
  const written = Object.entries(own?.texts ?? {}).filter(([, text]) => text !== undefined);

  return (
    <div className={styles.page}>
      <header>{children}</header>
      <div role="group" aria-label={messages[locale].category} className={styles.categories}>
        {contactCategories.map((key) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === category}
            onClick={() => choose(key)}
          >
            {nameOf(key)}
          </button>
        ))}
      </div>
      <SelectField
        label={messages[locale].category}
        value={category}
        options={contactCategories.map((value) => ({ value, label: nameOf(value) }))}
        onChange={choose}
        className={styles.switch}
      />
      <div className={styles.form}>
        <header>
          <Heading className={lookClass('subtitle')}>
            {own?.texts.title ?? nameOf(category)}
          </Heading>
          {own?.description}
          {category === 'Denuncias' && (
            <ButtonLink href={reportUrl} look="secondary" newTab>
              {messages[locale].reportElsewhere}
            </ButtonLink>
          )}
        </header>
        <MessageForm
          {...{ category, locale, among }}
          entry={{ ...common?.texts, ...Object.fromEntries(written) }}
        />
        {own?.disclaimer ?? common?.disclaimer}
      </div>
    </div>
  );
}

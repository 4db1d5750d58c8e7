import { MapPin } from 'lucide-react';
import { ButtonLink, lookClass, Section } from 'monomer/ui';
import type { ReactNode } from 'react';
import { CardsHeader, type BaseComponentField } from '../../features/cards/cards-header';
import GrowingList from '../../features/cards/growing-list.island';
import type { Job } from '../../features/outside/jobs';
import { defineMessages } from '../../messages';
import type { BlockProps } from '../kit';
import styles from './job-list.module.css';

const messages = defineMessages({
  'pt-BR': {
    open: 'Ver a vaga',
    careers: 'Ir ao site de carreiras',
    language: 'As vagas são divulgadas em português.',
    none: 'Não há vagas abertas no momento.',
  },
  es: {
    open: 'Ver la vacante',
    careers: 'Ir al sitio de empleo',
    language: 'Las vacantes se publican en portugués.',
    none: 'No hay vacantes por ahora.',
  },
  en: {
    open: 'See the job',
    careers: 'Go to the careers site',
    language: 'The openings are advertised in Portuguese.',
    none: 'There are no open jobs right now.',
  },
});

const jobLanguage = 'pt-BR';

const growth = {
  narrow: { start: 3, step: 3 },
  medium: { start: 6, step: 4 },
  wide: { start: Infinity, step: 0 },
};

export interface Vacancies {
  jobs: Job[];
  careersUrl?: string;
  /** Those of a jobs service are. Entries may have a title in each language. */
  areUntranslated?: boolean;
}

type Props = BlockProps<'baseComponent', BaseComponentField, unknown, Vacancies>;

function jobAddress(careersUrl: string | undefined, id: string): string | undefined {
  // The id ends the path, before any query.
  return careersUrl?.replace(/\/*(?=[?#]|$)/, `/${encodeURIComponent(id)}`);
}

function JobCard({ job, locale, lead, data }: Props & { job: Job }): ReactNode {
  const Heading = lead ? 'h2' : 'h3';
  return (
    <div className={styles.job}>
      <Heading
        lang={data.areUntranslated ? jobLanguage : undefined}
        className={lookClass('heading')}
      >
        {job.title}
      </Heading>
      {job.city && (
        <p className={styles.city}>
          <MapPin size={16} />
          {job.city}
        </p>
      )}
      <ButtonLink
        href={jobAddress(data.careersUrl, job.id)}
        hrefLang={jobLanguage}
        look="quiet"
        className={styles.link}
        newTab
      >
        {messages[locale].open}
        <span className="visually-hidden">: {job.title}</span>
      </ButtonLink>
    </div>
  );
}

export function JobList(props: Props): ReactNode {
  const { locale, data } = props;
  const texts = messages[locale];
  const cards = data.jobs.map((job, index) => <JobCard key={index} {...props} job={job} />);
  return (
    <Section tone="mist">
      <CardsHeader {...props} />
      {cards.length > 0 && locale !== jobLanguage && (
        <p className={styles.language}>{texts.language}</p>
      )}
      {cards.length > 0 ? (
        <GrowingList items={cards} growth={growth} locale={locale} className={styles.jobs} />
      ) : (
        <p className={lookClass('lead')}>{texts.none}</p>
      )}
      <ButtonLink href={data.careersUrl} look="quiet" className={styles.careers} newTab>
        {texts.careers}
      </ButtonLink>
    </Section>
  );
}

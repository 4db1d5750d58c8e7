import { useState, type ReactNode } from 'react';
import type { Locale } from '../../messages';
import { CountrySelect } from './country-select';

interface Props {
  labels: string[];
  cards: ReactNode[];
  locale: Locale;
}

export default function UnitSelector({ labels, cards, locale }: Props): ReactNode {
  const [chosen, choose] = useState(0);
  const current = Math.min(chosen, cards.length - 1);
  return (
    <>
      <CountrySelect labels={labels} current={current} locale={locale} onSelect={choose} />
      <div aria-live="polite">{cards[current]}</div>
    </>
  );
}

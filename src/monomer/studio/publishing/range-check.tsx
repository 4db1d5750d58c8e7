import type { ReactNode } from 'react';
import type { Field } from '../../shared/content-type';
import { useStudio } from '../context';
import { ProblemText } from '../fields/problem-text';
import type { Item } from '../store/draft';
import { useProblemText } from './problem-texts';
import { causesAt } from './problems';

/** Says under a number or a date what would stop it from being published. */
export function RangeCheck(props: { item: Item; field: Field; locale: string }): ReactNode {
  const { item, field, locale } = props;
  const studio = useStudio();
  const describe = useProblemText();
  const [cause] = causesAt(item, field, studio.space.storageLocale(field, locale), studio);
  return <ProblemText>{cause && describe(cause)}</ProblemText>;
}

import { Text } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { contentTypeIdOf } from '../data/entities';
import type { Item } from '../store/draft';
import { useProblemText } from './problem-texts';
import { findSlugProblem } from './slug-problem';

const settleMilliseconds = 300;

/** Says, as the editor types, why a page cannot have this slug. */
export function SlugCheck({ item, locale }: { item: Item; locale: string }): ReactNode {
  const studio = useStudio();
  const describe = useProblemText();
  const field = studio.space.manifest.site.routes[contentTypeIdOf(item.entity) ?? '']?.slugField;
  const slug = field && studio.space.valueOf(item, field, locale);
  const [settled, setSettled] = useState(slug);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(slug), settleMilliseconds);
    return () => clearTimeout(timer);
  }, [slug]);

  const key = settled === slug && ['slug', item.id, locale, slug];
  const { data: problem } = useSWR(key, () => findSlugProblem(studio, item, locale));
  return (
    problem && (
      <Text role="alert" color="fg.error" textStyle="xs">
        {describe(problem)}
      </Text>
    )
  );
}

import type { ReactNode } from 'react';
import { termLimit } from '../../features/controls/search-field';
import { useUrlState } from '../../features/controls/use-url-state';
import { SearchBox, type SearchBoxProps } from '../../features/search/ui/search-box';

/** On the results page it opens with the term that was searched for. */
export default function PageSearch(props: SearchBoxProps): ReactNode {
  const [query] = useUrlState();
  const term = (query.get('term') ?? '').slice(0, termLimit);
  return <SearchBox key={term} defaultValue={term} {...props} />;
}

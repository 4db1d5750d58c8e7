import { Flex, Input, InputGroup, NativeSelect } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTexts } from '../language';
import { statusTexts } from '../status-badge';
import { useTags } from '../tags/use-tags';
import { changeFilters } from './address';
import { maxSearchLength, statuses, type Filters } from './list-query';
import { listTexts } from './texts';

const settleMilliseconds = 200;

interface SelectProps {
  name: 'status' | 'type' | 'tag' | 'form' | 'topic';
  label: string;
  value: string | undefined;
  /** The label of the choice that filters nothing. */
  any: string;
  choices: readonly { value: string; label: string }[];
}

export function FilterSelect({ name, label, value = '', any, choices }: SelectProps): ReactNode {
  return (
    <NativeSelect.Root size="sm" flex={{ base: '1 1 8rem', md: '0 0 12rem' }}>
      <NativeSelect.Field
        aria-label={label}
        bg="bg"
        value={value}
        onChange={({ target }) => changeFilters({ [name]: target.value })}
      >
        <option value="">{any}</option>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}

export function SearchBox({ search }: { search: string }): ReactNode {
  const text = useTexts(listTexts);
  // What is typed counts until the address has caught up with it.
  const [typed, setTyped] = useState<string>();
  if (typed === search) setTyped(undefined);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(
      () => changeFilters({ q: typed }, { replace: true }),
      settleMilliseconds,
    );
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <InputGroup flex={{ base: '1 0 100%', md: '1' }} startElement={<Search size={16} />}>
      <Input
        type="search"
        size="sm"
        bg="bg"
        aria-label={text.search}
        placeholder={text.search}
        maxLength={maxSearchLength}
        value={typed ?? search}
        onChange={({ target }) => setTyped(target.value)}
      />
    </InputGroup>
  );
}

export function FilterBar({
  filters,
  children,
}: {
  filters: Filters;
  children?: ReactNode;
}): ReactNode {
  const text = useTexts(listTexts);
  const names = useTexts(statusTexts);
  const tags = (useTags().data ?? []).map(({ sys, name }) => ({ value: sys.id, label: name }));
  const choices = statuses.map((value) => ({ value, label: names[value] }));
  return (
    <Flex role="search" gap="2" wrap="wrap">
      <SearchBox search={filters.search} />
      {children}
      {tags.length > 0 && (
        <FilterSelect
          name="tag"
          label={text.tag}
          value={filters.tag}
          any={text.anyTag}
          choices={tags}
        />
      )}
      <FilterSelect
        name="status"
        label={text.status}
        value={filters.status}
        any={text.anyStatus}
        choices={choices}
      />
    </Flex>
  );
}

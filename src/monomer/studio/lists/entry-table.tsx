import { Table, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SelectBox, type Selection } from '../bulk/selection';
import { bulkTexts } from '../bulk/texts';
import { useStudio } from '../context';
import { refOf, type Entity } from '../data/entities';

import { StudioLink } from '../frame/studio-link';
import { useLanguage, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { useSignatures } from '../signatures';
import { StatusBadge } from '../status-badge';
import { TagList } from '../tags/tag-list';
import { nameOf } from './item-name';
import type { Listed } from './read-list';
import { listTexts } from './texts';

/** Makes the whole of the nearest positioned ancestor follow a link. */
export const stretched = { content: '""', position: 'absolute', inset: '0' } as const;

interface Props {
  listed: Listed;
  selection: Selection | undefined;
  /** The second column, which narrow screens show under the title. */
  detail: { label: string; of: (entry: Entity) => string | undefined };
}

export function EntryTable({ listed, selection, detail }: Props): ReactNode {
  const { space } = useStudio();
  const text = useTexts(listTexts);
  const bulk = useTexts(bulkTexts);
  const isAll = listed.items.every((entry) => selection?.has(entry));
  const signaturesOf = useSignatures();
  const times = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Table.Root variant="outline" interactive tableLayout="fixed" bg="bg" rounded="sm">
      <Table.Header>
        <Table.Row>
          {selection && (
            <Table.ColumnHeader width="10" p="0">
              <SelectBox
                label={bulk.all}
                isTicked={isAll}
                onToggle={() => selection.set(listed.items, !isAll)}
              />
            </Table.ColumnHeader>
          )}
          <Table.ColumnHeader ps={selection && '0'}>{text.title}</Table.ColumnHeader>
          <Table.ColumnHeader hideBelow="md" width="28%">
            {detail.label}
          </Table.ColumnHeader>
          <Table.ColumnHeader width="28">{text.status}</Table.ColumnHeader>
          <Table.ColumnHeader hideBelow="md" width="64" textAlign="end">
            {text.updated}
          </Table.ColumnHeader>
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {listed.items.map((entry) => (
          <Table.Row
            key={entry.sys.id}
            position="relative"
            bg={selection?.has(entry) ? 'bg.muted' : undefined}
          >
            {selection && (
              <Table.Cell p="0">
                <SelectBox
                  label={bulk.select(nameOf(entry, space) ?? text.untitled)}
                  isTicked={selection.has(entry)}
                  onToggle={(isRange) => selection.toggle(entry, isRange)}
                />
              </Table.Cell>
            )}
            <Table.Cell truncate ps={selection && '0'}>
              <StudioLink
                href={studioPaths.edit(refOf(entry))}
                fontWeight="medium"
                _after={stretched}
              >
                {nameOf(entry, space) ?? text.untitled}
              </StudioLink>
              <Text hideFrom="md" color="fg.muted" truncate>
                {detail.of(entry)}
              </Text>
              <TagList entity={entry} />
            </Table.Cell>
            <Table.Cell hideBelow="md" color="fg.muted" truncate>
              {detail.of(entry) ?? '–'}
            </Table.Cell>
            <Table.Cell>
              <StatusBadge
                entity={entry}
                status={listed.changedWithin.has(entry.sys.id) ? 'changed' : undefined}
              />
            </Table.Cell>
            <Table.Cell hideBelow="md" color="fg.muted" textAlign="end">
              <time dateTime={entry.sys.updatedAt}>
                {times.format(new Date(entry.sys.updatedAt))}
              </time>
              {signaturesOf(entry).map((line) => (
                <Text key={line} textStyle="xs" truncate>
                  {line}
                </Text>
              ))}
            </Table.Cell>
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  );
}

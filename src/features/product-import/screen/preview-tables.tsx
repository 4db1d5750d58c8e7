import { Badge, Box, HStack, Span, Table, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Locale } from '../../../messages';
import type { Notice, Report } from '../report';
import { columnLabel } from './field-labels';
import type { ScreenTexts } from './texts';

interface ListProps {
  total: number;
  texts: ScreenTexts;
}

function List({
  headers,
  rows,
  total,
  texts,
}: ListProps & { headers: string[]; rows: ReactNode[][] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <>
      <Table.Root variant="outline" bg="bg" tableLayout="fixed" overflowWrap="anywhere">
        <Table.Header>
          <Table.Row>
            {headers.map((header, index) => (
              <Table.ColumnHeader key={header} width={index === 0 ? '32%' : undefined}>
                {header}
              </Table.ColumnHeader>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((cells, row) => (
            <Table.Row key={row}>
              {cells.map((cell, column) => (
                <Table.Cell key={column} verticalAlign="top">
                  {cell}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
      {rows.length < total && <Text color="fg.muted">{texts.listed(rows.length, total)}</Text>}
    </>
  );
}

export function Notices({ notices, ...list }: ListProps & { notices: Notice[] }): ReactNode {
  const { texts } = list;
  const rows = notices.map(({ sheet, row, column, cause }) => [
    [sheet, row && `${texts.row} ${row}`, column].filter(Boolean).join(' · '),
    cause,
  ]);
  return <List headers={[texts.place, texts.cause]} rows={rows} {...list} />;
}

export function Counts({
  counts,
  texts,
}: Pick<Report, 'counts'> & { texts: ScreenTexts }): ReactNode {
  return (
    <HStack as="dl" gap="8">
      {(['create', 'update', 'unchanged'] as const).map((action) => (
        <Box key={action}>
          <Box as="dt" color="fg.muted">
            {texts[action]}
          </Box>
          <Box as="dd" fontFamily="heading" fontSize="3xl">
            {counts[action]}
          </Box>
        </Box>
      ))}
    </HStack>
  );
}

export function Changes({
  preview,
  locale,
  ...list
}: ListProps & { preview: Report; locale: Locale }): ReactNode {
  const { texts } = list;
  const rows = preview.changes.map(({ sku, name, action, publishes, fields }) => [
    <Box key="product">
      <Text fontWeight="medium">{name}</Text>
      <Span color="fg.muted">{sku}</Span>{' '}
      {action === 'create' && <Badge colorPalette="green">{texts.isNew}</Badge>}
      {!publishes && <Badge colorPalette="orange">{texts.draft}</Badge>}
    </Box>,
    fields.map(({ column, before, after }) => (
      <Text key={column}>
        <Span color="fg.muted">{columnLabel(column, locale)}:</Span>{' '}
        {before && (
          <Span as="del" color="fg.error">
            {before}
          </Span>
        )}{' '}
        {after}
      </Text>
    )),
  ]);
  return (
    <>
      {preview.newTerms.length > 0 && (
        <Text>
          <Span fontWeight="medium">{texts.newTerms}:</Span>{' '}
          {preview.newTerms
            .map(({ kind, name }) => `${name} (${columnLabel(kind, locale)})`)
            .join(', ')}
        </Text>
      )}
      <List headers={[texts.product, texts.change]} rows={rows} {...list} />
    </>
  );
}

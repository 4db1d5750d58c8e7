import { IconButton, Table, Text, VisuallyHidden } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../context';
import { refsIn } from '../data/entities';
import { defineTexts, useTexts } from '../language';
import type { Difference } from './differences';
import { useNames } from './names';
import type { Comparison } from './versions';

const texts = defineTexts({
  en: {
    field: 'Field',
    then: 'That version',
    now: 'Now',
    empty: 'Empty',
    restore: 'Restore',
    formatting: 'Only the formatting differs.',
  },
  pt: {
    field: 'Campo',
    then: 'Naquela versão',
    now: 'Agora',
    empty: 'Vazio',
    restore: 'Restaurar',
    formatting: 'Só a formatação é diferente.',
  },
  es: {
    field: 'Campo',
    then: 'En esa versión',
    now: 'Ahora',
    empty: 'Vacío',
    restore: 'Restaurar',
    formatting: 'Solo cambia el formato.',
  },
});

export function ComparisonTable({
  item,
  differences,
  onRestore,
}: Comparison & { onRestore?: ((difference: Difference) => void) | undefined }): ReactNode {
  const { store } = useStudio();
  const text = useTexts(texts);
  const names = useNames();

  const show = (field: string, value: unknown): string => {
    const isRichText = value instanceof Object && 'nodeType' in value;
    const links = isRichText ? [] : refsIn(value).map((ref) => store.get(ref) ?? ref.id);
    return (
      links.map((link) => (typeof link === 'string' ? link : names.item(link))).join('\n') ||
      names.value(item, field, value)
    );
  };
  const cell = (value: string, bg: string): ReactNode => (
    <Table.Cell bg={bg} whiteSpace="pre-wrap" overflowWrap="anywhere" verticalAlign="top">
      {value || (
        <Text as="span" color="fg.muted" fontStyle="italic">
          {text.empty}
        </Text>
      )}
    </Table.Cell>
  );

  return (
    <Table.Root size="sm" tableLayout="fixed">
      <Table.Caption captionSide="top" textAlign="start" textStyle="sm" fontWeight="semibold">
        {names.item(item)}
      </Table.Caption>
      <Table.Header>
        <Table.Row>
          <Table.ColumnHeader width="22%">{text.field}</Table.ColumnHeader>
          <Table.ColumnHeader>{text.then}</Table.ColumnHeader>
          <Table.ColumnHeader>{text.now}</Table.ColumnHeader>
          <Table.ColumnHeader width="12">
            <VisuallyHidden>{text.restore}</VisuallyHidden>
          </Table.ColumnHeader>
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {differences.map((difference) => {
          const { address, other, current } = difference;
          const field = names.field(item, address);
          const [then, now] = [show(address.field, other), show(address.field, current)];
          const label = `${text.restore}: ${field}`;
          return (
            <Table.Row key={field}>
              <Table.Cell verticalAlign="top" overflowWrap="anywhere">
                {field}
              </Table.Cell>
              {cell(then, 'orange.subtle/50')}
              {cell(now && now === then ? text.formatting : now, 'green.subtle/50')}
              <Table.Cell verticalAlign="top">
                {onRestore && (
                  <IconButton
                    size="2xs"
                    variant="ghost"
                    aria-label={label}
                    title={label}
                    onClick={() => onRestore(difference)}
                  >
                    <Undo2 />
                  </IconButton>
                )}
              </Table.Cell>
            </Table.Row>
          );
        })}
      </Table.Body>
    </Table.Root>
  );
}

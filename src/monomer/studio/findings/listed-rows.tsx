// A long list of places in the content, a page at a time.
import { Box, Flex, Stack } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { StudioLink } from '../frame/studio-link';
import { stretched } from '../lists/entry-table';
import { Pager } from '../lists/list-screen';
import { useLocation } from '../navigation';

const pageSize = 50;

interface RowProps {
  href: string;
  place: string;
  badge: ReactNode;
  children: ReactNode;
}

export function ListedRow({ href, place, badge, children }: RowProps): ReactNode {
  return (
    <Flex
      as="li"
      position="relative"
      align="center"
      gap="4"
      px="3"
      py="2.5"
      _notFirst={{ borderTopWidth: '1px' }}
      _hover={{ bg: 'bg.subtle' }}
    >
      <Box flex="1" minWidth="0" overflowWrap="anywhere">
        <StudioLink href={href} fontWeight="medium" _after={stretched}>
          {place}
        </StudioLink>
        {children}
      </Box>
      {badge}
    </Flex>
  );
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  children: (row: Row, index: number) => ReactNode;
}

/** Shows the page that the address names, or the last, once there are fewer. */
export function ListedRows<Row>({ label, rows, children }: Props<Row>): ReactNode {
  const asked = Math.floor(Number(useLocation().query.get('page'))) || 1;
  const page = Math.max(1, Math.min(asked, Math.ceil(rows.length / pageSize)));
  const list = useRef<HTMLDivElement>(null);
  useEffect(
    () => void list.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
    [page],
  );
  return (
    <>
      <Stack ref={list} as="ul" aria-label={label} gap="0" bg="bg" borderWidth="1px" rounded="sm">
        {rows.slice((page - 1) * pageSize, page * pageSize).map(children)}
      </Stack>
      <Pager page={page} total={rows.length} pageSize={pageSize} />
    </>
  );
}

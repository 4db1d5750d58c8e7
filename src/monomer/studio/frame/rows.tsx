import { Box, Flex, HStack, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A plain list on a card. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box as="ul" aria-label={label} bg="bg" borderWidth="1px" rounded="sm" divideY="1px">
      {children}
    </Box>
  );
}

/** Its buttons go under its text where both do not fit. */
export function Row({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Flex as="li" align="center" wrap="wrap" gap="2" px="3" py="2.5">
      <Stack gap="0.5" flex="1 1 11rem" minWidth="0" overflowWrap="anywhere">
        {children}
      </Stack>
      <HStack gap="1">{actions}</HStack>
    </Flex>
  );
}

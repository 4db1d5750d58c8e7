import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function ProblemText({ children }: { children?: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <Text role="alert" color="red.fg" textStyle="xs" overflowWrap="anywhere">
      {children}
    </Text>
  );
}

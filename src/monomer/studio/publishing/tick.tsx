import { Checkbox } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
  children: ReactNode;
}

export function Tick({ isTicked, onChange, children }: Props): ReactNode {
  return (
    <Checkbox.Root
      alignItems="start"
      checked={isTicked}
      onCheckedChange={({ checked }) => onChange(checked === true)}
    >
      <Checkbox.HiddenInput />
      <Checkbox.Control bg={isTicked ? undefined : 'bg'} />
      <Checkbox.Label fontWeight="normal" overflowWrap="anywhere">
        {children}
      </Checkbox.Label>
    </Checkbox.Root>
  );
}

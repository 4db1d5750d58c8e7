import { IconButton } from 'monomer/ui';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  isAtEnd: boolean;
  onStep: () => void;
  children: ReactNode;
}

/** Previous or Next. At the end it does nothing, but unlike a disabled button it keeps the focus. */
export function StepButton({ isAtEnd, onStep, ...button }: Props): ReactNode {
  return <IconButton aria-disabled={isAtEnd} onClick={isAtEnd ? undefined : onStep} {...button} />;
}

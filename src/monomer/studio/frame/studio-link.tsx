import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { MouseEvent, ReactNode } from 'react';
import { navigate } from '../navigation';

/** A link within the Studio, which a modifier key still opens in a new tab. */
export function StudioLink(props: HTMLChakraProps<'a'> & { href: string }): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    props.onClick?.(event);
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return <chakra.a textDecoration="none" {...props} onClick={follow} />;
}

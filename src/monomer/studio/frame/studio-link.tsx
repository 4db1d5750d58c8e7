import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import { use, type MouseEvent, type ReactNode } from 'react';
import { withRelease } from '../chosen-release';
import { StudioContext } from '../context';
import { navigate } from '../navigation';

/** A link within the Studio, which a modifier key still opens in a new tab. */
export function StudioLink(props: HTMLChakraProps<'a'> & { href: string }): ReactNode {
  const release = use(StudioContext)?.release;
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    props.onClick?.(event);
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return (
    <chakra.a
      textDecoration="none"
      {...props}
      href={withRelease(props.href, release)}
      onClick={follow}
    />
  );
}

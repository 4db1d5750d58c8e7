'use client';

import {
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';

/** While `untouched`, CSS opens it on hover, so that it works before this code has loaded. */
type State = 'untouched' | 'closed' | 'hovered' | 'pinned';

interface Props {
  link?: ReactNode;
  toggle: ReactNode;
  toggleLabel?: string;
  className?: string;
  children: ReactNode;
}

export function Dropdown({ link, toggle, toggleLabel, className, children }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [state, setState] = useState<State>('untouched');
  const isOpen = state === 'hovered' || state === 'pinned';

  useEffect(() => {
    if (!isOpen) return;
    const isInside = (target: unknown): boolean | undefined =>
      target instanceof Node && root.current?.contains(target);
    const closeIfOutside = ({ target }: Event): void => {
      if (!isInside(target)) setState('closed');
    };
    const closeOnEscape = ({ key, target }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      if (isInside(target)) button.current?.focus();
      setState('closed');
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [isOpen]);

  /** A finger enters and leaves with every tap, and the keyboard's place must not be hidden. */
  function followMouse({ pointerType, currentTarget }: PointerEvent, next: State): void {
    const isInKeyboardUse = isOpen && currentTarget.querySelector(':focus-visible');
    if (pointerType === 'mouse' && !isInKeyboardUse) setState(next);
  }

  /** A link may lead to a section of this same page. */
  function closeAfterLink({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a')) setState('closed');
  }

  return (
    <div
      ref={root}
      className={className}
      data-state={isOpen ? 'open' : state}
      onClick={closeAfterLink}
      onPointerEnter={(event) => followMouse(event, 'hovered')}
      onPointerLeave={(event) => followMouse(event, 'closed')}
    >
      {link}
      <button
        ref={button}
        type="button"
        aria-label={toggleLabel}
        aria-expanded={isOpen}
        onClick={() => setState(state === 'pinned' ? 'closed' : 'pinned')}
      >
        {toggle}
      </button>
      {children}
    </div>
  );
}

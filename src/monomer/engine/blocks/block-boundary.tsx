'use client';

import { Component, type ReactNode } from 'react';
import { guardIslands } from './guard-islands';

interface Props {
  fallback: ReactNode;
  children: ReactNode;
}

/** Keeps an island that throws from taking the rest of the page with it. */
export class BlockBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  /** In a preview, the next edit may mend it. */
  override componentDidUpdate({ children }: Props): void {
    if (this.state.failed && children !== this.props.children) this.setState({ failed: false });
  }

  override render(): ReactNode {
    const { children, fallback } = this.props;
    // In development, Next's own error page says more.
    if (typeof window === 'undefined' && process.env.NODE_ENV === 'production')
      return guardIslands(children);
    return this.state.failed ? fallback : children;
  }
}

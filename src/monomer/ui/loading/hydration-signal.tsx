'use client';

import { useEffect, useLayoutEffect } from 'react';
import { hydrationEvents } from './hydration-events';

/** It stands after the controls, since effects run in that order. */
export function HydrationSignal(): null {
  useLayoutEffect(() => void dispatchEvent(new Event(hydrationEvents.listens)), []);
  useEffect(() => void dispatchEvent(new Event(hydrationEvents.ready)), []);
  return null;
}

'use client';

import { useEffect, useEffectEvent } from 'react';
import type { EventName } from '../../portal/contracts/portal-terms';
import { track, type EventFacts } from './track';

/** Sends one event when it first appears. */
export default function TrackView({ name, ...facts }: EventFacts & { name: EventName }): null {
  const report = useEffectEvent(() => track(name, facts));
  useEffect(() => report(), []);
  return null;
}

// What goes out, or went out, between two times.
import type { Release } from '../../shared/releases';
import type { Studio } from '../context';
import { readAll } from '../data/api';
import { contentTypeIdOf, entryRef, refOf, type Ref } from '../data/entities';
import { readable } from '../data/space';
import { studioPaths } from '../navigation';
import { readActions, type ScheduledAction } from '../publishing/schedule';
import { readByIds } from '../store/by-ids';
import { standsAlone } from '../store/parts';

export interface CalendarEvent {
  key: string;
  time: string;
  title: string;
  href: string;
  does: 'publish' | 'unpublish' | 'published';
}

function ofRelease({ sys, title, metadata }: Release): Pick<CalendarEvent, 'title' | 'href'> {
  const page = metadata?.schedules;
  return { title, href: page ? studioPaths.edit(entryRef(page)) : studioPaths.release(sys.id) };
}

export async function readEvents(
  studio: Studio,
  from: Date,
  until: Date,
): Promise<CalendarEvent[]> {
  const { api, space, can } = studio;
  const releasesWith = (query: Record<string, string>): Promise<Release[]> =>
    can.releases ? readAll(api, '/releases', query) : Promise.resolve([]);
  const [all, open, past] = await Promise.all([
    readActions(api, { 'sys.status': 'scheduled' }),
    releasesWith({ 'sys.status[in]': 'active' }),
    releasesWith({
      'sys.publishedAt[gte]': from.toISOString(),
      'sys.publishedAt[lte]': until.toISOString(),
    }),
  ]);
  const actions = all.filter(({ scheduledFor }) => {
    const time = new Date(scheduledFor.datetime);
    return time >= from && time < until;
  });
  const refs = actions.flatMap(
    ({
      entity: {
        sys: { linkType: kind, id },
      },
    }): Ref | [] => (kind === 'Entry' || kind === 'Asset' ? { kind, id } : []),
  );
  const entities = new Map((await readByIds(api, refs)).map((each) => [each.sys.id, each]));
  const isWhole = ({ entity }: ScheduledAction): boolean => {
    const found = entities.get(entity.sys.id);
    return found !== undefined && standsAlone(contentTypeIdOf(found), space);
  };
  // A page that is scheduled entry by entry stands for its blocks.
  const wholeTimes = new Set(
    actions.filter(isWhole).map(({ scheduledFor }) => scheduledFor.datetime),
  );

  const coming = actions.flatMap((action): CalendarEvent | [] => {
    const { id } = action.entity.sys;
    const event = { key: action.sys.id, time: action.scheduledFor.datetime, does: action.action };
    const [release, entity] = [open.find(({ sys }) => sys.id === id), entities.get(id)];
    if (release) return { ...event, ...ofRelease(release) };
    if (!entity || (!isWhole(action) && wholeTimes.has(event.time))) return [];
    return {
      ...event,
      title: space.titleOf(readable(entity)) ?? id,
      href: studioPaths.edit(refOf(entity)),
    };
  });
  const gone = past.map((release): CalendarEvent => ({
    ...ofRelease(release),
    key: release.sys.id,
    time: release.sys.publishedAt ?? '',
    does: 'published',
  }));
  return [...gone, ...coming].sort((one, other) => Date.parse(one.time) - Date.parse(other.time));
}

import type { EntryProps } from 'contentful-management';
import { expect } from 'vitest';
import { editorHeader } from '../../src/monomer/shared/releases';
import { Rights } from '../../src/monomer/shared/accounts/roles';
import type { Studio } from '../../src/monomer/studio/context';
import { createApi } from '../../src/monomer/studio/data/api';
import { refOf, type Entity } from '../../src/monomer/studio/data/entities';
import {
  defaultChoices,
  planPublish,
  type Choices,
} from '../../src/monomer/studio/publishing/plan';
import type { ScheduledAction } from '../../src/monomer/studio/publishing/schedule';
import { schedulePlan } from '../../src/monomer/studio/publishing/scheduling';
import { publishPlan } from '../../src/monomer/studio/publishing/send';
import { readByIds } from '../../src/monomer/studio/store/by-ids';
import { Store } from '../../src/monomer/studio/store/store';
import { UnsavedWork } from '../../src/monomer/studio/store/unsaved-work';
import { withDateHeld } from './clock';
import { noStorage, startStudio } from './composer';

export const hosted = { releases: false, localePublishing: false };

export function inDays(days: number) {
  return new Date(Date.now() + days * 86_400_000);
}

/** Editors who publish as the Studio's dialogs do, with no browser, on a real backend. */
export async function startPublishing() {
  const site = await startStudio();
  const { origin, tokens } = site.backend;

  function editorNamed(name: string, can = { releases: true, localePublishing: true }) {
    const user = { id: name.toLowerCase(), name };
    const requests: string[] = [];
    // Does what the site's proxy does.
    const api = createApi('', (path, request = {}) => {
      const headers = new Headers(request.headers);
      headers.set('authorization', `Bearer ${tokens.management}`);
      headers.set(editorHeader, new URLSearchParams(user).toString());
      requests.push(`${request.method ?? 'GET'} ${String(path)}`);
      if (!String(path).startsWith('/scheduled_actions')) {
        return fetch(`${origin}/spaces/local/environments/master${String(path)}`, {
          ...request,
          headers,
        });
      }
      const url = new URL(`${origin}/spaces/local${String(path)}`);
      url.searchParams.set('environment.sys.id', 'master');
      const environment = { sys: { type: 'Link', linkType: 'Environment', id: 'master' } };
      const body =
        request.body && JSON.stringify({ ...JSON.parse(String(request.body)), environment });
      return fetch(url, { ...request, headers, body });
    });
    const store = new Store({ api, unsaved: new UnsavedWork(noStorage, name) });
    const studio: Studio = {
      rights: new Rights([{ role: 'editor' }]),
      api,
      store,
      space: site.studio.space,
      user,
      can,
      signInAgain: async () => {},
    };
    const review = (entry: Entity, choices: Partial<Choices> = {}) =>
      planPublish(refOf(entry), studio, { ...defaultChoices, ...choices });
    return {
      studio,
      requests,
      review,
      async type(entry: Entity, field: string, value: unknown, locale = 'pt-BR') {
        await store.load([refOf(entry)], { refresh: true });
        store.set({ ...refOf(entry), field, locale }, value);
        await store.saveAll();
      },
      async publish(entry: Entity, choices?: Partial<Choices>) {
        const plan = await review(entry, choices);
        expect(plan.problems).toEqual([]);
        expect(await publishPlan(plan, studio)).toEqual([]);
        return plan;
      },
      async schedule(entry: Entity, time = inDays(1)) {
        await schedulePlan(await review(entry, { isLater: true }), time, studio);
      },
    };
  }

  const { api } = editorNamed('Clock').studio;
  const actions = async (status = 'scheduled') => {
    const query = { 'sys.status[in]': status };
    type Versioned = ScheduledAction & { sys: { version: number } };
    return (await api<{ items: Versioned[] }>('/scheduled_actions', { query })).items;
  };
  const read = async (entry: Entity, prefix: '' | '/public') =>
    (await readByIds(api, [refOf(entry)], prefix))[0];

  return {
    ...site,
    editorNamed,
    actions,
    latest: async (entry: Entity) => (await read(entry, ''))!,
    /** What visitors have. */
    live: async (entry: Entity, field = 'title', locale = 'pt-BR') =>
      (await read(entry, '/public'))?.fields?.[field]?.[locale],
    /** A published page of two banners. */
    async twoBlocks(): Promise<Record<'page' | 'one' | 'two', EntryProps>> {
      const banner = (title: string) =>
        site.editor.publish('heroBanner', { variant: 'default banner', title, subtitle: 'Tpyo' });
      const [one, two] = [await banner('One'), await banner('Two')];
      return { page: await site.editor.page([one, two]), one, two };
    },
    /** Brings forward all that waits, and returns once it has run. */
    async passTime() {
      await withDateHeld(async () => {
        const datetime = new Date(Date.now() + 1).toISOString();
        for (const { sys, entity, action } of await actions()) {
          const body = { entity, action, scheduledFor: { datetime } };
          await api(`/scheduled_actions/${sys.id}`, { method: 'PUT', body, version: sys.version });
        }
      });
      await expect.poll(() => actions('scheduled,inProgress'), { timeout: 20_000 }).toEqual([]);
    },
  };
}

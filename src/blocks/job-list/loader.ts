import type { LoaderContext } from 'monomer/server';
import { fetchJobs } from '../../features/outside/jobs';
import { defineLoader, type Types } from '../kit';
import { jobList } from './index';
import type { Vacancies } from './job-list';

async function openJobs(content: LoaderContext<Types>['content']): Promise<Vacancies['jobs']> {
  const entries = await content.find('job', { where: { active: { not: false } } });
  return entries.flatMap(({ sys, title, city, externalId }) =>
    title ? { id: externalId ?? sys.id, title, city } : [],
  );
}

export const jobListLoader = defineLoader(jobList, async (_entry, { content }) => {
  const [[settings], outside] = await Promise.all([content.all('siteSettings'), fetchJobs()]);
  return {
    jobs: outside ?? (await openJobs(content)),
    careersUrl: settings?.careersUrl,
    areUntranslated: outside !== undefined,
  };
});

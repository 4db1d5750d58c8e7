import { fetchJobs } from '../../features/outside/jobs';
import { defineLoader, type JobEntry } from '../kit';
import { jobList } from './index';
import { showsJobs, type Vacancies } from './job-list';

function openJobs(entries: JobEntry[]): Vacancies['jobs'] {
  return entries.flatMap(({ sys, title, city, externalId, active }) =>
    title && active !== false ? { id: externalId ?? sys.id, title, city } : [],
  );
}

export const jobListLoader = defineLoader(jobList, async (entry, { content, locale }) => {
  if (!showsJobs(entry, locale)) return { jobs: [] };
  const [[settings], outside] = await Promise.all([content.all('siteSettings'), fetchJobs()]);
  return { jobs: outside ?? openJobs(await content.all('job')), careersUrl: settings?.careersUrl };
});

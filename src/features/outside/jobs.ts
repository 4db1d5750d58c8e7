import { z } from 'zod';
import { fetchJson, type OutsideOptions } from './fetch-json';

export interface Job {
  /** Its id on the careers site. */
  id: string;
  title: string;
  city?: string;
}

const schema = z.object({
  data: z.array(
    z.object({
      id: z.union([z.string(), z.number()]),
      title: z.string(),
      city_name: z.string().nullish(),
    }),
  ),
});

/** The open jobs of the jobs service, or nothing if none is set. */
export async function fetchJobs(options: OutsideOptions = {}): Promise<Job[] | undefined> {
  const { JOBS_API_URL: base, JOBS_COMPANY_ID: company } = options.variables ?? process.env;
  if (!base) return undefined;
  if (!company) throw new Error('JOBS_API_URL is set, so JOBS_COMPANY_ID must be too.');
  const url = `${base.replace(/\/+$/, '')}/api/job/list/${encodeURIComponent(company)}?active=true`;
  const { data } = await fetchJson({ variable: 'JOBS_API_URL', url, schema }, options);
  return data.map(({ id, title, city_name }) => ({
    id: String(id),
    title,
    city: city_name ?? undefined,
  }));
}

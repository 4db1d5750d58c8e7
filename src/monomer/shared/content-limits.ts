/** Hosted Contentful's limits. The embedded backend enforces them and the site stays inside. */
export const contentLimits = {
  graphqlRequestBytes: 8192,
  graphqlResponseBytes: 7 * 1024 * 1024,
  graphqlCost: 11_000,
  defaultPageSize: 100,
  maxPageSize: 1000,
  managementRequestBytes: 1024 * 1024,
  fieldsPerType: 50,
  symbolLength: 256,
  textLength: 50_000,
  linksPerEntry: 1000,
  imageSide: 4000,
} as const;

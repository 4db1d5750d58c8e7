import { renderSample } from 'monomer/blocks';
import { expect, test } from 'vitest';
import { renderToBody } from '../../../tests/support/render';
import { registry } from '../registry';

test.each(['upcoming-events', 'events-gallery', 'event-detail'])(
  'the sample of %s links to no calendar file, since the CMS has none for it',
  async (id) => {
    const context = { registry, locale: 'en', failureNotice: null, report: () => {} };
    const body = await renderToBody(renderSample(registry.byId(id)!, context));
    expect(body.querySelector('article')).not.toBeNull();
    expect(body.querySelector('a[href*="/api/media/calendar"]')).toBeNull();
  },
);

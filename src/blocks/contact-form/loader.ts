import { defineLoader } from '../kit';
import { contactForm } from '.';

export const contactFormLoader = defineLoader(contactForm, async (_, { content }) => {
  const [settings] = await content.all('siteSettings');
  return { reportUrl: settings?.whistleblowingUrl };
});

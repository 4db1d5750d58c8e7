/** `{name}` stands for the site's name, and a line end parts two paragraphs. */
export const en = {
  homeTitle: 'Good work, from first idea to daily use',
  homeSummary: '{name} helps organisations plan, build and run the things that they depend on.',
  getInTouch: 'Get in touch',
  offerTitle: 'What we do',
  offerSummary: 'Come to us for one of these, or for all three.',
  advice: 'Advice',
  adviceSummary: 'We study how you work today, and tell you plainly what is worth changing.',
  planning: 'Projects',
  planningSummary:
    'One team takes your project from the first sketch to the day that it goes into use.',
  support: 'Support',
  supportSummary: 'We stay after the launch, answer within a working day, and keep things running.',
  methodTitle: 'A small team that stays with you',
  methodText:
    'The people you meet in the first conversation are the people who do the work. Nothing gets lost in a handover.\nWe work in short steps and show you each one, so you can change your mind while that is still cheap.',
  callTitle: 'Have something in mind?',
  callSummary: 'Tell us about it. The first conversation is free.',
  services: 'Services',
  servicesSlug: 'services',
  servicesTitle: 'From a first opinion to years of support',
  servicesSummary:
    'Every project starts with a conversation, and ends with something that your own people can run.',
  stepsTitle: 'How a project goes',
  talk: '1. We listen',
  talkSummary: 'We meet the people who will use the result, and learn what gets in their way.',
  proposal: '2. We propose',
  proposalSummary: 'You get a written plan with a fixed price and a date.',
  delivery: '3. We deliver',
  deliverySummary: 'You see progress every week, and we train your team before we hand over.',
  about: 'About us',
  aboutSlug: 'about',
  aboutTitle: 'We like work that lasts',
  aboutSummary:
    '{name} is an independent company. We take on few projects, and give each our full attention.',
  storyTitle: 'What we believe',
  storyText:
    'Simple things are easier to trust and cheaper to keep. We would rather remove a step than automate it.\nWe say what we know, and we say when we do not. If someone else would serve you better, we will tell you.',
  contact: 'Contact',
  contactSlug: 'contact',
  contactTitle: 'Let’s talk',
  contactSummary: 'Tell us what you are working on. We answer within a working day.',
  name: 'Your name',
  email: 'Email',
  message: 'Message',
  footerText: 'Advice, projects and support from one small team.',
  arches: 'Two arches in shades of green, under a bright sun',
  steps: 'Three flights of steps, with a ball at the top',
  circles: 'Two circles that overlap',
};

export type Copy = Record<keyof typeof en, string>;

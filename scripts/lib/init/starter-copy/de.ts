import type { Copy } from './en';

export const de: Copy = {
  homeTitle: 'Gute Arbeit, von der Idee bis in den Alltag',
  homeSummary:
    '{name} hilft Organisationen, das zu planen, aufzubauen und zu betreiben, worauf sie sich verlassen.',
  getInTouch: 'Kontakt aufnehmen',
  offerTitle: 'Was wir tun',
  offerSummary: 'Kommen Sie für eine dieser Leistungen zu uns, oder für alle drei.',
  advice: 'Beratung',
  adviceSummary:
    'Wir sehen uns an, wie Sie heute arbeiten, und sagen offen, was sich zu ändern lohnt.',
  planning: 'Projekte',
  planningSummary: 'Ein Team begleitet Ihr Vorhaben von der ersten Skizze bis zum ersten Einsatz.',
  support: 'Betreuung',
  supportSummary:
    'Wir bleiben nach dem Start, antworten innerhalb eines Werktags und halten alles am Laufen.',
  methodTitle: 'Ein kleines Team, das bei Ihnen bleibt',
  methodText:
    'Wen Sie im ersten Gespräch kennenlernen, der macht auch die Arbeit. Nichts geht bei einer Übergabe verloren.\nWir arbeiten in kurzen Schritten und zeigen Ihnen jeden. So können Sie umdenken, solange es noch wenig kostet.',
  callTitle: 'Haben Sie etwas vor?',
  callSummary: 'Erzählen Sie uns davon. Das erste Gespräch ist kostenlos.',
  services: 'Leistungen',
  servicesSlug: 'leistungen',
  servicesTitle: 'Vom ersten Rat bis zur Betreuung über Jahre',
  servicesSummary:
    'Jedes Projekt beginnt mit einem Gespräch und endet mit etwas, das Ihr Team selbst betreiben kann.',
  stepsTitle: 'So läuft ein Projekt',
  talk: '1. Wir hören zu',
  talkSummary:
    'Wir treffen die Menschen, die das Ergebnis nutzen werden, und erfahren, was sie aufhält.',
  proposal: '2. Wir schlagen vor',
  proposalSummary: 'Sie erhalten einen schriftlichen Plan mit Festpreis und Termin.',
  delivery: '3. Wir liefern',
  deliverySummary: 'Sie sehen jede Woche Fortschritte, und vor der Übergabe schulen wir Ihr Team.',
  about: 'Über uns',
  aboutSlug: 'ueber-uns',
  aboutTitle: 'Wir mögen Arbeit, die hält',
  aboutSummary:
    '{name} ist ein unabhängiges Unternehmen. Wir nehmen wenige Projekte an und widmen uns jedem ganz.',
  storyTitle: 'Woran wir glauben',
  storyText:
    'Einfaches ist verlässlicher und günstiger im Unterhalt. Lieber streichen wir einen Schritt, als ihn zu automatisieren.\nWir sagen, was wir wissen, und auch, was nicht. Wenn Ihnen jemand anderes besser helfen kann, sagen wir es Ihnen.',
  contact: 'Kontakt',
  contactSlug: 'kontakt',
  contactTitle: 'Sprechen wir darüber',
  contactSummary: 'Schreiben Sie uns, woran Sie arbeiten. Wir antworten innerhalb eines Werktags.',
  name: 'Ihr Name',
  email: 'E-Mail',
  message: 'Nachricht',
  footerText: 'Beratung, Projekte und Betreuung aus einem kleinen Team.',
  arches: 'Zwei Bögen in Grüntönen unter einer hellen Sonne',
  steps: 'Drei Treppen mit einer Kugel auf der obersten Stufe',
  circles: 'Zwei Kreise, die sich überschneiden',
};

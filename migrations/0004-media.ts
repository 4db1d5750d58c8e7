import type Migration from 'contentful-migration';
import {
  between,
  choice,
  createType,
  date,
  entry,
  file,
  image,
  integer,
  line,
  localized,
  many,
  richText,
  text,
} from './support/fields';
import { block, description, linkHelp, term, title } from './support/shared-fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'mediaItem',
    {
      name: 'Media item',
      description: 'A webinar, video, podcast episode or event.',
      displayField: 'title',
    },
    {
      mediaType: choice('Media type', 'Chooses the lists and the player.', [
        'Webinar',
        'Video',
        'Podcast',
        'Event',
      ]),
      title,
      description,
      date: date('Date', 'When it came out, or when the event takes place.'),
      labels: many(term('Label'), 30),
      thumbnail: image('Thumbnail', 'Shown on cards.'),
      page: entry('Page', 'The page that tells more.', ['page']),
      url: localized(line('Public address', 'A YouTube or Spotify link, or its id.')),
      webinarUrl: localized(line('Webinar address', 'Only signed-in customers can watch this.')),
      videoLength: line('Length', 'For example 12:30.'),
      buttonText: localized(line('Button label', 'Replaces the standard label on cards.')),
      subscribeButtonText: localized(line('Registration label', 'For example "Save my seat".')),
      subscribeButtonLink: localized(line('Registration link', linkHelp)),
      externalLink: localized(line('External link', 'The site of the event or the host.')),
      authorName: line('Speaker', 'Who presents it.'),
      authorPosition: localized(line('Role of the speaker', 'For example "Application chemist".')),
      highlightedTitle: localized(line('Highlight title', 'Heads the box beside the text.')),
      highlightedDescription: localized(text('Highlight text', 'Fills the box beside the text.')),
      eventLocale: localized(line('Venue', 'Where the event takes place.')),
      eventCategory: choice('Event category', 'Used by the filter of events.', [
        'Congress',
        'Meeting',
        'Fairs',
      ]),
      eventBoxes: integer('Card size', 'How many cells it fills among past events.', between(1, 3)),
      registration: date('Registration opens', 'The first day to register.'),
      finalRegistration: date('Registration closes', 'The last day to register.'),
      modality: localized(line('Modality', 'For example "In person" or "Online".')),
    },
  );

  createType(
    migration,
    'textMedia',
    { name: 'Article', description: 'A news article or press release.', displayField: 'title' },
    block(['News', 'Release'], {
      title,
      date: date('Date', 'Orders the lists of news.'),
      author: line('Author', 'Shown after "By".'),
      labels: many(term('Label'), 30),
      description,
      text: richText('Text', 'The body of the article.'),
      bannerImage: image('Banner', 'A wide picture above the title.'),
      thumbnail: image('Thumbnail', 'Shown on cards.'),
      buttonText: localized(line('Button label', 'Replaces the standard label on cards.')),
      fileDownloadButton: localized(line('Download label', 'The label of the download button.')),
      file: localized(file('File', 'A public file, such as the release as a PDF.')),
      page: entry('Page', 'The page that shows this article. Lists leave it out without one.', [
        'page',
      ]),
    }),
  );
}

import type Migration from 'contentful-migration';
import {
  between,
  createType,
  decimal,
  image,
  line,
  localized,
  text,
  toggle,
} from './support/fields';

export default function migrate(migration: Migration): void {
  createType(
    migration,
    'unit',
    { name: 'Unit', description: 'A plant, laboratory or office.', displayField: 'unitName' },
    {
      unitName: localized(line('Name', 'For example "Headquarters".')),
      country: localized(line('Country', 'Shown in the country selector.')),
      countryFlag: image('Flag', 'A small picture of the flag.'),
      description: localized(text('Address', 'The postal address and phone number.')),
      wazeLink: line('Waze link', 'Opens the route in Waze.'),
      googleMapsLink: line('Google Maps link', 'Opens the place in Google Maps.'),
      topDistance: decimal(
        'Marker from the top',
        '0 is the top of the map, 1 the bottom.',
        between(0, 1),
      ),
      leftDistance: decimal(
        'Marker from the left',
        '0 is the left edge, 1 the right.',
        between(0, 1),
      ),
      mobileMapBackground: image('Map on phones', 'Shown in place of the world map.'),
    },
  );

  createType(
    migration,
    'job',
    { name: 'Job', description: 'An open position.', displayField: 'title' },
    {
      title: localized(line('Title', 'Cards show its first 28 characters.')),
      city: line('City', 'Where the work is.'),
      externalId: line('Id on the careers site', 'Completes the link of the card.'),
      active: toggle('Open', 'Only open positions are listed.'),
    },
  );
}

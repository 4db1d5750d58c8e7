import { bullets } from 'monomer/blocks';
import { sample } from '../kit';
import { pdf, picture, richText } from '../sample-values';

export const square = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Emulsifiers',
      title: 'Smaller droplets, longer shelf life',
      richText: richText(
        'Halve the diameter of a droplet and it creams four times more slowly. Our emulsifiers reach two microns with an ordinary rotor-stator mixer.',
        'Each comes with a map of the oils and the pH range in which it holds.',
      ),
      images: [picture('droplets-amber-11', 'Oil droplets in an emulsion, magnified')],
      buttonLabel: 'See the emulsifiers',
      buttonLink: '/en',
    }),
  ],
});

export const bleeding = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Application laboratory',
      title: 'A bench that works like yours',
      richText: richText(
        'We develop with the mixers and the water that our customers have, so that a prototype survives its first factory batch.',
      ),
      images: [picture('glassware-lagoon-1', 'Flasks and cylinders on a laboratory bench')],
      buttonLabel: 'Book a day at the bench',
      buttonLink: '/en',
    }),
  ],
});

export const referral = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Careers',
      title: 'Bring your lab coat',
      richText: richText('We hire chemists, operators and analysts all year, in three countries.'),
      images: [picture('molecules-sage-2')],
      buttonLabel: 'See open positions',
      buttonLink: 'https://careers.quimora.example',
      buttonStyle: 'Primary',
    }),
  ],
});

export const charter = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Mission and vision',
      title: 'What we promise, in writing',
      richText: richText(
        'We exist to make good formulas easier to make, and we want renewable carbon to be the ordinary choice. These documents say what that asks of us and of our suppliers.',
      ),
      disclaimer: richText('The board reviews both documents every March.'),
      images: [picture('leaves-forest-12-tall')],
      files: [pdf('Code of conduct'), pdf('Quality and environment policy')],
    }),
  ],
});

export const commitments = sample('richTextContainer', {
  title: 'One management system, two duties',
  items: [
    sample('textBlock', {
      topHeading: 'Environment',
      title: 'Less water in every tonne',
      richText: richText(
        'Cooling water runs in a closed circuit, and the last rinse of one batch is the first of the next.',
      ),
      images: [picture('contours-sage-13')],
    }),
    sample('textBlock', {
      topHeading: 'Quality',
      title: 'No lot leaves untested',
      richText: richText(
        bullets(
          'Identity by infrared spectroscopy',
          'Assay by liquid or gas chromatography',
          'A retained sample, kept a year past expiry',
        ),
      ),
      images: [picture('chromatogram-forest-3', 'The peaks of a series of chromatograms')],
    }),
  ],
});

export const video = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'At the bench',
      title: 'Xanthan Gum with no lumps',
      richText: richText(
        'Wet the powder in Glycerin before it meets water, and each grain hydrates on its own. The film shows the method at one kilo and at two hundred.',
      ),
      videoUrl: 'https://youtu.be/Qm0ra-Lab01?si=gallery',
      images: [picture('glassware-forest-4')],
      buttonLabel: 'Get the procedure',
      buttonLink: '/en',
    }),
  ],
});

export const story = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'From the field',
      title: 'One harvest of cupuaçu',
      richText: richText(
        'The pulp goes to juice, and the seeds were once thrown away. Follow them from a cooperative in Pará to a drum of butter.',
      ),
      videoUrl: 'https://www.youtube.com/watch?v=Qm0ra-Lab02',
      videoWidth: 1024,
      videoHeight: 576,
      images: [picture('leaves-amber-14')],
    }),
  ],
});

export const expansion = sample('richTextContainer', {
  title: 'From one reactor to twenty-two countries',
  items: [
    sample('textBlock', {
      anchorId: 'brazil',
      anchorLabel: 'Brazil',
      topHeading: '1990',
      title: 'Campinas, where everything is made',
      richText: richText(
        'The first plant made one ester for one customer. The same site now holds nine reactors, the quality laboratory and the pilot plant.',
      ),
      images: [picture('contours-forest-15')],
    }),
    sample('textBlock', {
      anchorId: 'colombia',
      anchorLabel: 'Colombia',
      topHeading: '2009',
      title: 'A laboratory at 2,600 metres',
      richText: richText(
        'Bogotá serves the Andean countries. Water boils there at 91 °C, which taught us to write procedures that travel.',
      ),
      images: [picture('contours-clay-16')],
    }),
    sample('textBlock', {
      anchorId: 'united-states',
      anchorLabel: 'United States',
      topHeading: '2017',
      title: 'Stock in New Jersey',
      richText: richText(
        'A warehouse and a regulatory team cut delivery in North America from six weeks to four days.',
      ),
      images: [picture('contours-lagoon-17')],
    }),
    sample('textBlock', {
      anchorId: 'europe',
      anchorLabel: 'Europe',
      topHeading: '2022',
      title: 'Registered for Europe',
      richText: richText(
        'Distributors in Portugal, Spain and France carry the ingredients that we have registered under REACH.',
      ),
      images: [picture('contours-sage-18')],
    }),
  ],
});

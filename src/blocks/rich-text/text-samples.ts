import { bold, bullets, paragraph, subheading } from 'monomer/blocks';
import { sample } from '../kit';
import { richText } from '../sample-values';

export const plain = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      title: 'Storing your samples',
      richText: richText(
        'Keep each sample in its own closed container, between 15 and 25 °C and out of direct light. The label gives the lot and the retest date.',
        subheading('After opening'),
        bullets(
          'Close hygroscopic powders, such as Sodium Hyaluronate, straight after weighing.',
          'Melt and stir a whole jar of butter before taking a part of it.',
          'Use plant oils within six months, or blanket them with nitrogen.',
        ),
        paragraph(bold('Cloudy after a cold journey?'), ' Warm it to 40 °C and stir until clear.'),
      ),
    }),
  ],
});

export const statement = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'What we do',
      title: 'We make the two per cent of a formula that holds the rest together',
      richText: richText(
        'Emulsifiers, thickeners and preservatives are seldom on the front of the pack. They decide whether a cream is still a cream after a summer in a warehouse.',
      ),
    }),
  ],
});

export const tinted = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Stability',
      title: 'Ninety days in the oven before a formula gets our name',
      richText: richText(
        'Every starting formula is held at 5, 25 and 45 °C for three months and goes through six cycles of freezing and thawing.',
        'We record pH, viscosity and droplet size along the way, and send you the curves with the sample.',
      ),
    }),
  ],
});

export const footnoted = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Cold processing',
      title: 'A lotion made with 60% less energy',
      richText: richText(
        'Most of the energy in an emulsion goes into heating water to 75 °C and cooling it again. A liquid polyglyceryl ester forms the emulsion at room temperature.',
        'The batch also leaves the vessel two hours sooner, and heat-sensitive actives can go in at the start.',
      ),
      disclaimer: richText(
        'Measured on a 200 kg pilot batch with a 15% oil phase, against the same lotion made hot. Savings depend on the vessel and the formula.',
      ),
    }),
  ],
});

export const signpost = sample('richTextContainer', {
  items: [
    sample('textBlock', {
      topHeading: 'Preservation',
      title: 'Choose the preservative by the pH',
      richText: richText(
        'Organic acids only work in their undissociated form, so a shift of one pH unit can undo a system that passed its challenge test.',
      ),
      buttonLabel: 'Jump to the ranges',
      buttonLink: '#ranges',
      buttonStyle: 'Primary',
    }),
    sample('textBlock', {
      anchorId: 'ranges',
      richText: richText(
        bullets(
          'Sodium Benzoate: up to pH 5',
          'Potassium Sorbate: up to pH 5.5',
          'Phenoxyethanol: from pH 3 to 10',
        ),
      ),
    }),
  ],
});

export const choices = sample('richTextContainer', {
  title: 'Two ways to start',
  items: [
    sample('textBlock', {
      topHeading: 'You have a formula',
      title: 'Try the ingredient',
      richText: richText('A 100 g sample leaves within two working days, with its certificate.'),
      buttonLabel: 'Request a sample',
      buttonLink: '/en',
      buttonStyle: 'Primary',
    }),
    sample('textBlock', {
      topHeading: 'You have a brief',
      title: 'Borrow our bench',
      richText: richText(
        'Tell us the texture, the claims and the cost per kilo. An application chemist sends back two prototypes and the procedure for each.',
      ),
      buttonLabel: 'Talk to a chemist',
      buttonLink: '/en',
    }),
  ],
});

export const principles = sample('richTextContainer', {
  title: 'What we hold to',
  items: [
    sample('textBlock', {
      topHeading: 'Mission',
      title: 'Make good formulas easier to make',
      richText: richText(
        'With ingredients that behave the same in every lot, and data to show it.',
      ),
    }),
    sample('textBlock', {
      topHeading: 'Vision',
      title: 'Renewable carbon as the ordinary choice',
      richText: richText('A catalogue in which the plant-based option is also the one that works.'),
    }),
    sample('textBlock', {
      topHeading: 'Values',
      title: 'Measure first, then promise',
      richText: richText('We publish the method with the result, and say so when a trial fails.'),
    }),
  ],
});

export const whistleblowing = sample('richTextContainer', {
  title: 'Report a concern',
  items: [
    sample('textBlock', {
      title: 'Make a report',
      richText: richText(
        'Tell us about fraud, harassment or a risk to people or the environment. An independent firm receives the report, and you need not give your name.',
      ),
      disclaimer: richText('Retaliation against anyone who reports in good faith is forbidden.'),
      buttonLabel: 'Open the report form',
      buttonLink: 'https://ethics.quimora.example/en/report',
      buttonStyle: 'Primary',
    }),
    sample('textBlock', {
      title: 'Follow a report',
      richText: richText('Use your case number to read our answer or to add evidence.'),
      buttonLabel: 'Check a case',
      buttonLink: 'https://ethics.quimora.example/en/case',
    }),
  ],
});

export const article = sample('richTextContainer', {
  title: 'How to read a certificate of analysis',
  items: [
    sample('textBlock', {
      richText: richText(
        'A certificate belongs to one lot. Check first that its number is the one on the drum, then read each result against the specification beside it.',
      ),
    }),
    sample('textBlock', {
      title: 'Acid and peroxide values',
      richText: richText(
        'The acid value counts free fatty acids, in milligrams of potassium hydroxide per gram. The peroxide value shows early oxidation. In a fresh oil both are low.',
      ),
    }),
  ],
});

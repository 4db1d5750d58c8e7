// Small Contentful exports, in the shapes that agencies give their spaces.
import { richDocument } from '../../src/monomer/engine/rich-text/build';

const code = 'en-US';
const live = { version: 2, publishedVersion: 1 };

export const to = (id: string, linkType = 'Entry') => ({ sys: { type: 'Link', linkType, id } });
const file = (id: string) => to(id, 'Asset');

/** `title`, `body:RichText`, `image:Asset`, `seo>seo` for a link, `items>>a,b` for a list of them. */
function field(word: string) {
  const [, id, sign, rest = ''] = /^(\w+)(:|>>|>)?(.*)$/.exec(word)!;
  const validations = rest ? [{ linkContentType: rest.split(',') }] : [];
  const link = { type: 'Link', linkType: 'Entry', validations };
  const named = { id, name: id };
  if (sign === '>>') return { ...named, type: 'Array', items: link };
  if (sign === '>') return { ...named, ...link };
  return rest === 'Asset'
    ? { ...named, type: 'Link', linkType: rest }
    : { ...named, type: rest || 'Symbol' };
}

/** The first field of each type is its display field. */
export function exportOf(
  types: Record<string, string>,
  entries: Record<string, Record<string, object>>,
  pictures: string[] = [],
) {
  const localised = (values: object) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { [code]: value }]));
  return {
    locales: [{ code, name: 'English (United States)', default: true, fallbackCode: null }],
    contentTypes: Object.entries(types).map(([id, words]) => {
      const fields = words.split(' ').map(field);
      return {
        sys: { id, type: 'ContentType', ...live },
        name: id,
        displayField: fields[0]!.id,
        fields,
      };
    }),
    entries: Object.entries(entries).flatMap(([type, byId]) =>
      Object.entries(byId).map(([id, values]) => ({
        sys: { id, type: 'Entry', contentType: to(type, 'ContentType'), ...live },
        fields: localised(values),
      })),
    ),
    assets: pictures.map((id) => ({
      sys: { id, type: 'Asset', ...live },
      fields: localised({
        title: id,
        file: {
          url: `//pictures.example/${id}.jpg`,
          fileName: `${id}.jpg`,
          contentType: 'image/jpeg',
        },
      }),
    })),
  };
}

/** A page builder whose home page repeats its hero, with menus, SEO entries and a page with no slug. */
export const bakery = exportOf(
  {
    homepage: 'title image:Asset seo>seo sections>>',
    aboutPage: 'name heading story:RichText photo>imageWrapper metaDescription ogImage:Asset',
    article:
      'title slug date:Date excerpt:Text cover>imageWrapper body:RichText author>person seo>seo',
    hero: 'name heading subheading image:Asset buttons>>link',
    featureList: 'name title features>>feature',
    feature: 'title text:Text',
    logoStrip: 'name logos>>imageWrapper',
    articleList: 'internalName title articles>>article',
    faqList: 'title questions>>faq',
    faq: 'question answer:Text',
    testimonial: 'entryTitle quote:Text authorName',
    imageWrapper: 'altText image:Asset',
    person: 'name role bio:Text',
    link: 'label url page>aboutPage,article',
    navigation: 'title items>>link',
    siteSettings: 'siteName logo>imageWrapper mainMenu>navigation footerMenu>navigation copyright',
    seo: 'name title description image:Asset',
  },
  {
    homepage: {
      home: {
        title: 'Bread worth the walk',
        image: file('loaves'),
        seo: to('home-seo'),
        sections: ['hero', 'features', 'logos', 'latest', 'praise', 'faqs'].map((id) => to(id)),
      },
    },
    aboutPage: {
      about: {
        name: 'About page',
        heading: 'One oven, since 1984',
        story: richDocument('We still bake in the oven that came with the shop.'),
        photo: to('oven'),
        metaDescription: 'How the bakery began.',
        ogImage: file('oven'),
      },
    },
    article: Object.fromEntries(
      ['Rye', 'Spelt'].map((grain) => [
        grain.toLowerCase(),
        {
          title: `${grain}, and why it needs time`,
          slug: grain.toLowerCase(),
          date: '2024-03-05',
          excerpt: `What ${grain.toLowerCase()} does in a long, cool rise.`,
          cover: to('oven'),
          body: richDocument('The dough rests overnight, and is shaped before dawn.'),
          author: to('baker'),
        },
      ]),
    ),
    hero: {
      hero: {
        name: 'Home / Hero',
        heading: 'Bread worth the walk',
        subheading: 'Sourdough from stone-ground flour, baked every morning.',
        image: file('loaves'),
        buttons: [to('about-link')],
      },
    },
    featureList: {
      features: {
        name: 'Home - Features',
        title: 'Three ingredients',
        features: ['flour', 'water', 'salt'].map((id) => to(id)),
      },
    },
    feature: {
      flour: { title: 'Flour', text: 'Milled each week, twelve miles from here.' },
      water: { title: 'Water', text: 'More of it than most bakers dare.' },
      salt: { title: 'Salt', text: 'From the sea, and only a little.' },
    },
    logoStrip: { logos: { name: 'Home / Logos', logos: [to('mill')] } },
    articleList: {
      latest: {
        internalName: 'Latest',
        title: 'From the bakehouse',
        articles: [to('rye'), to('spelt')],
      },
    },
    faqList: { faqs: { title: 'Good to know', questions: [to('keeping')] } },
    faq: {
      keeping: { question: 'How long does a loaf keep?', answer: 'Five days, wrapped in a cloth.' },
    },
    testimonial: {
      praise: {
        entryTitle: 'Quote 1',
        quote: 'The crust sings as it cools.',
        authorName: 'The town paper',
      },
    },
    imageWrapper: {
      oven: { altText: 'A brick oven', image: file('oven') },
      mill: { altText: 'Logo of the mill', image: file('mill') },
    },
    person: {
      baker: { name: 'The night shift', role: 'Bakers', bio: 'Awake while the town sleeps.' },
    },
    link: {
      'about-link': { label: 'Our story', url: '/about-us' },
      'rye-link': { label: 'On rye', page: to('rye') },
      'jobs-link': { label: 'Jobs', url: '/jobs' },
    },
    navigation: {
      bottom: { title: 'Small links', items: [to('jobs-link')] },
      top: { title: 'Links', items: [to('about-link'), to('rye-link')] },
    },
    siteSettings: {
      settings: {
        siteName: 'Crumb',
        logo: to('mill'),
        mainMenu: to('top'),
        footerMenu: to('bottom'),
        copyright: '© Crumb',
      },
    },
    seo: {
      'home-seo': {
        name: 'Home SEO',
        title: 'Crumb, a bakery',
        description: 'Sourdough, baked daily.',
        image: file('oven'),
      },
    },
  },
  ['loaves', 'oven', 'mill'],
);

const ids = (...names: string[]) => names.map((id) => to(id));

/** Types that are named for their page, a layout entry, grouped menu items and lists in `content`. */
export const ferry = exportOf(
  {
    homepage: 'title description:Text image:Asset content>>',
    aboutPage: 'title description:Text image:Asset content>>aboutHero',
    page: 'title slug description:Text body:RichText',
    homepageHero: 'heading kicker subhead image:Asset text:Text links>>homepageLink',
    aboutHero: 'heading text:Text',
    homepageLink: 'text href',
    homepageLogo: 'alt image:Asset',
    homepageLogoList: 'name text logos>>homepageLogo',
    homepageStat: 'label value',
    homepageStatList:
      'heading text:Text icon:Asset image:Asset content>>homepageStat links>>homepageLink',
    homepageTestimonial: 'author quote:Text avatar:Asset',
    homepageTestimonialList: 'heading content>>homepageTestimonial',
    homepageCta: 'heading text:Text links>>homepageLink',
    layout: 'name header>layoutHeader footer>layoutFooter',
    layoutHeader: 'name navItems>>navItem,navItemGroup cta>homepageLink',
    layoutFooter: 'name links>>homepageLink meta>>homepageLink copyright',
    navItem: 'text href description icon:Asset',
    navItemGroup: 'name navItems>>navItem',
  },
  {
    homepage: {
      home: {
        title: 'Island Ferry',
        description: 'Crossings all year.',
        image: file('deck'),
        content: ids('hero', 'logos', 'stats', 'voices', 'cta'),
      },
    },
    aboutPage: { about: { title: 'About', content: ids('story') } },
    page: {
      terms: {
        title: 'Terms of carriage',
        slug: 'terms',
        body: richDocument('Bicycles travel free.'),
      },
    },
    homepageHero: {
      hero: {
        heading: 'Across in forty minutes',
        kicker: 'All year',
        subhead: 'Nine crossings a day.',
        image: file('deck'),
        text: 'Walk on, or book a place for your car.',
        links: ids('book', 'more'),
      },
    },
    aboutHero: {
      story: { heading: 'Three boats, one route', text: 'The islanders own the line.' },
    },
    homepageLink: {
      book: { text: 'Book a crossing', href: '#book' },
      more: { text: 'About the line', href: '/about' },
      legal: { text: 'Terms', href: '/terms' },
    },
    homepageLogo: {
      port: { alt: 'Port authority', image: file('mark') },
      rail: { alt: 'Coast railway', image: file('mark') },
    },
    homepageLogoList: {
      logos: {
        name: 'Logos',
        text: 'Tickets are valid with our partners',
        logos: ids('port', 'rail'),
      },
    },
    homepageStat: {
      trips: { label: 'Crossings a year', value: '3,200' },
      time: { label: 'On time', value: '97%' },
    },
    homepageStatList: {
      stats: {
        heading: 'In any weather',
        text: 'Nearly.',
        icon: file('mark'),
        image: file('deck'),
        content: ids('trips', 'time'),
      },
    },
    homepageTestimonial: {
      school: {
        author: 'The island school',
        quote: 'Never late for a lesson.',
        avatar: file('mark'),
      },
      shop: { author: 'The harbour shop', quote: 'Fresh milk, every morning.' },
    },
    homepageTestimonialList: { voices: { heading: 'On board', content: ids('school', 'shop') } },
    homepageCta: {
      cta: { heading: 'Come over', text: 'The next boat leaves on the hour.', links: ids('book') },
    },
    layout: { layout: { name: 'Layout', header: to('header'), footer: to('footer') } },
    layoutHeader: {
      header: { name: 'Header', navItems: ids('group', 'nav-about'), cta: to('book') },
    },
    layoutFooter: {
      footer: {
        name: 'Footer',
        links: ids('more'),
        meta: ids('legal'),
        copyright: '© Island Ferry',
      },
    },
    navItem: {
      'nav-about': { text: 'About', href: '/about' },
      'nav-times': { text: 'Timetable', href: '#times' },
    },
    navItemGroup: { group: { name: 'Travel', navItems: ids('nav-times') } },
  },
  ['deck', 'mark'],
);

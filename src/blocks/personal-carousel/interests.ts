// Which products and news suit a customer, by the interests that editors give to taxonomy terms.
import type { Selection } from '../../features/search/facets';
import { flags, splitSubjects } from '../../portal/contracts/account-terms';
import type { Profile } from '../../portal/contracts/accounts';

export interface InterestTerm {
  kind: string;
  key: string;
  /** The openings of profile flags, such as Hair_Care, or whole subjects. */
  interests: string[];
}

export interface ProductSearch {
  selection: Selection;
  length: number;
}

const hitsPerInterest = 5;
const standard = { interests: ['Hair_Care', 'Skin_Care'], hits: 3 };
const narrowestFirst = ['subsegment', 'segment', 'businessUnit'] as const;

function hasInterest(profile: Profile, interest: string): boolean {
  return (
    splitSubjects(profile.SubjectsOfInterest__c).some((subject) => subject === interest) ||
    (interest !== '' && flags.some((flag) => profile[flag] && flag.startsWith(interest)))
  );
}

function searchesFor(interests: string[], terms: InterestTerm[], length: number): ProductSearch[] {
  const selections = interests.flatMap((interest): Selection[] => {
    const own = terms.filter((term) => term.interests.includes(interest));
    const kind = narrowestFirst.find((each) => own.some((term) => term.kind === each));
    const keys = own.filter((term) => term.kind === kind).map(({ key }) => key);
    return kind ? [{ [kind]: keys }] : [];
  });
  const distinct = new Map(selections.map((selection) => [JSON.stringify(selection), selection]));
  return [...distinct.values()].map((selection) => ({ selection, length }));
}

export function personalSearches(profile: Profile, terms: InterestTerm[]): ProductSearch[] {
  const interests = terms
    .flatMap((term) => term.interests)
    .filter((each) => hasInterest(profile, each));
  return searchesFor(interests, terms, hitsPerInterest);
}

export function standardSearches(terms: InterestTerm[]): ProductSearch[] {
  return searchesFor(standard.interests, terms, standard.hits);
}

export function matchingLabels(profile: Profile, terms: InterestTerm[]): string[] {
  return terms
    .filter(
      ({ kind, interests }) =>
        kind === 'label' && interests.some((each) => hasInterest(profile, each)),
    )
    .map(({ key }) => key);
}

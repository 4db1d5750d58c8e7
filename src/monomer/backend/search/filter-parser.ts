import { SearchError, searchLimits } from './errors';

const operators = ['<', '<=', '=', '!=', '>=', '>'] as const;
export type Operator = (typeof operators)[number];

export type Condition = { attribute: string; negated: boolean } & (
  | { kind: 'facet' | 'tag'; value: string }
  | { kind: 'numeric'; operator: Operator; number: number }
  | { kind: 'numeric'; from: number; to: number }
);

/** An AND of ORs, the only form that Algolia takes. */
export type Filter = Condition[][];

interface Token {
  text: string;
  kind: 'quoted' | 'sign' | 'word';
}

const token =
  /\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(<=|>=|!=|[()<>=:])|([^\s()<>=!:"']+))/sy;

function invalid(cause: string): SearchError {
  return new SearchError(`filters: ${cause}`);
}

function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; at = token.lastIndex) {
    token.lastIndex = at;
    const [whole, double, single, sign, word] = token.exec(source) ?? [];
    if (!whole) throw invalid(`Unexpected character or open quote after column ${at}`);
    const quoted = (double ?? single)?.replace(/\\(.)/gs, '$1');
    if (quoted !== undefined) tokens.push({ text: quoted, kind: 'quoted' });
    else tokens.push({ text: sign ?? word ?? '', kind: sign ? 'sign' : 'word' });
  }
  return tokens;
}

class Parser {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  all(): Filter {
    const filter = this.conjunction(0);
    const rest = this.tokens[this.at];
    if (rest) throw invalid(`Unexpected token "${rest.text}"`);
    return filter;
  }

  private conjunction(depth: number): Filter {
    if (depth > searchLimits.filterDepth) throw invalid('Too many nested parentheses');
    const filter = this.disjunction(depth);
    while (this.take('AND')) for (const group of this.disjunction(depth)) filter.push(group);
    return filter;
  }

  private disjunction(depth: number): Filter {
    const parts = [this.operand(depth)];
    while (this.take('OR')) parts.push(this.operand(depth));
    if (parts.length === 1) return parts.flat();
    if (parts.some((part) => part.length > 1)) {
      throw invalid('filter (X AND Y) OR Z is not allowed, only (X OR Y) AND Z is allowed');
    }
    const conditions = parts.flat(2);
    if (new Set(conditions.map(({ kind }) => kind)).size > 1) {
      throw invalid('Different types are not allowed in the same OR');
    }
    return [conditions];
  }

  private operand(depth: number): Filter {
    const negated = this.take('NOT');
    if (!this.take('(')) return [[this.condition(negated)]];
    if (negated) throw invalid('NOT is not allowed on a group');
    const filter = this.conjunction(depth + 1);
    if (!this.take(')')) throw invalid('Expected ")"');
    return filter;
  }

  private condition(negated: boolean): Condition {
    const attribute = this.value();
    const operator = operators.find((sign) => this.take(sign));
    if (operator) {
      return { kind: 'numeric', attribute, negated, operator, number: numberOf(this.value()) };
    }
    if (!this.take(':')) return { kind: 'tag', attribute: '_tags', negated, value: attribute };
    const value = this.value();
    if (!this.take('TO')) {
      return { kind: attribute === '_tags' ? 'tag' : 'facet', attribute, negated, value };
    }
    const range = { from: numberOf(value), to: numberOf(this.value()) };
    return { kind: 'numeric', attribute, negated, ...range };
  }

  private value(): string {
    const next = this.tokens[this.at++];
    if (!next) throw invalid('Unexpected end of the filter');
    const isKeyword = next.kind === 'word' && /^(AND|OR|NOT|TO)$/.test(next.text);
    if (next.kind === 'sign' || isKeyword) throw invalid(`Unexpected token "${next.text}"`);
    return next.text;
  }

  private take(text: string): boolean {
    const next = this.tokens[this.at];
    const isNext = next?.text === text && next.kind !== 'quoted';
    if (isNext) this.at++;
    return isNext;
  }
}

function numberOf(text: string): number {
  const number = text.trim() === '' ? NaN : Number(text);
  if (!Number.isFinite(number)) throw invalid(`Expected a number, and found "${text}"`);
  return number;
}

export function parseFilters(source: string): Filter {
  const tokens = tokenise(source.trim());
  return tokens.length === 0 ? [] : new Parser(tokens).all();
}

/** `a:x` needs no quotes. `a:-x` negates, and `a:\-x` is a value that starts with a hyphen. */
export function parseFacetFilter(source: string): Condition {
  const [, attribute, minus, value] = /^([^:]+):(-?)(.*)$/s.exec(source) ?? [];
  if (!attribute || value === undefined) {
    throw new SearchError(`facetFilters: "${source}" is not attribute:value`);
  }
  return { kind: 'facet', attribute, negated: !!minus, value: value.replace(/^\\-/, '-') };
}

export function parseNumericFilter(source: string): Condition {
  const [condition, ...more] = parseFilters(source).flat();
  if (condition?.kind !== 'numeric' || more.length > 0) {
    throw new SearchError(`numericFilters: "${source}" is no comparison`);
  }
  return condition;
}

import { assertScalarType, GraphQLError, valueFromASTUntyped, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { contentLimits } from '../../../shared/content-limits';
import { parseDate } from '../../../shared/values/dates';

export const circleSchema = z.object({
  lat: z.number(),
  lon: z.number(),
  radius: z.number().min(0),
});
export const rectangleSchema = z.object({
  topLeftLat: z.number(),
  topLeftLon: z.number(),
  bottomRightLat: z.number(),
  bottomRightLon: z.number(),
});

const inputs: Record<string, [schema: z.ZodType, expected: string]> = {
  DateTime: [z.string().refine((text) => parseDate(text) !== undefined), 'an ISO 8601 date'],
  Dimension: [z.int().min(1).max(contentLimits.imageSide), `1 to ${contentLimits.imageSide}`],
  Quality: [z.int().min(1).max(100), '1 to 100'],
  HexColor: [z.string().regex(/^rgb:[\da-f]{6}$/i), 'like "rgb:9090ff"'],
  Circle: [circleSchema, 'an object with lat, lon and a radius in kilometres'],
  Rectangle: [rectangleSchema, `an object with ${Object.keys(rectangleSchema.shape).join(', ')}`],
};

export function bindScalars(schema: GraphQLSchema): void {
  for (const [name, [input, expected]] of Object.entries(inputs)) {
    const scalar = assertScalarType(schema.getType(name));
    scalar.parseValue = (value) => {
      if (!input.safeParse(value).success) throw new GraphQLError(`A ${name} is ${expected}.`);
      return value;
    };
    scalar.parseLiteral = (node, variables) => {
      const value = valueFromASTUntyped(node, variables);
      // An object may hold variables, which have no values yet while the query is validated.
      return !variables && typeof value === 'object' ? value : scalar.parseValue(value);
    };
  }
}

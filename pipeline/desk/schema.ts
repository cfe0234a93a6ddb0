import { validate } from '@cfworker/json-schema';

/**
 * Stands in for diagnostics/schema.ts. Ajv turns a schema into code, which a strict
 * Content-Security-Policy forbids. TypeBox's own check does not know Unicode patterns.
 */
export function validatorFor(schema: object): (value: unknown) => boolean {
  return (value) => value !== undefined && validate(value, schema, '7', {}).valid;
}
